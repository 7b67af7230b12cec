import type { Point, Rect } from '../maths/geometry.ts';

/** `floor` and `wall` are whole tiles on the grid, one at most for each. The others lie over them. */
export type PlacementLayer = 'floor' | 'wall' | 'detail' | 'standing';

/** A piece of a sprite, with its top left at (x, y) in game pixels. Later ones cover earlier ones. */
export interface Placement extends Point {
  readonly sprite: string;
  /** Whose palette colours it. */
  readonly tileset: string;
  readonly frame: number;
  /** The piece of the frame that is shown. */
  readonly part: Rect;
  readonly layer: PlacementLayer;
  /** What it plays in the game; `frame` is the first of it. */
  readonly animation?: string;
}
