import type { Room } from '../level/level.ts';
import type { Point, Rect } from '../maths/geometry.ts';
import type { RunView } from '../run/api.ts';

/** A room that the player has been in, or has seen a door to. */
export interface ChartedRoom {
  readonly room: Room;
  readonly index: number;
  readonly discovered: boolean;
}

/** What the player knows of a floor, for maps. Positions are in tiles. */
export interface Chart {
  readonly rooms: readonly ChartedRoom[];
  readonly links: readonly (readonly [Room, Room])[];
}

export function chartFloor(run: RunView): Chart {
  const { rooms, links } = run.level;
  const seen = links.filter(
    (link) => (run.isDiscovered(link.from) || run.isDiscovered(link.to)) && !run.isHidden(link),
  );
  const known = new Set([run.roomIndex, ...seen.flatMap(({ from, to }) => [from, to])]);
  return {
    rooms: rooms
      .map((room, index) => ({ room, index, discovered: run.isDiscovered(index) }))
      .filter(({ index, discovered }) => discovered || known.has(index)),
    links: seen.map(({ from, to }) => [rooms[from], rooms[to]]),
  };
}

export const centreOf = ({ x, y, width, height }: Rect): Point => ({ x: x + width / 2, y: y + height / 2 });

/** Larger by that much on every side. */
export const grown = ({ x, y, width, height }: Rect, by: number): Rect => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

/** A line one pixel wide between two boxes, as rectangles: straight if they face each other, else with a bend. */
export function joinBoxes(a: Rect, b: Rect): Rect[] {
  const across = sharedMiddle(a.y, a.height, b.y, b.height);
  const down = sharedMiddle(a.x, a.width, b.x, b.width);
  const [from, to] = [a, b].map(centreOf).map(({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) }));
  const row = (y: number): Rect => ({
    x: Math.min(from.x, to.x),
    y,
    width: Math.abs(to.x - from.x) + 1,
    height: 1,
  });
  const column = (x: number): Rect => ({
    x,
    y: Math.min(from.y, to.y),
    width: 1,
    height: Math.abs(to.y - from.y) + 1,
  });
  if (across !== undefined) return [row(across)];
  return down !== undefined ? [column(down)] : [row(from.y), column(to.x)];
}

function sharedMiddle(a: number, aLength: number, b: number, bLength: number): number | undefined {
  const start = Math.max(a, b);
  const end = Math.min(a + aLength, b + bLength);
  return start < end ? Math.floor((start + end - 1) / 2) : undefined;
}
