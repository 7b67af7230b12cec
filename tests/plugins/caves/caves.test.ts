import { load } from 'cryptfall';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assertGeneratorConforms } from '../../../sdk/testing/conformance.ts';
import { countOf, groundFaults, sweepOf } from '../../support/levels.ts';

const game = await load();
const generator = 'caves';

function expectSound(seed, options) {
  const level = game.generate({ generator, seed, options });
  const boss = level.rooms.find(({ type }) => type === 'boss');
  expect({
    seed,
    size: [level.width, level.height],
    ground: groundFaults(level),
    enoughFights: countOf(level, 'combat') >= 3,
    bossHasSpace: boss.width >= 16 && boss.height >= 12,
  }).toEqual({
    seed,
    size: [options.width, options.height],
    ground: [],
    enoughFights: true,
    bossHasSpace: true,
  });
}

test.each([
  [80, 50, sweepOf(150, 10_000)],
  [256, 256, sweepOf(3, 100)],
])('at %ix%i, %i seeds are sound', { timeout: 600_000 }, (width, height, seeds) => {
  for (let seed = 0; seed < seeds; seed++) expectSound(seed, { width, height });
});

test('any size and options give a sound level', { timeout: 600_000 }, () => {
  const options = fc.record({
    width: fc.integer({ min: 48, max: 140 }),
    height: fc.integer({ min: 40, max: 100 }),
    rock: fc.integer({ min: 30, max: 50 }).map((percent) => percent / 100),
    loops: fc.constantFrom(0, 0.3, 1),
  });
  fc.assert(fc.property(fc.nat(), options, expectSound), { seed: 1, numRuns: sweepOf(60, 3000) });
});

test('it conforms', () => assertGeneratorConforms(game, generator, { seeds: 5, floors: [1] }));

test('it reports its stages', () => {
  const stages = [];
  game.generate({ generator, onStage: (name, { tiles }) => stages.push([name, tiles.length]) });
  expect(stages).toEqual(['cave', 'chambers', 'tunnels'].map((name) => [name, 80 * 50]));
});

test.each([
  [{ width: 10 }, /width.*48/],
  [{ height: 5000 }, /height.*4096/],
  [{ widht: 80 }, /widht.*width/],
])('%j is refused with its cause', (options, message) => {
  expect(() => game.generate({ generator, options })).toThrow(message);
});
