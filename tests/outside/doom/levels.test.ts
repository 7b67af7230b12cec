// Maps drawn from tiles. The hostel draws its own, and has a file of its own.
import { load } from 'cryptfall';
import { describe, expect, test } from 'vitest';
import {
  expectDeadDoorNoticed,
  expectFinished,
  expectFramesMatchZdbsp,
  expectOmgifolAgrees,
  expectWithinLimits,
} from '../../support/doom/checks.ts';
import { sweepOf } from '../../support/levels.ts';

const game = await load();
const generators = game.registries.generators.all.map(({ id }) => id).filter((id) => id !== 'hostel:hostel');
const seeds = (sample, full) => Array.from({ length: sweepOf(sample, full) }, (_, index) => index + 1);

describe.each(generators)('%s', (generator) => {
  // The floors differ in theme and size.
  const levelOf = (seed) => game.generate({ generator, seed, floor: 1 + (seed % 4) });

  test.each(seeds(2, 20))('a demo finishes seed %i in chocolate-doom', (seed) => {
    const level = levelOf(seed);
    const locks = new Set(level.links.flatMap(({ doors }) => doors.flatMap(({ key }) => key ?? [])));
    expect(expectFinished(game.export(level, 'wad')).keys).toBe(locks.size);
  });

  test.each(seeds(1, 3))('seed %i hits no limit, and looks as it does with the nodes of zdbsp', (seed) => {
    const level = levelOf(seed);
    const wad = game.export(level, 'wad');
    const spots = expectWithinLimits(wad);
    expect(spots.length).toBeGreaterThan(level.rooms.length);
    expectFramesMatchZdbsp(wad, spots, sweepOf(1, 3));
  });
});

test('the demo fails at a dead door', () => {
  expectDeadDoorNoticed(game.export(game.generate({ generator: 'room-graph', seed: 1 }), 'wad'));
});

test('several floors make one WAD, which omgifol reads in both formats, and whose second map plays', () => {
  const floors = generators.map((generator, index) =>
    game.generate({ generator, seed: 7, floor: index + 1 }),
  );
  const wad = game.export(floors, 'wad');
  expectOmgifolAgrees(wad, game.export(floors, 'udmf'));
  expectFinished(wad, 2);
});
