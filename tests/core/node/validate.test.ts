import { spawn } from 'node:child_process';
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Validator, validate } from 'cryptfall';
import { expect, onTestFinished, test } from 'vitest';
import { assemble } from '../../../core/engine/loading/assemble.ts';
import { PackLoader } from '../../../core/node/packs.ts';
import { CLI, cryptfall } from '../../support/cli.ts';
import { brute, CELL_ROWS, faultsIn, install, manifest, pack, patch, room } from '../../support/packs.ts';

const FROST = {
  'frost/plugin.yaml': manifest('frost', 'requires: { crypt: "*" }\ncontent: [.]'),
  'frost/brute.yaml': brute('hp: 12'),
  'frost/ogre.yaml': 'kind: enemy\nid: ogre\nextends: brute',
  'frost/cell.yaml': room(),
};

/** An open pack, and a way to edit it as a watcher would report. */
async function editing() {
  const { mods } = install(FROST);
  const loader = await PackLoader.open({ mods });
  const edit = (path: string, text?: string) => {
    if (text === undefined) rmSync(`${mods[0]}/${path}`);
    else writeFileSync(`${mods[0]}/${path}`, text);
    loader.sources[0].forget(path);
  };
  return { mods, loader, edit };
}

test('a pack of two files puts its room in floors', () => {
  const { folder } = install(pack(room()));
  const { stdout } = cryptfall(['generate', '--mod', 'frost', '--floor', '20', '--format', 'json'], folder);
  expect(JSON.parse(stdout).rooms.map(({ template }) => template)).toContain('frost:cell');
});

test('a ragged row, an unknown tile, a door off the edge and a misspelt field each have a place, and exit 1', () => {
  const rooms = [
    room(CELL_ROWS.with(1, 'W.0.W')),
    room().replace('1', '?'),
    room().replace('1', 'D'),
    `${room()}wieght: 2`,
  ];
  const { folder } = install(pack(rooms.map((text, at) => text.replace('cell', `cell${at}`)).join('---\n')));
  const places = [
    '6:8 error ragged-row',
    '16:12 error unknown-tile',
    '26:12 error door-off-edge',
    '40:1 error unknown-field',
  ];
  const [checked, generated] = [
    cryptfall(['validate', 'frost'], folder),
    cryptfall(['generate', '--mod', 'frost'], folder),
  ];
  expect([checked.status, generated.status]).toEqual([1, 1]);
  for (const text of [checked.stdout, generated.stderr])
    expect(text.match(/(?<=^frost\/content.yaml:)\S+ error [\w-]+/gm)).toEqual(places);
});

test('--json has the documented fields, and a warning exits 0', () => {
  const { folder } = install({ ...pack('# To do'), 'frost/cell.yaml': room() });
  const { status, stdout } = cryptfall(['validate', 'frost', '--json'], folder);
  const message = 'the manifest does not list this file, so it is not loaded. Add "cell.yaml" to "content".';
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    diagnostics: [
      { severity: 'warning', code: 'unlisted-file', message, file: 'frost/cell.yaml', line: 1, column: 1 },
    ],
  });
});

test("a mod's code is not run", async () => {
  const files = {
    ...pack(room(), 'frost', 'main: index.ts'),
    'frost/index.ts': "throw new Error('it ran');",
  };
  expect(await faultsIn(files)).toEqual([]);
});

test('a mod that leaves no start room is told that floors fail', async () => {
  const files = pack(patch('set: { weight: 0 }', 'room/crypt:start'));
  expect(await faultsIn(files)).toEqual([
    expect.stringMatching(/^frost\/content.yaml:3:1 error floor-fails: floor 1 cannot be generated: .*start/),
  ]);
});

test('checking again after each edit finds what a fresh check does', async () => {
  const { mods, loader, edit } = await editing();
  const validator = new Validator(loader);
  const edits: [string, string | undefined, string[]][] = [
    ['brute.yaml', brute('hp: 0'), ['bad-value']],
    ['cell.yaml', room().replace('1', '?'), ['bad-value', 'unknown-tile']],
    ['brute.yaml', undefined, ['unknown-tile', 'unknown-id']],
    ['brute.yaml', brute('hp: 3'), ['unknown-tile']],
    ['cell.yaml', room(), []],
    ['weak.yaml', patch('add: { hp: -2 }', 'enemy/ogre'), []],
    ['brute.yaml', brute('hp: 2'), ['bad-value']],
    ['weak.yaml', patch('set: { to: 3 }', 'floor/crypt:crypt'), ['floor-fails']],
    ['weak.yaml', undefined, []],
    ['plugin.yaml', manifest('frost', 'content: [.]'), ['undeclared-dependency']],
    ['cell.yaml', room(CELL_ROWS, 'Combat'), ['undeclared-dependency']],
  ];
  expect(await validator.check()).toEqual([]);
  for (const [path, text, codes] of edits) {
    edit(path, text);
    const found = await validator.check();
    expect(found.map(({ code }) => code)).toEqual(codes);
    expect(found).toEqual(await validate({ mods }));
  }
});

test('after an edit, only the entries that it reaches are new objects', async () => {
  const { loader, edit } = await editing();
  const before = assemble(await loader.read());
  const entriesOf = ({ catalog }) => ['enemy', 'room', 'sprite'].flatMap((kind) => catalog.entries(kind).all);
  const known = new Set(entriesOf(before));
  edit('brute.yaml', brute('hp: 20'));
  const changed = entriesOf(assemble(await loader.read(), { previous: before })).filter(
    (entry) => !known.has(entry),
  );
  expect(changed.map(({ id, hp }) => [id, hp])).toEqual([
    ['frost:brute', 20],
    ['frost:ogre', 20],
  ]);
});

test('--watch reports edits, saves by renaming, new folders and removals', async () => {
  const [root] = install(FROST).mods;
  const child = spawn(process.execPath, [CLI, 'validate', '.', '--watch', '--json'], { cwd: root });
  onTestFinished(() => void child.kill());
  const reports = createInterface(child.stdout)[Symbol.asyncIterator]();
  const reported = async (...faults: string[]) => {
    let found: string[];
    do
      found = JSON.parse((await reports.next()).value).diagnostics.map(({ file, code }) => `${file} ${code}`);
    while (String(found) !== String(faults));
    expect(found).toEqual(faults);
  };
  await reported();
  writeFileSync(`${root}/brute.yaml`, brute('hp: lots'));
  await reported('brute.yaml wrong-type');
  writeFileSync(`${root}/.draft`, brute('hp: 0'));
  renameSync(`${root}/.draft`, `${root}/brute.yaml`);
  await reported('brute.yaml bad-value');
  writeFileSync(`${root}/brute.yaml`, brute('hp: 5'));
  await reported();
  mkdirSync(`${root}/more`);
  writeFileSync(`${root}/more/imp.yaml`, 'kind: imp');
  await reported('more/imp.yaml unknown-kind');
  rmSync(`${root}/more`, { recursive: true });
  await reported();
});
