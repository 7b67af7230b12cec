import { expect, test } from 'vitest';
import { cryptfall } from '../../../support/cli.ts';
import { faultsIn, loadWith, manifest, pack, patch } from '../../../support/packs.ts';

const mods = (relations: Record<string, string>) =>
  Object.fromEntries(
    Object.entries(relations).map(([id, rest]) => [`${id}/plugin.yaml`, manifest(id, rest)]),
  );
const orderOf = ({ packs }) => packs.filter(({ bundled }) => !bundled).map((one) => one.manifest.id);

test('mods load after the base game and what they build on, and otherwise by id', async () => {
  const game = await loadWith(
    mods({ d: '', c: '', b: 'optional: { d: "*", absent: "*" }', a: 'requires: { c: "^1" }' }),
  );
  expect(orderOf(game)).toEqual(['c', 'a', 'd', 'b']);
  expect(game.packs.slice(0, -4).every(({ bundled }) => bundled)).toBe(true);
});

test('two mods that are optional to each other both load', async () => {
  const game = await loadWith(mods({ a: 'optional: { b: "*" }', b: 'optional: { a: "*" }' }));
  expect([orderOf(game), game.warnings]).toEqual([['b', 'a'], []]);
});

test('a mod loads when its optional one lacks a requirement', async () => {
  const files = {
    ...pack(patch('set: { hp: 1 }', 'enemy/b:yeti'), 'a', 'optional: { b: "*" }'),
    ...mods({ b: 'requires: { snow: "*" }' }),
  };
  const game = await loadWith(files);
  expect(orderOf(game)).toEqual(['a']);
  expect(game.warnings).toMatchObject([
    { severity: 'warning', message: expect.stringMatching(/^b is left out: it needs snow/) },
  ]);
  expect(await faultsIn(files)).toEqual([
    expect.stringMatching(/^b\/plugin.yaml:4:13 error missing-requirement/),
  ]);
});

test('a conflict holds only inside its range', async () => {
  expect(await faultsIn(mods({ a: 'conflicts: { b: "<1" }', b: '' }))).toEqual([]);
});

test('--without undead names every plugin that needs it', () => {
  const { status, stdout, stderr } = cryptfall(['generate', '--without', 'undead']);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(
    'crypt needs undead >=0.1.0, which has been left out. Keep undead, or also go without crypt (--without crypt).',
  );
});

test('a plugin that needs one that cannot load is named too', async () => {
  await expect(loadWith(pack(''), { without: ['undead'] })).rejects.toThrow(
    'frost needs crypt *, which cannot load.',
  );
});

test('--without an unknown plugin offers the nearest', async () => {
  await expect(loadWith({}, { without: ['undaed'] })).rejects.toThrow(
    'there is no plugin "undaed" to go without. Did you mean "undead"?',
  );
});
