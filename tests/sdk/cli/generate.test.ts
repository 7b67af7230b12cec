import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'cryptfall';
import { expect, test } from 'vitest';
import { cryptfall } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';

const game = await load();
const generate = (line: string, cwd?: string) => cryptfall(['generate', ...line.split(' ')], cwd);
const exported = (request, format) => Buffer.from(game.export(game.generate(request), format));

const floorPack = (options: string) =>
  scratch({
    'plugin.yaml':
      '{ id: deep, version: 1.0.0, api: 1, requires: { crypt: "*", seed-growth: "*" }, content: [floor.yaml] }',
    'floor.yaml': `kind: floor\nid: warren\nextends: crypt:crypt\ngenerator: seed-growth:seed-growth\noptions: ${options}\n`,
  });

test('it prints what the library gives, with --set read by the schema', () => {
  const options = { width: 90, diagonal: true, costs: { turn: 0 }, gap: { least: 2 } };
  const sets = '--set width=90 --set diagonal=true --set costs.turn=0 --set gap={"least":2}';
  expect(generate(`--generator seed-growth --seed moss --floor 2 ${sets}`)).toEqual({
    status: 0,
    stdout: exported({ generator: 'seed-growth', seed: 'moss', floor: 2, options }, 'ascii').toString(),
    stderr: '',
  });
});

test("--set goes on top of a floor's options, field by field, and other generators ignore them", () => {
  const pack = floorPack('{ width: 100, height: 60, boss: { width: 20, height: 14 } }');
  const level = JSON.parse(
    generate('--mod . --format json --set height=70 --set boss.height=15', pack).stdout,
  );
  expect(level).toMatchObject({ generator: 'seed-growth:seed-growth', width: 100, height: 70 });
  expect(level.rooms[0]).toMatchObject({ type: 'boss', width: 20, height: 15 });
  expect(JSON.parse(generate('--mod . --format json --generator caves', pack).stdout).width).toBe(80);
});

test("a fault in a floor's options is shown at its place", () => {
  const { status, stderr } = generate('--mod .', floorPack('{ widht: 100 }'));
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/floor.yaml:5:12 error unknown-field.*"width"/),
  ]);
});

test.each([
  ['--out map.txt', 'ascii'],
  ['--out map', 'ascii'],
  ['--out map.json', 'json'],
  ['--out new/folder/MAP.PNG', 'png'],
  ['--out map.svg', 'svg'],
  ['--out map.dd2vtt', 'vtt'],
  ['--out map.txt --format json', 'json'],
])('%s writes %s', (flags, format) => {
  const cwd = scratch();
  expect(generate(`--generator caves ${flags}`, cwd)).toMatchObject({ status: 0, stdout: '' });
  const written = readFileSync(join(cwd, flags.split(' ')[1]));
  expect(written.equals(exported({ generator: 'caves' }, format))).toBe(true);
});

test('a Tiled map has its image beside it', () => {
  const cwd = scratch();
  generate('--generator caves --out maps/den.tmj', cwd);
  expect(readdirSync(join(cwd, 'maps'))).toEqual(['den-tiles.png', 'den.tmj']);
  expect(JSON.parse(readFileSync(join(cwd, 'maps/den.tmj'), 'utf8')).tilesets[0].image).toBe('den-tiles.png');
});

test.each([
  ['--generator cave', 1, 'Did you mean "caves:caves"?'],
  ['--generator caves --set width=5', 1, '"width" must be at least 48, not 5.'],
  ['--generator seed-growth --set height=5000', 1, '"height" must be at most 4096'],
  ['--generator seed-growth --set width=24 --set height=24', 1, 'do not fit in 24x24 tiles. Set width='],
  ['--generator seed-growth --set costs.trun=1', 1, 'Did you mean "turn"?'],
  ['--set rooms=many', 1, '"rooms" must be a whole number, not "many".'],
  ['--format pgn', 1, 'Did you mean "map-export:png"?'],
  ['--floors 2', 1, 'holds one floor a file'],
  ['--out map.bmp', 1, 'no format has the extension of map.bmp'],
  ['--out .map.tmj', 1, 'Choose a name with no leading dot'],
  ['--out old.txt/map.txt', 1, 'part of its path is a file'],
  ['--set rooms', 2, 'key=value'],
  ['--floor 0', 2, 'from 1 up'],
])('%s is refused, and writes nothing', (flags, status, message) => {
  const cwd = scratch({ 'old.txt': 'kept' });
  const result = generate(`--out old.txt ${flags}`, cwd);
  expect(result).toEqual({ status, stdout: '', stderr: expect.stringContaining(message) });
  expect(result.stderr).not.toMatch(/^\s+at /m);
  expect([readdirSync(cwd), readFileSync(join(cwd, 'old.txt'), 'utf8')]).toEqual([['old.txt'], 'kept']);
});

test('list generators shows each option as --set takes it', () => {
  const { stdout } = cryptfall(['list', 'generators']);
  expect(stdout).toMatch(/^caves:caves +Cellular caves/m);
  expect(stdout).toMatch(/^ {2}rock +0.45 +0.3 to 0.5 +The share/m);
  expect(stdout).toMatch(/^ {2}costs.turn +50 +0 to 10000 +For each/m);
  expect(stdout).toMatch(/^ {2}symmetry +none +none\|horizontal\|vertical\|both /m);
});

test.each([
  ['return;', 'what it returned must be an object, not undefined'],
  ['return Promise.resolve({});', 'a generator cannot be async'],
  ['throw "oops";', 'odd failed in generators: oops'],
  ['new LevelBuilder(9, 9).carve(8, 8);', 'is outside the 9x9 level'],
  ['new LevelBuilder(9, 9).setType(2, "boss");', 'there is no room 2: 0 have been added'],
  ['Math.random();', 'Math.random would break replays'],
])('an outside generator that does `%s` gets a clear message', (body, message) => {
  const mod = scratch({
    'plugin.yaml': '{ id: odd, version: 1.0.0, api: 1, main: index.ts, provides: { generators: [odd] } }',
    'index.ts': `import { LevelBuilder } from 'cryptfall/sdk';
      export default ({ hooks }) => hooks.generators.tap((all) => all.add('odd', { generate() { ${body} } }));`,
  });
  expect(generate('--mod . --generator odd', mod)).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
