import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cryptfall } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';

const modThat = (tap) =>
  scratch({
    'plugin.yaml': '{ id: odd, version: 1.0.0, api: 1, main: index.ts }',
    'index.ts': `export default ({ hooks }) => { ${tap} };`,
  });

test('runs come back in seed order, and the same from any thread', () => {
  const { runs } = JSON.parse(cryptfall(['playtest', '--seeds', '1..22', '--json']).stdout);
  const alone = JSON.parse(cryptfall(['playtest', '--seeds', '21', '--json']).stdout);
  expect(runs.map(({ seed }) => Number(seed))).toEqual(Array.from({ length: 22 }, (_, i) => i + 1));
  expect(runs[20]).toEqual(alone.runs[0]);
  expect(runs[0]).toMatchObject({
    outcome: 'won',
    floorsCleared: 1,
    ticks: expect.any(Number),
    hash: expect.any(String),
  });
});

test('a stuck run exits 1 and leaves a replay, which verifies only under the same mods and inputs', () => {
  const mod = modThat('hooks.roomEntered.tap((_, run) => run.seal());');
  const cwd = scratch({});
  const played = cryptfall(['playtest', '--seeds', '5', '--mod', mod], cwd);
  expect([played.status, played.stdout]).toEqual([
    1,
    expect.stringMatching(/Seed 5 stuck: .* floor 1, room \d+ \(crypt:start\)/),
  ]);

  const file = join(cwd, 'playtests', 'stuck-5.replay.json');
  expect(cryptfall(['replay', file, '--mod', mod])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Verified: seed 5/),
  });
  expect(cryptfall(['replay', file])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('odd 1.0.0 is not loaded'),
  });
  writeFileSync(file, `\ufeff${readFileSync(file, 'utf8').replace('"inputs":[', '"inputs":[0,9,')}`);
  expect(cryptfall(['replay', file, '--mod', mod])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('was recorded'),
  });
});

test('a crashed run names the mod and the hook', () => {
  const mod = modThat("hooks.enemyKilled.tap(() => { throw new Error('boom'); });");
  const { status, stdout } = cryptfall(['playtest', '--seeds', '1', '--mod', mod], scratch());
  expect([status, stdout]).toEqual([1, expect.stringMatching(/crashed: odd failed in enemyKilled.*boom/)]);
});

test.each([
  [['playtest', '--seeds', '9..1'], 2, 'rising range'],
  [['playtest', '--generator', 'nope'], 1, 'nope'],
  [['replay', 'absent.json'], 1, 'absent.json: there is no such file'],
])('%j is refused', (args, status, message) => {
  expect(cryptfall(args)).toMatchObject({ status, stderr: expect.stringContaining(message) });
});
