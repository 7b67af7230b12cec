import { load, Refusal } from 'cryptfall';
import { hopsFrom, neighboursOf, Tile } from 'cryptfall/sdk';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { measure } from './measures.ts';

const game = await load();
const full = process.env.SWEEP === 'full';
/** The engine has checked every level that this returns. */
const grow = (seed, options = {}) => game.generate({ generator: 'seed-growth', seed, options });
const growMany = (count, options) => Array.from({ length: count }, (_, seed) => grow(seed, options));
const roomOf = (level, type) => level.rooms.findIndex((room) => room.type === type);
const styleOf = (link) => link.doors[0].style;

/** The links from the start to a room of a type, using only some of the links. -1 if there is no way. */
const hopsTo = (level, type, usable) =>
  hopsFrom(roomOf(level, 'start'), neighboursOf(level.rooms.length, level.links.filter(usable)))[
    roomOf(level, type)
  ];

/** What seed-growth promises beyond the engine's checks. */
function brokenPromises(level) {
  const { rooms, links } = level;
  const boss = roomOf(level, 'boss');
  const promises = {
    'a large boss room': rooms[boss].width >= 16 && rooms[boss].height >= 12,
    'one way to the boss': links.filter(({ from, to }) => from === boss || to === boss).length === 1,
    'space to fight': rooms.every(
      ({ type, width, height }) => type !== 'combat' || Math.min(width, height) >= 8,
    ),
    'no way round a lock': links
      .filter((link) => styleOf(link) === 'locked')
      .every((lock) => hopsTo(level, 'boss', (link) => link !== lock) === -1),
    'no secret on the way': ['boss', 'exit'].every(
      (type) => hopsTo(level, type, (link) => styleOf(link) !== 'secret') === hopsTo(level, type, () => true),
    ),
    'a corridor for each link':
      level.areas.reduce((a, b) => Math.max(a, b)) - rooms.length ===
      links.filter(({ doors: [a, b] }) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) > 1).length,
  };
  return Object.keys(promises).filter((name) => !promises[name]);
}

test.each([
  [80, 50, full ? 10_000 : 300, 16],
  [256, 256, full ? 100 : 5, 270],
])('levels of %ix%i keep their promises (%i seeds)', (width, height, seeds, fewestRooms) => {
  for (let seed = 0; seed < seeds; seed++) {
    const level = grow(seed, { width, height });
    expect(brokenPromises(level), `seed ${seed}`).toEqual([]);
    expect(level.rooms.length).toBeGreaterThanOrEqual(fewestRooms);
  }
});

test('any options give a level, or a refusal whose every remedy gives one', () => {
  const int = (min, max) => fc.integer({ min, max });
  const share = int(0, 10).map((tenths) => tenths / 10);
  const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
  const anyOptions = some({
    width: int(24, 160),
    height: int(24, 160),
    seeds: int(4, 60),
    symmetry: fc.constantFrom('none', 'horizontal', 'vertical', 'both'),
    roomSize: some({ least: int(5, 11), combat: int(8, 11), most: int(11, 40) }),
    boss: some({ width: int(16, 40), height: int(12, 30) }),
    gap: some({ least: int(1, 8), most: int(8, 32), snug: share }),
    combatShare: share,
    loops: share,
    corridorWidth: int(1, 2),
    diagonal: fc.boolean(),
    costs: some({ tile: int(1, 100), turn: int(0, 200), hug: int(0, 200), corner: int(0, 1000) }),
    locks: int(0, 3),
    secrets: share,
  });
  const remediesIn = ({ message }) =>
    message
      .match(/Set (.*)\.$/)[1]
      .split(', or ')
      .map((remedy) =>
        Object.fromEntries([...remedy.matchAll(/(\w+)=(\d+)/g)].map(([, name, to]) => [name, +to])),
      );
  const property = fc.property(fc.nat(), anyOptions, (seed, options) => {
    let levels = [];
    try {
      levels = [grow(seed, options)];
    } catch (error) {
      if (!/rooms (do not fit|could not be placed)/.test(error.message)) throw error;
      levels = remediesIn(error).map((remedy) => grow(seed, { ...options, ...remedy }));
    }
    expect(levels.flatMap(brokenPromises)).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: full ? 10_000 : 300 });
});

test('a seed always gives the same level, and another seed a different one', () => {
  expect(grow(7)).toEqual(grow('7'));
  expect(grow(7).tiles).not.toEqual(grow(8).tiles);
});

