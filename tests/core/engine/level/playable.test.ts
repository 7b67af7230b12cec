import { load } from 'cryptfall';
import { expect, test } from 'vitest';
import { playtest } from '../../../../core/engine/bot/playtest.ts';
import { sweepOf } from '../../../support/levels.ts';

const game = await load();

test.each([
  ['room-graph', {}],
  ['caves', {}],
  ['seed-growth', {}],
  ['seed-growth', { locks: 3, secrets: 1, archways: 1, diagonal: true, loops: 0.5 }],
  ['seed-growth', { locks: 2, corridorWidth: 2, diagonal: true, symmetry: 'horizontal' }],
])('the bot finds its way through %s with %j', { timeout: 600_000 }, (generator, options) => {
  for (let seed = 1; seed <= sweepOf(2, 200); seed++) {
    const { report } = playtest(game, { seed: String(seed), generator, options, floors: 1 });
    expect([seed, report.trouble]).toEqual([seed, undefined]);
  }
});

test('the bot fetches a key that lies by the stairs', () => {
  const level = game.generate({ generator: 'seed-growth', seed: 11 });
  const stairs = level.markers.find(({ type }) => type === 'stairs');
  const key = level.markers.find(({ type }) => type === 'key');
  expect(key.room).not.toBe(stairs.room);
  Object.assign(key, { x: stairs.x - 2, y: stairs.y, room: stairs.room });
  const runtime = new Proxy(game, {
    get: (_, name) => (name === 'generate' ? () => level : (game[name]?.bind?.(game) ?? game[name])),
  });
  expect(playtest(runtime, { seed: '11', floors: 1 }).report.trouble).toBeUndefined();
});
