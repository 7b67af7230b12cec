import { load } from 'cryptfall';
import { testGame } from 'cryptfall/testing';
import { expect, test } from 'vitest';
import { Bot } from '../../../../core/engine/bot/bot.ts';
import { playtest } from '../../../../core/engine/bot/playtest.ts';
import { Simulation } from '../../../../core/engine/run/simulation.ts';

test('the skilled bot wins a floor, and the same seed ends on the same hash', async () => {
  const game = await testGame();
  const [first, again, other] = ['a', 'a', 'b'].map((seed) => playtest(game, { seed, floors: 1 }).report);
  expect(first).toMatchObject({ outcome: 'won', floorsCleared: 1, floors: [{ cleared: true, boss: {} }] });
  expect(again).toEqual(first);
  expect(other.hash).not.toBe(first.hash);
});

test('slow reactions cost health', async () => {
  const game = await testGame();
  const damage = (skill) =>
    ['1', '2', '3'].reduce(
      (sum, seed) => sum + playtest(game, { seed, floors: 1, skill }).report.floors[0].damageTaken,
      0,
    );
  expect(damage('delayed')).toBeGreaterThan(damage('skilled'));
});

test('10,000 ticks end on the same hash with every bundled plugin in the sandbox', async () => {
  const native = Simulation.start(await testGame(), { seed: 'same' });
  const sandboxed = Simulation.start(await load({ sandbox: 'all' }), { seed: 'same' });
  const bot = new Bot(native);
  for (let tick = 0; tick < 10_000; tick++) {
    const input = bot.next();
    native.step(input);
    sandboxed.step(input);
  }
  expect([native.state.floor, sandboxed.faults]).toEqual([2, []]);
  expect(sandboxed.hash()).toBe(native.hash());
});
