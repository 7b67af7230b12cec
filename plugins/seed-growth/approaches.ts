import { OPPOSITE, type Rect, type Side } from 'cryptfall/sdk';
import { common, type Pair, runsAcross, type Span, sizeOf, wallSpan } from './layout.ts';

/** A way for two rooms to meet: the wall that each uses, and where in it a door needs the fewest turns. */
export interface Approach {
  /**
   * `facing`: opposite walls, where doors in line need no turn. `cramped`: the same, but too close for a
   * corridor to bend, so one row or column must serve both doors. `elbow`: walls at right angles.
   */
  readonly shape: 'facing' | 'cramped' | 'elbow';
  readonly sides: Pair<Side>;
  readonly spans: Pair<Span>;
}

/** A wall, and the tile beyond it on which a corridor may not turn. */
const RUN_UP = 2;

/** The narrowest gap between facing rooms in which a corridor can step sideways. */
export const gapToBend = (corridorWidth: number): number => 2 * RUN_UP + corridorWidth;

/** The part of a room's wall from which a corridor passes far enough beyond another room to turn into it. */
function clearOf(room: Rect, side: Side, other: Rect, otherSide: Side, doorWidth: number): Span {
  const { first, last } = wallSpan(room, side, doorWidth);
  const [start, length] = runsAcross(side) ? [other.x, other.width] : [other.y, other.height];
  return otherSide === 'north' || otherSide === 'west'
    ? { first, last: Math.min(last, start - RUN_UP - doorWidth) }
    : { first: Math.max(first, start + length + RUN_UP), last };
}

/** How many places the more restricted door can choose from. */
const freedom = ({ spans }: Approach): number => Math.min(sizeOf(spans[0]), sizeOf(spans[1]));

/** The ways from one room to another, the best first. Rooms five tiles across always have one, and never more than two. */
export function approachesBetween(a: Rect, b: Rect, doorWidth: number): Approach[] {
  const across: Side = 2 * b.x + b.width > 2 * a.x + a.width ? 'east' : 'west';
  const down: Side = 2 * b.y + b.height > 2 * a.y + a.height ? 'south' : 'north';
  const found: Approach[] = [];
  for (const side of [across, down]) {
    const lane = common(wallSpan(a, side, doorWidth), wallSpan(b, side, doorWidth));
    const gap = runsAcross(side)
      ? Math.max(b.y - a.y - a.height, a.y - b.y - b.height)
      : Math.max(b.x - a.x - a.width, a.x - b.x - b.width);
    if (sizeOf(lane) > 0) {
      const shape = gap < gapToBend(doorWidth) ? 'cramped' : 'facing';
      found.unshift({ shape, sides: [side, OPPOSITE[side]], spans: [lane, lane] });
    }
    const far = OPPOSITE[side === across ? down : across];
    const spans = [clearOf(a, side, b, far, doorWidth), clearOf(b, far, a, side, doorWidth)] as const;
    if (spans.every(sizeOf)) found.push({ shape: 'elbow', sides: [side, far], spans });
  }
  return found.length > 1 && freedom(found[1]) > freedom(found[0]) ? found.reverse() : found;
}
