import { load } from 'cryptfall';
import { hopsFrom, neighboursOf } from 'cryptfall/sdk';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assertGeneratorConforms } from '../../../sdk/testing/conformance.ts';
import { cryptfall } from '../../support/cli.ts';
import { countOf, groundFaults, sweepOf } from '../../support/levels.ts';
import { scratch } from '../../support/scratch.ts';

const game = await load();
const generator = 'room-graph';

const CELL = `kind: room
id: cell
type: combat
tiles: |
  WWWWWDWWWWWW
  W.0......1.W
  D..........D
  W....0.....W
  WWWWWDWWWWWW
`;
const packOf = (rooms: string) =>
  scratch({
    'plugin.yaml': 'id: pack\nversion: 1.0.0\napi: 1\nrequires: { crypt: "*" }\ncontent: [rooms.yaml]\n',
    'rooms.yaml': rooms,
  });
const weigh = (ids: string[], weight: number) =>
  ids.map((id) => `kind: patch\ntarget: room/crypt:${id}\nset: { weight: ${weight} }\n`).join('---\n');

test.each([
  [1, 6, 10],
  [2, 7, 11],
  [10, 15, 19],
])('floor %i has %i to %i rooms in a sound tree', { timeout: 600_000 }, (floor, least, most) => {
  const seeds = sweepOf(150, 10_000);
  const seen = new Map();
  for (let seed = 0; seed < seeds; seed++) {
    const level = game.generate({ generator, seed, floor });
    const { rooms, links } = level;
    const neighbours = neighboursOf(rooms.length, links);
    const [start, boss, exit] = ['start', 'boss', 'exit'].map((type) =>
      rooms.findIndex((room) => room.type === type),
    );
    const count = rooms.length - countOf(level, 'corridor');
    const overlaps = (a, b) =>
      a.x < b.x + b.width + 2 &&
      b.x < a.x + a.width + 2 &&
      a.y < b.y + b.height + 2 &&
      b.y < a.y + a.height + 2;
    expect({
      seed,
      inRange: count >= least && count <= most,
      singles: ['start', 'boss', 'exit'].map((type) => countOf(level, type)),
      deadEnds: [neighbours[boss].length, neighbours[exit].length],
      enoughFights: countOf(level, 'combat') >= 3,
      bossIsFar: hopsFrom(start, neighbours)[boss] >= 3,
      tree: links.length === rooms.length - 1,
      overlap: rooms.some((a, i) => rooms.slice(0, i).some((b) => overlaps(a, b))),
      ground: groundFaults(level),
    }).toEqual({
      seed,
      inRange: true,
      singles: [1, 1, 1],
      deadEnds: [1, 1],
      enoughFights: true,
      bossIsFar: true,
      tree: true,
      overlap: false,
      ground: [],
    });
    for (const { template } of rooms) seen.set(template, (seen.get(template) ?? 0) + 1);
  }
  expect(seen.size).toBe(10);
  expect(Math.abs(seen.get('crypt:treasure-vault') / seeds - 0.8)).toBeLessThan(0.1);
  expect(Math.abs(seen.get('crypt:shop') / seeds - 0.5)).toBeLessThan(0.1);
});

test('it conforms', () => assertGeneratorConforms(game, generator, { seeds: 5 }));

test("a pack's room appears with no code, and any options give a sound level with odd rooms in it", async () => {
  const notch = 'WDDDDDW___/W.....W___/W.....D___/W.....W___/W.....WWDW/D........W/W........D/WWWWWWWDWW';
  const odd = `kind: room\nid: notch\ntype: combat\ntiles: "${notch.replaceAll('/', '\\n')}"\n`;
  const modded = await load({ mods: [packOf(`${CELL}---\n${odd}`)] });
  const share = fc.nat(10).map((tenths) => tenths / 10);
  const options = fc.record({
    rooms: fc.integer({ min: 6, max: 60 }),
    gap: fc.integer({ min: 4, max: 12 }),
    corridors: share,
    shop: share,
  });
  const seen = new Set();
  fc.assert(
    fc.property(fc.nat(), options, (seed, options) => {
      const level = modded.generate({ generator, seed, options });
      for (const { template } of level.rooms) seen.add(template);
      expect(level.rooms.length - countOf(level, 'corridor')).toBe(options.rooms);
      expect(groundFaults(level)).toEqual([]);
    }),
    { seed: 1, numRuns: sweepOf(60, 3000) },
  );
  expect([...seen]).toEqual(expect.arrayContaining(['pack:cell', 'pack:notch']));
});

test('a heavy dead-end room does not stall the floor', async () => {
  const closet = 'kind: room\nid: closet\ntype: combat\nweight: 1000\ntiles: "WDW\\nW.W\\nWWW"\n';
  const modded = await load({ mods: [packOf(closet)] });
  for (let seed = 0; seed < 20; seed++) expect(countOf(modded.generate({ seed }), 'boss')).toBe(1);
});

test.each([
  [weigh(['arena', 'pillared-hall'], 0), 'the room templates cannot make a floor'],
  [weigh(['boss-arena'], 0), 'room-graph has no room of type boss'],
  [
    'kind: patch\ntarget: floor/crypt:crypt\nset: { rooms.least: 2, rooms.most: 4 }\n',
    'asks for 2 to 4 rooms',
  ],
])('content that cannot make a floor is refused with the cause (%#)', async (patch, message) => {
  const modded = await load({ mods: [packOf(patch)] });
  expect(() => modded.generate({ generator })).toThrow(message);
});

test('a level that would be too large names a count that works', () => {
  const ask = (rooms) => game.generate({ generator, options: { rooms, gap: 32 } });
  let advice = 0;
  try {
    ask(6000);
  } catch (error) {
    advice = Number(/rooms=(\d+)/.exec(error.message)[1]);
  }
  expect(countOf(ask(advice), 'combat')).toBeGreaterThan(500);
});

test.each([
  ['W....0.....W', 'W....0....W', '8:14 error ragged-row'],
  ['W....0.....W', 'W....x.....W', '8:8 error unknown-tile'],
  ['W....0.....W', 'W....D.....W', '8:8 error door-off-edge'],
])('a fault in a room is shown at its place (%#)', (from, to, place) => {
  const { status, stdout, stderr } = cryptfall(['validate', packOf(CELL.replace(from, to))]);
  expect([status, stdout + stderr]).toEqual([1, expect.stringContaining(`rooms.yaml:${place}`)]);
});
