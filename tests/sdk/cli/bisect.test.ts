import fc from 'fast-check';
import { expect, test } from 'vitest';
import { narrow } from '../../../sdk/cli/bisect/narrow.ts';
import { cryptfall } from '../../support/cli.ts';
import { codeMod } from '../../support/mods.ts';
import { scratch } from '../../support/scratch.ts';

function bisect(mods, extra = []) {
  const folder = scratch(Object.assign({}, ...Object.values(mods)));
  const flags = Object.keys(mods).flatMap((id) => ['--mod', id]);
  const { runs } = JSON.parse(
    cryptfall(['playtest', '--seeds', '1', '--json', ...extra, ...flags], folder).stdout,
  );
  return { folder, run: runs[0], ...cryptfall(['bisect', runs[0].replay, ...flags], folder) };
}

const culpritsIn = (stdout) => [...stdout.matchAll(/^- (\S+)/gm)].map(([, id]) => id);

test('a planted pair is found among 20 mods, each of which changes the run', () => {
  const bodies = Array.from(
    { length: 20 },
    (_, n) => `hooks.runStarted.tap((_, run) => run.boost('speed', { add: ${n / 10} }));`,
  );
  bodies[5] = "hooks.roomCleared.tap((_, run) => run.boost('curse', { add: 1 }));";
  bodies[16] = "hooks.roomLeft.tap((_, run) => { if (run.stat('curse')) throw new Error('cursed'); });";
  const ids = bodies.map((_, n) => `mod-${String(n).padStart(2, '0')}`);
  const { status, stdout, run } = bisect(
    Object.fromEntries(ids.map((id, n) => [id, codeMod(id, bodies[n])])),
  );
  expect(run).toMatchObject({ outcome: 'crashed', at: expect.stringMatching(/^mod-16\/index.ts:3:/) });
  expect([status, culpritsIn(stdout)]).toEqual([0, ['mod-05', 'mod-16']]);
  expect(stdout).toMatch(/^mod-16 failed in roomLeft: cursed\n {2}at mod-16\/index.ts:3:/);
});

test('a stuck run is traced to its mod, with what that requires', () => {
  const { stdout, run, folder } = bisect({
    base: codeMod('base', ''),
    idle: codeMod('idle', ''),
    jailer: codeMod(
      'jailer',
      'hooks.runStarted.tap(() => {}); hooks.tick.tap((_, run) => { if (!run.sealed) run.seal(); });',
      {
        manifest: 'requires: { base: "*" }',
      },
    ),
  });
  expect([run.outcome, ...culpritsIn(stdout)]).toEqual(['stuck', 'base', 'jailer']);
  const without = cryptfall(['bisect', run.replay], folder);
  expect([without.status, without.stderr]).toEqual([
    1,
    expect.stringContaining('jailer 1.0.0 is not loaded'),
  ]);
});

test('narrowing finds exactly the culprits, in few trials', async () => {
  const suspects = Array.from({ length: 64 }, (_, n) => n);
  await fc.assert(
    fc.asyncProperty(fc.subarray(suspects, { maxLength: 4 }), async (guilty) => {
      let trials = 0;
      const shows = async (subset) => ++trials > 0 && guilty.every((one) => subset.includes(one));
      expect(await narrow(suspects, shows)).toEqual(guilty);
      expect(trials).toBeLessThanOrEqual(8 * guilty.length + 1);
    }),
    { seed: 1 },
  );
});

test('a profile puts a slow mod first, with its hook', () => {
  const slow =
    'hooks.tick.tap((_, run) => { let sum = run.tick; for (let i = 0; i < 3e4; i++) sum = Math.sqrt(sum + i); run.slot(() => ({})).sum = sum; });';
  const args = ['playtest', '--seeds', '1', '--profile', '--mod', 'slow'];
  expect(cryptfall(args, scratch(codeMod('slow', slow))).stdout).toMatch(/Slowest hook\nslow .* tick\n/);
});
