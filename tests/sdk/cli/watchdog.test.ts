import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Board } from '../../../sdk/cli/watchdog/board.ts';
import { Lookout } from '../../../sdk/cli/watchdog/lookout.ts';
import { codeMod, impatiently } from '../../support/mods.ts';
import { scratch } from '../../support/scratch.ts';

const QUICK = { seconds: 0.5 };
const onLevel = (code) => codeMod('greedy', `hooks.levelGenerated.tap(() => {\n${code}\n});`);

test('an endless loop is named with its line, and an older output is kept', () => {
  const folder = scratch({ ...onLevel('for (;;) {}'), 'level.txt': 'older' });
  const { status, stderr } = impatiently(
    ['generate', '--mod', 'greedy', '--out', 'level.txt'],
    folder,
    QUICK,
  );
  expect(status).toBe(1);
  expect(stderr).toMatch(/^error: greedy failed in levelGenerated: it did not return within 0.5 s/);
  expect(stderr).toMatch(/at greedy\/index.ts:[34]:/);
  expect(stderr).not.toContain('debugger');
  expect(readFileSync(join(folder, 'level.txt'), 'utf8')).toBe('older');
});

test.each([
  ['a loop of promises', '(async () => { for (;;) await 0; })();', QUICK, 'it did not return'],
  ['a promise that fails', "Promise.reject(new Error('late'));", {}, 'late'],
  ['objects', 'const all = []; for (;;) all.push({ all });', { mib: 100 }, 'it took more than 100 MiB'],
  ['bytes', 'const all = []; for (;;) all.push(new Uint8Array(1e6).fill(1));', { mib: 100 }, 'it took more'],
])('%s ends the command with the name of the mod', (_, code, limits, cause) => {
  const { status, stderr } = impatiently(['generate', '--mod', 'greedy'], scratch(onLevel(code)), limits);
  expect([status, stderr]).toEqual([1, expect.stringContaining(`greedy failed in levelGenerated: ${cause}`)]);
});

test('a leak of a little on each tick is caught too', () => {
  const leak = 'const all = []; hooks.tick.tap(() => { all.push(new Uint8Array(2e5).fill(1)); });';
  const { status, stderr } = impatiently(['playtest', '--mod', 'leaky'], scratch(codeMod('leaky', leak)), {
    mib: 100,
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining('leaky failed in tick: it took more than')]);
});

test('the loop is blamed, not the innocent mod whose hook it keeps calling', () => {
  const folder = scratch({
    ...codeMod('looper', 'hooks.tick.tap((_, run) => { for (;;) run.refine("asked", { amount: 1 }); });', {
      manifest: 'hooks: { asked: { type: waterfall } }',
    }),
    ...codeMod(
      'slow',
      'hooks.asked.tap(() => { let sum = 0; for (let i = 0; i < 1e6; i++) sum += i; return sum; });',
      {
        manifest: 'requires: { looper: "*" }',
      },
    ),
  });
  const { stderr } = impatiently(
    ['playtest', '--seeds', '1', '--mod', 'looper', '--mod', 'slow'],
    folder,
    QUICK,
  );
  expect(stderr).toContain('error: looper failed in tick');
});

test('a playtest keeps its finished runs, and leaves a replay from which bisect finds the loop', () => {
  const loop = 'hooks.runStarted.tap((_, run) => { while (run.seed === "3") {} });';
  const folder = scratch({ ...codeMod('looper', loop), ...codeMod('idle', '') });
  const mods = ['--mod', 'looper', '--mod', 'idle'];
  const { status, stdout } = impatiently(['playtest', '--seeds', '1..4', '--json', ...mods], folder, QUICK);
  const { runs } = JSON.parse(stdout);
  expect([status, ...runs.map(({ outcome }) => outcome === 'crashed')]).toEqual([1, false, false, true]);
  const found = impatiently(['bisect', runs[2].replay, ...mods], folder, QUICK);
  expect(found.stdout).toMatch(/It takes 1 of 2 mods:\n- looper /);
});

test("a playtest's other threads are watched", () => {
  // The main thread makes one level before any other thread starts, so it alone has seen two by its first run.
  const loop = `let levels = 0, isMain;
    hooks.levelGenerated.tap(() => { levels++; });
    hooks.runStarted.tap(() => { isMain ??= levels === 2; while (!isMain) {} });`;
  const args = ['playtest', '--seeds', '1..300', '--mod', 'looper'];
  const { status, stderr } = impatiently(args, scratch(codeMod('looper', loop)), QUICK);
  const hasThreads = availableParallelism() > 1;
  expect([status, stderr.includes('looper failed in runStarted')]).toEqual([Number(hasThreads), hasThreads]);
});

test('a thread that is in no mod is never stopped', () => {
  const lookout = new Lookout({ seconds: 0.01, mib: 0.001 });
  lookout.watch(new Board());
  expect(Array.from({ length: 5 }, () => lookout.look()).filter(Boolean)).toEqual([]);
});
