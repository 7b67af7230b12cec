import { gapBetween, OUTWARD, Random, Router } from 'cryptfall/sdk';
import { expect, test } from 'vitest';

const size = { width: 34, height: 26 };
const COMPASS = [
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
];
const tileAt = (x, y) => ({ x, y, width: 1, height: 1 });

/** The price of putting the brush on a tile, worked out from the rooms' bounds alone. */
function price({ rooms, costs, corridorWidth: wide }, x, y, [dx, dy]) {
  if (x < 1 || y < 1 || x + wide >= size.width || y + wide >= size.height) return Infinity;
  const brush = { x, y, width: wide, height: wide };
  if (rooms.some((room) => gapBetween(room, brush) < 1)) return Infinity;
  const near = rooms.filter((room) => gapBetween(room, brush) === 1);
  const above = (room) => x + wide > room.x && x < room.x + room.width;
  const beside = (room) => y + wide > room.y && y < room.y + room.height;
  return (
    (dx && dy ? Math.ceil((costs.tile * 7) / 5) : costs.tile) +
    (near.some((room) => (dx && above(room)) || (dy && beside(room))) ? costs.hug : 0) +
    (near.some((room) => !above(room) && !beside(room)) ? costs.corner : 0)
  );
}

function dijkstra(map, from, to) {
  const outside = ({ x, y, side }) => {
    const { x: dx, y: dy } = OUTWARD[side];
    const reach = dx + dy < 0 ? map.corridorWidth : 1;
    return [x + dx * reach, y + dy * reach, COMPASS.findIndex(([a, b]) => a === dx && b === dy)];
  };
  const [startX, startY, first] = outside(from);
  const [goalX, goalY, away] = outside(to);
  const flanks = (x, y, [atX, atY, heading]) => {
    const [ahead, aside] = heading % 4 === 0 ? [x - atX, y - atY] : [y - atY, x - atX];
    return ahead === 0 && aside !== 0 && Math.abs(aside) <= map.corridorWidth;
  };
  const ends = [outside(from), outside(to)];
  const toll = (x, y, step) => (ends.some((end) => flanks(x, y, end)) ? Infinity : price(map, x, y, step));
  const open = [[toll(startX, startY, COMPASS[first]), startX, startY, first, [0]]];
  const done = new Set();
  while (open.length > 0) {
    const cheapest = open.reduce((best, entry, index) => (entry[0] < open[best][0] ? index : best), 0);
    const [cost, x, y, heading, forced] = open.splice(cheapest, 1)[0];
    if (cost === Infinity) break;
    if (!forced && x === goalX && y === goalY && heading === (away + 4) % 8) return cost;
    const key = (y * size.width + x) * 8 + heading;
    if (done.has(key)) continue;
    done.add(key);
    for (const turn of forced ?? (map.diagonal ? [-2, -1, 0, 1, 2] : [-2, 0, 2])) {
      const next = (heading + turn + 8) % 8;
      const [dx, dy] = COMPASS[next];
      if (done.has(((y + dy) * size.width + x + dx) * 8 + next)) continue;
      const squeezed = dx && dy && toll(x + dx, y, [0, 0]) + toll(x, y + dy, [0, 0]) === Infinity;
      const more = toll(x + dx, y + dy, [dx, dy]) + (Math.abs(turn) * map.costs.turn) / 2;
      if (!squeezed && more < Infinity) open.push([cost + more, x + dx, y + dy, next]);
    }
  }
  return undefined;
}

function randomMap(random) {
  const rooms = [];
  while (rooms.length < 5) {
    const room = {
      x: random.int(1, 26),
      y: random.int(1, 18),
      width: random.int(2, 7),
      height: random.int(2, 7),
    };
    if (rooms.every((other) => gapBetween(room, other) > 0)) rooms.push(room);
  }
  const costs = random.chance(0.5)
    ? { tile: 10, turn: 50, hug: 60, corner: 500 }
    : { tile: random.int(1, 20), turn: random.int(0, 99), hug: random.int(0, 99), corner: random.int(0, 99) };
  const map = { ...size, rooms, costs, corridorWidth: random.int(1, 2), diagonal: random.chance(0.4) };
  const router = new Router(map);
  for (const room of rooms) router.addRoom(room);
  const doorOf = ({ x, y, width, height }) => {
    const column = x + random.int(0, width - map.corridorWidth);
    const row = y + random.int(0, height - map.corridorWidth);
    return random.pick([
      { x: column, y: y - 1, side: 'north' },
      { x: column, y: y + height, side: 'south' },
      { x: x - 1, y: row, side: 'west' },
      { x: x + width, y: row, side: 'east' },
    ]);
  };
  return { map, router, doors: rooms.map(doorOf) };
}

