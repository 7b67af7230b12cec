import { load } from 'cryptfall';
import { Gate } from 'cryptfall/plugins/hostel';
import { expect, test } from 'vitest';
import {
  expectDeadDoorNoticed,
  expectFinished,
  expectFramesMatchZdbsp,
  expectOmgifolAgrees,
  expectWithinLimits,
} from '../../support/doom/checks.ts';
import { readMaps } from '../../support/doom/read-wad.ts';
import { hostelOf, LARGEST } from '../../support/hostel.ts';
import { sweepOf } from '../../support/levels.ts';

const game = await load();
const slow = { timeout: 1_800_000 };
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** The demo plays without monsters. As pools of blood they still count as sprites, and block nobody. */
function withStillMonsters(wad, { monsters, boss }) {
  const POOL = 24;
  const copy = Uint8Array.from(wad);
  const [{ things, lump }] = readMaps(copy);
  const types = [boss, ...monsters.map(({ type }) => type)];
  for (const [index, { type }] of things.entries())
    if (types.includes(type)) lump('THINGS').writeInt16LE(POOL, index * 10 + 6);
  return copy;
}

test.each(seeds(sweepOf(6, 100)))('a demo of seed %i takes the key and reaches the exit', slow, (seed) => {
  const { keys, doors } = expectFinished(hostelOf(game, seed).wad);
  expect(keys).toBe(1);
  expect(doors).toBeGreaterThanOrEqual(5);
});

test.each(['solid', 'barred'])('the demo fails when a %s gate is dead', slow, (style) => {
  const seed = seeds(20).find((seed) => hostelOf(game, seed).hostel.all(Gate)[0].style === style);
  expectDeadDoorNoticed(hostelOf(game, seed).wad);
});

test.each([
  ...seeds(sweepOf(1, 6)).map((seed) => [seed, {}]),
  ...seeds(sweepOf(1, 3)).map((seed) => [seed, { ...LARGEST, monsters: 4 }]),
])(
  'seed %i with %j keeps within the limits everywhere, and looks as it does with zdbsp',
  slow,
  (seed, options) => {
    const { hostel, wad } = hostelOf(game, seed, options);
    const spots = expectWithinLimits(withStillMonsters(wad, hostel.theme));
    const visited = ({ floors }) =>
      spots.some((spot) => floors[0].encloses({ ...spot, width: 0, height: 0 }));
    expect(hostel.rooms.filter((room) => !visited(room)).map(({ name }) => name)).toEqual([]);
    expectFramesMatchZdbsp(wad, spots, sweepOf(2, 6));
  },
);

test('omgifol reads the binary and the UDMF alike', slow, () => {
  const levels = [1, 2].map((floor) => game.generate({ generator: 'hostel', seed: 7, floor }));
  expectOmgifolAgrees(game.export(levels, 'wad'), game.export(levels, 'udmf'));
});
