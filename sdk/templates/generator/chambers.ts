import {
  classifyRooms,
  defineGenerator,
  furnishRoom,
  LevelBuilder,
  OPPOSITE,
  OUTWARD,
  type Point,
  type Random,
  SIDES,
  type Side,
} from 'cryptfall/sdk';
import type { ChambersOptions } from './schemas.gen.ts';

interface Step {
  readonly from: number;
  readonly to: number;
  readonly side: Side;
}

/** Grows a tree of grid cells: each new cell is beside an older one. */
function branch(count: number, random: Random): { cells: Point[]; steps: Step[] } {
  const cells = [{ x: 0, y: 0 }];
  const steps: Step[] = [];
  while (cells.length < count) {
    const from = random.int(0, cells.length - 1);
    const side = random.pick(SIDES);
    const x = cells[from].x + OUTWARD[side].x;
    const y = cells[from].y + OUTWARD[side].y;
    if (cells.some((cell) => cell.x === x && cell.y === y)) continue;
    steps.push({ from, to: cells.length, side });
    cells.push({ x, y });
  }
  const west = Math.min(...cells.map(({ x }) => x));
  const north = Math.min(...cells.map(({ y }) => y));
  return { cells: cells.map(({ x, y }) => ({ x: x - west, y: y - north })), steps };
}

export const chambers = defineGenerator<ChambersOptions>({
  generate({ options: { chamberWidth: width, chamberHeight: height }, floor, random, stage }) {
    const { cells, steps } = branch(random.int(floor.rooms.least, floor.rooms.most), random);
    const types = classifyRooms({ sizes: cells.map(() => width * height), links: steps }, random);
    const corners = cells.map(({ x, y }) => ({ x: 1 + x * (width + 1), y: 1 + y * (height + 1) }));
    const level = new LevelBuilder(
      Math.max(...corners.map(({ x }) => x)) + width + 1,
      Math.max(...corners.map(({ y }) => y)) + height + 1,
    );
    for (const [room, corner] of corners.entries()) {
      level.addRoom({ ...corner, width, height, type: types[room] });
      furnishRoom(level, room, random);
    }
    stage('chambers', () => level.picture());

    // Neighbours share a wall, so both doors of a link are on the same tiles.
    for (const { from, to, side } of steps) {
      const [a, b] = [corners[from], corners[to]];
      const door =
        a.y === b.y
          ? { x: Math.max(a.x, b.x) - 1, y: a.y + random.int(2, height - 4), width: 2 }
          : { x: a.x + random.int(2, width - 4), y: Math.max(a.y, b.y) - 1, width: 2 };
      level.link(from, { ...door, side }, to, { ...door, side: OPPOSITE[side] });
    }
    return level;
  },
});