test('a searched route costs what a plain Dijkstra search finds', () => {
  let found = 0;
  for (let seed = 0; seed < 80; seed++) {
    const { map, router, doors } = randomMap(Random.from(seed));
    for (const to of doors.slice(1, 3)) {
      const route = router.route(doors[0], to);
      if (route && route.kind !== 'searched') continue;
      expect(route?.cost, `seed ${seed}`).toBe(dijkstra(map, doors[0], to));
      if (route) found++;
    }
  }
  expect(found).toBeGreaterThan(40);
});

const west = { x: 1, y: 1, width: 4, height: 8 };
const door = { x: 5, y: 2, side: 'east' };

function routerFor(rooms, options = {}) {
  const router = new Router({ ...size, ...options });
  for (const room of rooms) router.addRoom(room);
  return router;
}

function draw({ strokes }, width, height) {
  const isDug = (x, y) => strokes.some((stroke) => gapBetween(stroke, tileAt(x, y)) < 0);
  const row = (y) => Array.from({ length: width }, (_, x) => (isDug(x + 6, y + 2) ? '.' : 'W')).join('');
  return Array.from({ length: height }, (_, y) => row(y));
}

test('rooms one tile apart share a door, and doors in line get a straight run', () => {
  const shared = routerFor([west, { ...west, x: 6 }]).route(door, { ...door, side: 'west' });
  expect(shared).toMatchObject({ kind: 'shared', cost: 0, strokes: [] });
  const straight = routerFor([west, { ...west, x: 10 }]).route(door, { x: 9, y: 2, side: 'west' });
  expect(straight).toMatchObject({
    kind: 'straight',
    cost: 30,
    strokes: [{ x: 6, y: 2, width: 3, height: 1 }],
  });
});

test('a corridor leaves and arrives straight, or not at all', () => {
  const route = routerFor([west, { ...west, x: 10 }]).route(door, { x: 9, y: 4, side: 'west' });
  expect(draw(route, 3, 3)).toEqual(['..W', 'W.W', 'W..']);
  expect(route).toMatchObject({ kind: 'searched', cost: 150, turns: 2, length: 5 });
  expect(routerFor([west, { ...west, x: 9 }]).route(door, { x: 8, y: 4, side: 'west' })).toBeUndefined();
});

test('a diagonal run is three tiles across', () => {
  const router = routerFor([west, { ...west, x: 13 }], { diagonal: true });
  const route = router.route(door, { x: 12, y: 5, side: 'west' });
  expect(draw(route, 6, 4)).toEqual(['...WWW', 'W...WW', 'WW...W', 'WWW...']);
});

test.each([1, 2])(
  'no corridor of width %i crosses a room that shares walls with both ends',
  (corridorWidth) => {
    const router = routerFor([west, { ...west, x: 6, width: 12 }, { ...west, x: 19 }], { corridorWidth });
    for (const y of [2, 5]) expect(router.route(door, { x: 18, y, side: 'west' })).toBeUndefined();
  },
);

test('a reserved route keeps others a wall away', () => {
  const router = routerFor([west, { ...west, x: 10 }]);
  const row = (y) => router.route({ ...door, y }, { x: 9, y, side: 'west' });
  router.reserve(row(2));
  expect([row(3), row(4)?.kind]).toEqual([undefined, 'straight']);
});

test('a search gives up when its effort is spent', () => {
  const router = routerFor([west, { ...west, x: 20 }]);
  const far = { x: 19, y: 7, side: 'west' };
  expect([router.route(door, far, 5), router.route(door, far, 100)?.turns]).toEqual([undefined, 2]);
});

test('rooms off the map and costs that would mislead the search are refused', () => {
  expect(() => routerFor([{ ...west, x: 0 }])).toThrow("(-1, 0) is not a tile of the router's 34x26 map");
  expect(() => routerFor([], { costs: { turn: -1 } })).toThrow('whole numbers');
});
