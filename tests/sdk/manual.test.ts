import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { cryptfall } from '../support/cli.ts';
import { commandsIn, examplesIn, filesIn, pageText } from '../support/manual.ts';
import { codeMod } from '../support/mods.ts';
import { faultsIn, pack } from '../support/packs.ts';
import { scratch } from '../support/scratch.ts';

function expectSuccess(args: string[], folder: string) {
  const { status, stdout, stderr } = cryptfall(args, folder);
  expect(status, `${args.join(' ')}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

function write(folder: string, files: Record<string, string>) {
  for (const [path, text] of Object.entries(files)) writeFileSync(join(folder, path), text);
}

test('the tutorial can be followed', { timeout: 180_000 }, () => {
  const folder = scratch();
  const outputs = examplesIn('first-mod.md', 'sh')
    .flatMap((block) => block.trim().split('\n'))
    .map((line) => {
      const [program, ...args] = line.split(' ');
      if (program === 'cryptfall') return expectSuccess(args, folder);
      for (const path of args) rmSync(join(folder, path));
      return write(folder, filesIn('first-mod.md'));
    });
  expect(outputs.join()).toMatch(/watcher passes.*the bot beats swarm:wasp.*swarm:hive.*1 passed/s);
});

test('the recipes are a mod that passes its checks, and the scenario of the testing page', {
  timeout: 180_000,
}, () => {
  const folder = scratch();
  expectSuccess(['new', 'cookbook', '--template', 'rooms'], folder);
  for (const file of ['rooms.yaml', 'rooms.test.ts']) rmSync(join(folder, 'cookbook', file));
  write(folder, { ...filesIn('recipes.md'), 'cookbook/a.test.ts': examplesIn('testing.md', 'ts')[0] });
  expect(expectSuccess(['test', 'cookbook'], folder)).toMatch(/tsc finds no errors.*1 passed/s);
  const census = expectSuccess(
    ['generate', '--mod', 'cookbook', '--generator', 'row', '--format', 'census'],
    folder,
  );
  expect(census).toMatch(/^start\ncombat,undead:skeleton/);
});

test('every hook has a recipe', () => {
  const hooks = [...pageText('reference/hooks.md').matchAll(/^\| `(\w+)` \|/gm)].map(([, name]) => name);
  expect(hooks.length).toBeGreaterThan(30);
  expect(
    hooks.filter((hook) => !pageText('recipes.md').match(`hooks\\.${hook}\\b|emit\\('${hook}'`)),
  ).toEqual([]);
});

test("the sandbox page's script loads a mod with code", () => {
  const folder = scratch({ ...filesIn('sandbox.md'), ...codeMod('frost', '') });
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(resolve('.'), join(folder, 'node_modules/cryptfall'));
  const level = JSON.parse(execFileSync(process.execPath, ['script.mjs'], { cwd: folder, encoding: 'utf8' }));
  expect(level).toMatchObject({ seed: '7', width: 80, height: 50 });
});

test("the playing page's site is written", () => {
  const folder = scratch();
  expectSuccess(commandsIn('playing.md')[0], folder);
  expect(readFileSync(join(folder, 'public/game.json'), 'utf8')).toContain('"cistern"');
});

test('the examples of art are valid', async () => {
  expect(await faultsIn(pack(examplesIn('art.md', 'yaml').join('---\n')))).toEqual([]);
});

test.each(readdirSync('sdk/examples'))('the example %s passes its checks', { timeout: 180_000 }, (name) => {
  const folder = scratch();
  cpSync(join('sdk/examples', name), join(folder, name), { recursive: true });
  expect(expectSuccess(['test', name, '--seeds', '1..2'], folder)).toMatch(/tests +\d+ passed/);
});

test('every link leads to a file, and to a heading that it has', () => {
  const pages = readdirSync('docs', { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.md'),
  );
  const anchorsOf = (file: string) =>
    [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = ['README.md', ...pages.map((page) => join('docs', page))].flatMap((page) => {
    const prose = readFileSync(page, 'utf8').replace(/^```.*?^```/gms, '');
    return [...prose.matchAll(/\]\(([\w./-]*)(?:#([\w-]+))?\)/g)].flatMap(([link, path, anchor]) => {
      const file = path ? join(dirname(page), path) : page;
      return existsSync(file) && (!anchor || anchorsOf(file).includes(anchor)) ? [] : `${page}: ${link}`;
    });
  });
  expect(broken).toEqual([]);
});

test("the README's commands work", { timeout: 180_000 }, () => {
  const folder = scratch();
  for (const line of readFileSync('README.md', 'utf8').match(/^cryptfall [^#]+/gm) ?? [])
    expectSuccess(line.trim().split(' ').slice(1), folder);
  expect(readdirSync(folder).sort()).toEqual(
    expect.arrayContaining(['frost-0.1.0.zip', 'hostel.wad', 'level.tmj']),
  );
});
