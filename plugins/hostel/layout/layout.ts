import type { CorridorPlan } from '../elements/corridor.ts';
import type { DoorPlan } from '../elements/door.ts';
import type { GatePlan } from '../elements/gate.ts';
import type { LawnPlan } from '../elements/lawn.ts';
import type { RoomPlan } from '../elements/room.ts';
import type { WindowPlan } from '../elements/window.ts';
import type { WingPlan } from '../elements/wing.ts';

/** The plan of one element, with the kind of element that it makes. */
export type Part =
  | readonly ['hall', RoomPlan]
  | readonly ['wing', WingPlan]
  | readonly ['corridor', CorridorPlan]
  | readonly ['lawn', LawnPlan]
  | readonly ['door', DoorPlan]
  | readonly ['gate', GatePlan]
  | readonly ['window', WindowPlan];

export const LAYOUT_VERSION = 1;

/** A placed hostel as plain data. A level keeps it in its extensions, and its Doom map is drawn from it. */
export interface Layout {
  readonly version: number;
  readonly theme: string;
  readonly seed: number;
  readonly monsters: number;
  readonly parts: readonly Part[];
}
