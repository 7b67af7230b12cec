import type { Placement } from '../art/placement.ts';
import type { Point, Rect } from '../maths/geometry.ts';
import type { Shape } from '../maths/shapes.ts';
import type { Cue } from '../run/state.ts';
import type { Paint, SpriteStyle, TextStyle } from './draw.ts';

/** One checked call of `Draw`. A sprite's id is a full one. */
export type Command =
  | (Point & { readonly type: 'sprite'; readonly sprite: string } & SpriteStyle)
  | (Rect & { readonly type: 'rect' } & Paint)
  | (Point & { readonly type: 'line'; readonly x2: number; readonly y2: number; readonly color: string })
  | ({ readonly type: 'shape'; readonly shape: Shape } & Paint)
  | (Point & { readonly type: 'text'; readonly text: string } & TextStyle);

export type Layer = 'ground' | 'world' | 'hud';

/** The part of a room that seldom changes: its floor, walls, doors and decor. */
export interface Stage {
  readonly tileset?: string;
  readonly placements: readonly Placement[];
  /** False when only the doors or stairs differ from the last stage, so particles and remains stay. */
  readonly fresh: boolean;
}

/** Everything on the screen for one frame, as plain data. */
export interface Scene extends Readonly<Record<Layer, readonly Command[]>> {
  /** Seconds of drawing so far. */
  readonly time: number;
  /** Particles and effects hold still. */
  readonly paused: boolean;
  /** Present only when it has changed. */
  readonly stage?: Stage;
  /** The point of the level that is at the top left of the screen. */
  readonly camera: Point;
  /** Actors, props and shots, back to front: see `POSE`. */
  readonly bodies: Float32Array;
  /** The effects that began since the last scene. */
  readonly cues: readonly Cue[];
  /** How far the room is faded to black, from 0 to 1. */
  readonly fade: number;
  /** The middle of the hero's feet on the screen, which the mouse aims from. Absent outside a run. */
  readonly hero?: Point;
}
