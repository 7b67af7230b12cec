import { classifyRooms, furnishRoom, LevelBuilder, Random, Tile } from 'cryptfall/sdk';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finishLevel, InvalidLevel } from '../../../../core/engine/level/finish.ts';
import { groundFaults } from '../../../support/levels.ts';

const finish = (draft) => finishLevel(draft, { generator: 'a:b', seed: '7', floor: 1, tileset: 'a:stone' });

/** Start and boss share a wall; a corridor leads on to the exit; a side room hangs under the start. */
function sample({ toBoss = {}, toSide = {}, types = ['start', 'boss', 'exit', 'combat'] } = {}) {
  const level = new LevelBuilder(26, 14);
  [
    [1, 1],
    [7, 1],
    [19, 1],
    [1, 8],
  ].forEach(([x, y], room) => {
    level.addRoom({ type: types[room], x, y, width: 5, height: 5 });
    furnishRoom(level, room, Random.from(1));
  });
  level.link(0, { x: 6, y: 3, side: 'east', ...toBoss }, 1, { x: 6, y: 3, side: 'west' });
  level.carve(13, 3, 5, 1);
  level.link(1, { x: 12, y: 3, side: 'east' }, 2, { x: 18, y: 3, side: 'west' });
  level.link(0, { x: 3, y: 6, side: 'south', ...toSide }, 3, { x: 3, y: 7, side: 'north' });
  return level;
}

const changed = (change, options?) => {
  const level = sample(options);
  return change(level) ?? level;
};
const set =
  (x, y, tile, area = 0) =>
  (level) => {
    level.tiles[y * 26 + x] = tile;
    level.areas[y * 26 + x] = area;
  };
const blueKey = (x, y) => (level) => level.mark({ type: 'key', key: 'blue', x, y });
const LOCK = { style: 'locked', key: 'blue' };

test('corridors are numbered above the rooms, and a link with no corridor is not walked', () => {
  const level = finish(sample());
  expect([...level.areas.slice(3 * 26, 4 * 26)].join('')).toBe('01111102222205555503333300');
  expect(level.links.map(({ walked }) => walked)).toEqual([false, true, false]);
  expect(level).toMatchObject({ generator: 'a:b', seed: '7', tileset: 'a:stone', extensions: {} });
});

test('a builder and a plain draft give the same level, which the generator cannot change afterwards', () => {
  const plain = { ...sample() };
  const level = finish(plain);
  plain.tiles.fill(0);
  plain.markers[0].x = 0;
  plain.rooms[0].x = 9;
  const builder = sample();
  expect(finish(builder)).toEqual(level);
  expect(() => builder.carve(1, 1)).toThrow('already become a level');
});

test.each([
  ['a key before its lock', changed(blueKey(2, 9), { toBoss: LOCK })],
  ['a secret side room', sample({ toSide: { style: 'secret' } })],
  ['a pillar', changed((level) => level.block(8, 2))],
])('%s is allowed', (_, draft) => {
  expect(groundFaults(finish(draft))).toEqual([]);
});

