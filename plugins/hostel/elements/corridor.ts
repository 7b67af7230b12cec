import type { Outline, Rectangle } from 'cryptfall/plugins/doom';
import { TILE } from './frame.ts';
import { Room, type RoomPlan } from './room.ts';

/** `left` and `right` are L-turns, and `tee` is a T-junction. */
export type CorridorShape = 'straight' | 'left' | 'right' | 'tee';

export interface CorridorPlan extends Omit<RoomPlan, 'width' | 'height'> {
  readonly length: number;
  readonly width?: number;
  readonly shape?: CorridorShape;
  /** How far it runs on after a turn. */
  readonly arm?: number;
}

export const CORRIDOR_WIDTH = 4 * TILE;

/** A long, narrow room that runs ahead, and may turn one way or both at its far end. */
export class Corridor extends Room {
  readonly length: number;
  readonly shape: CorridorShape;
  readonly #leftArm: number;
  readonly #rightArm: number;

  constructor(plan: CorridorPlan) {
    const { length, width = CORRIDOR_WIDTH, shape = 'straight', arm = CORRIDOR_WIDTH } = plan;
    super({ ...plan, width, height: length }, 'corridor');
    this.length = length;
    this.shape = this.choice('shape', shape, ['straight', 'left', 'right', 'tee']);
    this.#leftArm = shape === 'left' || shape === 'tee' ? arm : 0;
    this.#rightArm = shape === 'right' || shape === 'tee' ? arm : 0;
  }

  override get floors(): Rectangle[] {
    const { frame, width, length } = this;
    const floors = super.floors;
    if (this.#leftArm) floors.push(frame.rectangle(-this.#leftArm, length - width, this.#leftArm, width));
    if (this.#rightArm) floors.push(frame.rectangle(width, length - width, this.#rightArm, width));
    return floors;
  }

  protected override get outline(): Outline {
    if (this.shape === 'straight') return super.outline;
    const { frame, width, length } = this;
    const [left, right, turn] = [0 - this.#leftArm, width + this.#rightArm, length - width];
    return [
      frame.point(0, 0),
      ...(this.#leftArm ? [frame.point(0, turn), frame.point(left, turn)] : []),
      frame.point(left, length),
      frame.point(right, length),
      ...(this.#rightArm ? [frame.point(right, turn), frame.point(width, turn)] : []),
      frame.point(width, 0),
    ];
  }
}
