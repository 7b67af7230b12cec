import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { bundledPacks, load, readPacks } from 'cryptfall';
import { TestRoom } from 'cryptfall/testing';
import { expect, test } from 'vitest';
import { playtest } from '../../../core/engine/bot/playtest.ts';
import { faultText } from '../../../sdk/cli/faults.ts';
import { cryptfall } from '../../support/cli.ts';
import { codeMod } from '../../support/mods.ts';
import { scratch } from '../../support/scratch.ts';

async function runWith(body, options) {
  const folder = scratch({ ...codeMod('nosy', body, options), 'secret.json': '"mine"' });
  const game = await load({ mods: [join(folder, 'nosy')], harden: true });
  try {
    new TestRoom(game).generate();
  } catch (fault) {
    throw new Error(faultText(fault, game.packs));
  }
}

test.each([
  ['node:fs', "import * as it from 'node:fs';", 'nosy imports "node:fs", but a mod runs in a sandbox'],
  ['the library', "import * as it from 'cryptfall';", 'nosy imports "cryptfall", but'],
  ['a file outside its folder', "import it from '../secret.json';", 'which is outside its folder'],
  ['an unlisted package', "import * as it from 'yaml';", 'nosy imports "yaml"; add yaml under "libraries"'],
  ['another plugin', "import * as it from 'cryptfall/plugins/boons';", 'add boons under "requires"'],
])('a mod cannot import %s', async (_, head, message) => {
  await expect(runWith('console.log(it);', { head })).rejects.toThrow(message);
});

test('a link does not lead an import out of the folder', async () => {
  const head = "import it from './link.json';";
  const folder = scratch({ ...codeMod('nosy', 'console.log(it);', { head }), 'secret.json': '"mine"' });
  symlinkSync(join(folder, 'secret.json'), join(folder, 'nosy/link.json'));
  await expect(load({ mods: [join(folder, 'nosy')], harden: true })).rejects.toThrow(
    'nosy imports "./link.json", which is outside its folder',
  );
});

test.each([
  ['process.cwd()', 'which has no process'],
  ["fetch('data:,')", 'which has no fetch'],
  ['setTimeout(() => {})', 'which has no setTimeout'],
  ['document.title', 'which has no document'],
  ['new Date()', 'a mod has no clock'],
  ['Date.now()', 'a mod has no clock'],
  ['performance.now()', 'which has no performance'],
  ['Math.random()', 'random'],
  ['Math.sin = () => 0', 'read only'],
  ['Object.prototype.polluted = 1', 'not extensible'],
  ['Array.prototype.push = () => 0', 'read only'],
  ['Object.getPrototypeOf(run).damage = () => 0', 'read only'],
  ['Object.getPrototypeOf(run.random("a")).int = () => 0', 'read only'],
  ['run.hero.hp = 99', 'getter'],
  ['run.floor.document.name = "mine"', 'read only'],
  ['run.damage.constructor("return process")()', 'not a valid constructor'],
])('%s fails with the name of the mod', async (code, message) => {
  const thrown = await runWith(`hooks.runStarted.tap((_, run) => { console.log(${code}); });`).catch(
    (e) => e,
  );
  expect(thrown.message).toMatch(/^nosy failed in runStarted: /);
  expect(thrown.message.replace(/^>.*/m, '')).toContain(message);
  expect({}.polluted).toBeUndefined();
});

test('the command line shows the TypeScript line, exits 1, and leaves an older output as it was', () => {
  const folder = scratch({
    ...codeMod('nosy', 'hooks.levelGenerated.tap(() => {\n  Date.now();\n});'),
    'level.txt': 'older',
  });
  const { status, stderr } = cryptfall(['generate', '--mod', 'nosy', '--out', 'level.txt'], folder);
  expect(status).toBe(1);
  expect(stderr).toMatch(
    /^error: nosy failed in levelGenerated: .*\n {2}at nosy\/index.ts:4:8\n.*\n> 4 \| {3}Date.now/,
  );
  expect(readFileSync(join(folder, 'level.txt'), 'utf8')).toBe('older');
});

test('a copy of each bundled plugin, in the sandbox, has the same hash and plays the same run', async () => {
  const folder = scratch();
  const { packs } = bundledPacks();
  for (const { root } of packs) cpSync(root, join(folder, root), { recursive: true });
  const based = packs.filter(({ base }) => base);
  const copies = await readPacks({ mods: packs.map(({ root }) => join(folder, root)) });
  const hashes = (all) => Object.fromEntries(all.map(({ manifest, hash }) => [manifest.id, hash]));
  expect(copies.packs.some(({ bundled }) => bundled)).toBe(false);
  expect(hashes(copies.packs)).toEqual(hashes(packs));

  const native = await load();
  const outside = await load({ mods: based.map(({ root }) => join(folder, root)), harden: true });
  expect(outside.stamps).toEqual(native.stamps);
  for (const { id: generator } of native.registries.generators.all) {
    const request = { seed: '3', generator, floors: 1 };
    expect(playtest(outside, request).report).toEqual(playtest(native, request).report);
  }
  const level = native.generate({ seed: 3 });
  for (const { id } of native.registries.exporters.all)
    expect(Buffer.compare(outside.export(level, id), native.export(level, id)), id).toBe(0);
});