test.each([
  ['it has 2 start rooms', sample({ types: ['start', 'boss', 'exit', 'start'] })],
  ['it has 0 exit rooms', sample({ types: ['start', 'boss', 'combat', 'combat'] })],
  ['tile at (14, 3) touches the void', changed(set(14, 2, Tile.Void))],
  ['tile at (1, 1) touches the void', changed(set(0, 0, Tile.Void))],
  ['tile at (23, 1) touches the void', changed(set(24, 0, Tile.Void))],
  ['tile at (0, 2) touches the void', changed(set(0, 2, Tile.Floor))],
  ['room 0 (start) runs into a corridor at (6, 1)', changed((level) => level.carve(6, 1))],
  ['no door leads to the floor at (10, 10)', changed((level) => level.carve(10, 10))],
  ['no corridor joins the door of room 1 (boss)', changed((level) => level.block(15, 3))],
  ['is cut off from the rest', changed((level) => [level.block(8, 1), level.block(7, 2)][0])],
  ['room 1 (boss) has floor outside its rectangle', changed(set(2, 2, Tile.Floor, 2))],
  ['is in area 9', changed(set(2, 2, Tile.Floor, 9))],
  ['is 7, which is not a Tile', changed(set(20, 12, 7))],
  ['the Door tile at (6, 1) belongs to no link', changed(set(6, 1, Tile.Door))],
  ['at (6, 3) is not on a Door tile', changed(set(6, 3, Tile.Wall))],
  ["has none of that room's floor to its east", sample({ toBoss: { side: 'west' } })],
  ['serves two links', changed((level) => void level.links.push({ ...level.links[0] }))],
  [
    'room 4 (combat) cannot be reached',
    changed((level) => void level.addRoom({ x: 9, y: 9, width: 3, height: 3 })),
  ],
  ['the "blue" key is on no marker', sample({ toBoss: LOCK })],
  ['the "blue" key cannot be reached before its lock', changed(blueKey(8, 2), { toBoss: LOCK })],
  ['room 1 (boss) can be reached only by finding a secret', sample({ toBoss: { style: 'secret' } })],
  ['only by finding a secret', changed(blueKey(2, 9), { toBoss: LOCK, toSide: { style: 'secret' } })],
  ['room 3 (shop) has no "shopkeeper" marker', changed((level) => level.setType(3, 'shop'))],
  ['is not on the floor of room 3', changed((level) => level.mark({ type: 'spawn', x: 0, y: 9, room: 3 }))],
  ['not in the exit room', changed((level) => level.mark({ type: 'stairs', x: 1, y: 1 }))],
  ['Stairs tile at (1, 1) has no "stairs" marker', changed(set(1, 1, Tile.Stairs, 1))],
  ['what it returned must be an object, not undefined', undefined],
  ['a generator cannot be async', Promise.resolve()],
  ['width must be a whole number from 3 to 4096, not 5000', { ...sample(), width: 5000 }],
  ['tiles must be a Uint8Array of 364', { ...sample(), tiles: [] }],
  ['rooms[0]: type must be one of', changed((level) => level.setType(0, 'lobby'))],
  [
    'markers[0]: x must be a whole number from 0 to 25, not NaN',
    changed((level) => void Object.assign(level.markers[0], { x: NaN })),
  ],
  ['extensions must be plain data', { ...sample(), extensions: { a: new Map() } }],
  [
    'extensions nest more than 64 deep',
    changed(({ extensions }) => void Object.assign(extensions, { extensions })),
  ],
])('refuses: %s', (message, draft) => {
  expect(() => finish(draft)).toThrow(message);
});

test('a refusal says how to make the level again', () => {
  expect(() => finish({})).toThrow(/^a:b made a level that cannot be played \(seed "7", floor 1\): /);
});

test('with tiles or fields damaged at random, a level is either refused or sound', () => {
  const junk = fc.oneof(fc.integer({ min: -1, max: 30 }), fc.anything({ maxDepth: 1 }));
  const scratches = fc.array(fc.tuple(fc.nat(25), fc.nat(13), fc.nat(4), fc.nat(4)), { maxLength: 2 });
  let accepted = 0;
  fc.assert(
    fc.property(scratches, fc.option(fc.tuple(fc.nat(), fc.nat(), junk), { freq: 2 }), (tiles, field) => {
      const draft = { ...sample() };
      for (const scratch of tiles) set(...scratch)(draft);
      if (field) {
        const parts = [draft, ...draft.rooms, ...draft.links, ...draft.links[0].doors, draft.markers[0]];
        const part = parts[field[0] % parts.length];
        part[Object.keys(part)[field[1] % Object.keys(part).length]] = field[2];
      }
      try {
        expect(groundFaults(finish(draft))).toEqual([]);
        accepted++;
      } catch (error) {
        if (!(error instanceof InvalidLevel)) throw error;
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
  expect(accepted).toBeGreaterThan(200);
});

test('the builder refuses overlap, places outside the level and sizes past the limit', () => {
  expect(() => sample().addRoom({ x: 4, y: 4, width: 3, height: 3 })).toThrow(
    'room 4 overlaps room 0 at (4, 4)',
  );
  expect(() => sample().carve(25, 1)).toThrow('is outside the 26x14 level');
  expect(() => sample().carve(1.5, 1)).toThrow('is not in whole tiles');
  expect(() => new LevelBuilder(4097, 10)).toThrow('from 3 to 4096');
});

test('wallIn closes floor that was written directly', () => {
  const level = new LevelBuilder(5, 3);
  level.tiles[6] = Tile.Floor;
  level.wallIn();
  expect(level.tiles.join('')).toBe('111001210011100');
});

test('rooms are classified with the start far from the boss, and side rooms at dead ends', () => {
  const links = [
    [0, 1],
    [1, 2],
    [2, 3],
    [3, 4],
    [1, 5],
    [2, 6],
    [3, 7],
  ].map(([from, to]) => ({ from, to }));
  const graph = { sizes: [300, 90, 90, 90, 40, 60, 30, 50], links, treasureChance: 1, shopChance: 1 };
  expect(classifyRooms(graph, Random.from(1)).join(' ')).toBe(
    'boss combat combat combat start exit treasure shop',
  );
  const cramped = { ...graph, sizes: graph.sizes.with(7, 35) };
  expect(classifyRooms(cramped, Random.from(1)).indexOf('shop')).toBe(1);
  expect(() => classifyRooms({ sizes: [9, 9], links: [] }, Random.from(1))).toThrow('needs 3 rooms');
});
