import type { Doorway, GridSize, Rect, Route, Side } from 'cryptfall/sdk';

/** The boss room is reserved first, so it is first in every list of rooms. */
export const BOSS = 0;

export type Pair<T> = readonly [T, T];

/** A link's two doors, before there is a corridor between them. */
export interface Doors {
  readonly from: number;
  readonly to: number;
  readonly doorways: Pair<Doorway>;
  /** Whether each door had to leave the place that its room asked for. */
  readonly yielded: Pair<boolean>;
}

export interface Corridor extends Doors {
  readonly route: Route;
}

export interface Layout extends GridSize {
  readonly rooms: readonly Rect[];
  readonly corridors: readonly Corridor[];
}

/** Places along a wall, as columns or rows, with both ends included. Empty if `last` is below `first`. */
export interface Span {
  readonly first: number;
  readonly last: number;
}

/** Whether places along this wall are columns. */
export const runsAcross = (side: Side): boolean => side === 'north' || side === 'south';

export const sizeOf = ({ first, last }: Span): number => Math.max(0, last - first + 1);

export const common = (a: Span, b: Span): Span => ({
  first: Math.max(a.first, b.first),
  last: Math.min(a.last, b.last),
});

/** Everywhere that a door of this width can start in one wall. */
export const wallSpan = ({ x, y, width, height }: Rect, side: Side, doorWidth: number): Span =>
  runsAcross(side) ? { first: x, last: x + width - doorWidth } : { first: y, last: y + height - doorWidth };

export function doorwayAt({ x, y, width, height }: Rect, side: Side, place: number): Doorway {
  if (runsAcross(side)) return { x: place, y: side === 'north' ? y - 1 : y + height, side };
  return { x: side === 'west' ? x - 1 : x + width, y: place, side };
}
