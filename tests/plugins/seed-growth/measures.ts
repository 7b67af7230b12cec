// Measures taken from a finished level's tiles, rooms and links. Only which doors yielded, and which links
// were searched for, are taken from the generator.
import { OUTWARD, Tile } from 'cryptfall/sdk';

const COMPASS = Object.values(OUTWARD);
const isCorridor = (level, x, y) => level.areas[y * level.width + x] > level.rooms.length;
const isRoom = (level, x, y) =>
  x >= 0 &&
  x < level.width &&
  level.tiles[y * level.width + x] >= Tile.Floor &&
  level.areas[y * level.width + x] > 0 &&
  !isCorridor(level, x, y);

/** Follows a corridor one tile wide from door to door. Each tile comes with the steps into it and out of it. */
function walk(level, { doors: [door] }) {
  const trail = [];
  let into = OUTWARD[door.side];
  for (let x = door.x + into.x, y = door.y + into.y; isCorridor(level, x, y); x += into.x, y += into.y) {
    const back = (step) => step.x === -into.x && step.y === -into.y;
    const onward = COMPASS.filter(
      (step) => !back(step) && level.tiles[(y + step.y) * level.width + x + step.x] >= Tile.Floor,
    );
    if (onward.length !== 1) throw new Error(`the corridor at (${x}, ${y}) has ${onward.length} ways on`);
    trail.push({ x, y, into, out: onward[0] });
    into = onward[0];
  }
  return trail;
}

/** A room's floor lies to one side of the way that the tile runs, with at most one wall between. */
const hugs = (level, { x, y, into, out }) =>
  [into, out].some((step) =>
    [-2, -1, 1, 2].some((aside) => isRoom(level, x + step.y * aside, y + step.x * aside)),
  );

/** For each room, its doors with the tile just inside each. */
function doorsByRoom(level) {
  const yielded = new Set(level.extensions['seed-growth'].yielded);
  const doors = level.rooms.map(() => []);
  level.links.forEach((link, index) => {
    link.doors.forEach(({ x, y, side }, end) => {
      const out = OUTWARD[side];
      doors[end ? link.to : link.from].push({
        x: x - out.x,
        y: y - out.y,
        out,
        yielded: yielded.has(2 * index + end),
      });
    });
  });
  return doors;
}

const isCentred = (room, { x, y, out }) =>
  Math.abs(out.y ? 2 * (x - room.x) + 1 - room.width : 2 * (y - room.y) + 1 - room.height) <= 1;
const shareALine = (doors) => ['x', 'y'].some((axis) => doors.every((door) => door[axis] === doors[0][axis]));

/** Shares and averages over levels whose corridors are one tile wide and have no diagonals. */
export function measure(levels) {
  const tallies = {};
  const count = (name, value) => {
    tallies[name] ??= [0, 0];
    tallies[name][0] += Number(value);
    tallies[name][1]++;
  };
  for (const level of levels) {
    level.links.forEach((link, index) => {
      const trail = walk(level, link);
      const turns = trail.map(({ into, out }) => into !== out);
      count('searched', level.extensions['seed-growth'].routes[index] === 'searched');
      count('turns', turns.filter(Boolean).length);
      count('firstStepTurns', Boolean(turns[0] || turns.at(-1)));
      for (const tile of trail) count('hug', hugs(level, tile));
    });
    doorsByRoom(level).forEach((doors, room) => {
      const free = doors.filter(({ yielded }) => !yielded);
      for (const door of doors) count('yielded', door.yielded);
      if (doors.length === 1 && free.length === 1) count('centred', isCentred(level.rooms[room], free[0]));
      if (free.length > 1) count('linedUp', shareALine(free));
    });
  }
  return Object.fromEntries(Object.entries(tallies).map(([name, [sum, total]]) => [name, sum / total]));
}