describe('doors and corridors', () => {
  const figures = measure(growMany(full ? 10_000 : 300));

  test('about three rooms in four centre their one door, or line up their several', () => {
    expect(Math.abs(figures.centred - 0.75)).toBeLessThan(0.06);
    expect(Math.abs(figures.linedUp - 0.75)).toBeLessThan(0.06);
    expect(figures.yielded).toBeLessThan(0.15);
  });

  test('those shares follow the options', () => {
    const centring = measure(growMany(100, { centredDoors: 1, linedUpDoors: 0 }));
    const liningUp = measure(growMany(100, { centredDoors: 0, linedUpDoors: 1 }));
    expect(centring.centred).toBeGreaterThan(0.95);
    expect(centring.linedUp).toBeLessThan(0.2);
    expect(liningUp.centred).toBeLessThan(0.3);
    expect(liningUp.linedUp).toBeGreaterThan(0.87);
  });

  test('a third of the links are searched for, and they seldom hug or turn', () => {
    expect(figures.searched).toBeGreaterThanOrEqual(1 / 3);
    expect(figures.hug).toBeLessThanOrEqual(0.024);
    expect(figures.turns).toBeLessThan(0.75);
    expect(figures.firstStepTurns).toBe(0);
  });

  test('the costs are what keeps corridors off the walls and straight', () => {
    const careless = measure(growMany(100, { costs: { turn: 0, hug: 0, corner: 0 } }));
    expect(careless.hug).toBeGreaterThan(2 * figures.hug);
    expect(careless.turns).toBeGreaterThan(figures.turns);
  });

  test('every style of door turns up, unless it is switched off', () => {
    const stylesIn = (options) => new Set(growMany(10, options).flatMap(({ links }) => links.map(styleOf)));
    expect(stylesIn({})).toEqual(new Set(['plain', 'archway', 'locked', 'secret']));
    expect(stylesIn({ locks: 0, secrets: 0, archways: 0 })).toEqual(new Set(['plain']));
    const keys = grow(1, { locks: 3 }).markers.filter(({ type }) => type === 'key');
    expect(keys.map(({ key }) => key)).toEqual(['blue', 'red', 'yellow']);
  });

  test('`loops` adds its share of links to the tree', () => {
    expect(grow(1, { loops: 0 }).links).toHaveLength(15);
    expect(grow(1, { loops: 0.2 }).links).toHaveLength(18);
  });

  test('`corridorWidth` widens the doors, and `diagonal` changes the corridors alone', () => {
    const widths = grow(1, { corridorWidth: 2 }).links.flatMap(({ doors }) =>
      doors.map(({ width }) => width),
    );
    expect(new Set(widths)).toEqual(new Set([2]));
    const [square, slanted] = [false, true].map((diagonal) => grow(1, { diagonal }));
    expect(slanted.rooms.map(({ x, y }) => [x, y])).toEqual(square.rooms.map(({ x, y }) => [x, y]));
    expect(slanted.tiles).not.toEqual(square.tiles);
  });
});

test.each([
  ['horizontal', true, false],
  ['vertical', false, true],
  ['both', true, true],
])('symmetry %s mirrors every tile', (symmetry, across, down) => {
  for (const options of [{}, { width: 91, height: 71, corridorWidth: 2, diagonal: true }]) {
    const { tiles, width, height } = grow(3, { symmetry, ...options });
    const plan = Array.from(tiles, (tile) => (tile === Tile.Stairs ? Tile.Floor : tile));
    const rows = Array.from({ length: height }, (_, y) => plan.slice(y * width, (y + 1) * width));
    expect(rows.every((row) => row.join() === row.toReversed().join())).toBe(across);
    expect(rows.join() === rows.toReversed().join()).toBe(down);
  }
});

test('watching the stages does not change the level', () => {
  const stages = new Map();
  const level = game.generate({
    generator: 'seed-growth',
    seed: 1,
    onStage: (name, stage) => stages.set(name, stage),
  });
  expect([...stages.keys()]).toEqual([
    'seeds',
    'rooms',
    'spanning tree',
    'loops',
    'doors',
    'corridors',
    'level',
  ]);
  expect(stages.get('spanning tree').lines).toHaveLength(15);
  expect(stages.get('seeds').boxes).not.toEqual(stages.get('rooms').boxes);
  expect(level).toEqual(grow(1));
});

test.each([
  [{ seeds: 500 }, /^500 rooms do not fit in 80x50 tiles\. Set seeds=\d+, or width=\d+ and height=\d+\.$/],
  [{ width: 30, height: 24, symmetry: 'both' }, /with symmetry=both\. Set width=\d+ and height=\d+\.$/],
  [{ gap: { least: 6, most: 2 } }, 'gap.least (6) is above gap.most (2). Set gap.most=6.'],
  [{ roomSize: { combat: 14 } }, 'roomSize.combat (14) is above roomSize.most (11). Set roomSize.most=14.'],
  [{ width: 5 }, /width.*24/],
  [{ height: 5000 }, /height.*4096/],
  [{ seedz: 5 }, /seedz.*seeds/],
])('%j is refused with its cause', (options, message) => {
  expect(() => grow(1, options)).toThrow(Refusal);
  expect(() => grow(1, options)).toThrow(message);
});
