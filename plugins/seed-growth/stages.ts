import type { Edge, GridSize, Rect, Stage } from 'cryptfall/sdk';
import { BOSS, type Corridor, type Doors } from './layout.ts';

/** The rooms as they are now, and the rectangles of anything else. */
export function roomsStage(
  { width, height }: GridSize,
  rooms: readonly Rect[],
  more: readonly Rect[] = [],
): Stage {
  const boxes = [...rooms, ...more].map(({ x, y, width, height }, index) => ({
    x,
    y,
    width,
    height,
    ...(index === BOSS && { label: 'boss' }),
  }));
  return { width, height, boxes };
}

export function linksStage(size: GridSize, rooms: readonly Rect[], links: readonly Edge[]): Stage {
  const centre = ({ x, y, width, height }: Rect): [number, number] => [x + width / 2, y + height / 2];
  return {
    ...roomsStage(size, rooms),
    lines: links.map(({ from, to }) => [...centre(rooms[from]), ...centre(rooms[to])]),
  };
}

export const doorsStage = (size: GridSize, rooms: readonly Rect[], doors: readonly Doors[]): Stage => ({
  ...roomsStage(
    size,
    rooms,
    doors.flatMap(({ doorways }) => doorways.map(({ x, y }) => ({ x, y, width: 1, height: 1 }))),
  ),
  lines: doors.map(({ doorways: [a, b] }) => [a.x + 0.5, a.y + 0.5, b.x + 0.5, b.y + 0.5]),
});

export const corridorsStage = (
  size: GridSize,
  rooms: readonly Rect[],
  corridors: readonly Corridor[],
): Stage =>
  roomsStage(
    size,
    rooms,
    corridors.flatMap(({ route }) => route.strokes),
  );
