import { cpSync, existsSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { TEMPLATES } from '../../../sdk/cli/commands.ts';
import { cryptfall } from '../../support/cli.ts';
import { codeMod } from '../../support/mods.ts';
import { scratch } from '../../support/scratch.ts';

const edit = (path, change) => writeFileSync(path, change(readFileSync(path, 'utf8')));

test('new offers every template', () => {
  expect(TEMPLATES.toSorted()).toEqual(readdirSync('sdk/templates').sort());
});

test("new names the mod after its folder, and never writes over a file or takes a bundled plugin's id", () => {
  const folder = scratch({ 'taken/index.ts': 'mine' });
  expect(cryptfall(['new', 'Frost Café', '--template', 'boss'], folder).status).toBe(0);
  expect(readFileSync(join(folder, 'Frost Café/plugin.yaml'), 'utf8')).toMatch(
    /^id: frost-cafe\nname: Frost Cafe\n/,
  );
  expect(readFileSync(join(folder, 'Frost Café/.cryptfall/content.json'), 'utf8')).toContain('stareTime');
  expect(cryptfall(['new', 'taken', '--template', 'boss'], folder).stderr).toContain(
    'index.ts exists already',
  );
  expect(readdirSync(join(folder, 'taken'))).toEqual(['index.ts']);
  expect(cryptfall(['new', 'hud', '--template', 'hud'], folder).stderr).toContain('has the id "hud" already');
  expect(existsSync(join(folder, 'hud'))).toBe(false);
});

test('a zip has the same bytes from any path, date and line ending, and holds only what the mod uses', () => {
  const folder = scratch({ 'a/notes.txt': 'private', 'a/README.md': 'Read me' });
  cpSync('sdk/templates/boss', join(folder, 'a'), { recursive: true });
  cpSync(join(folder, 'a'), join(folder, 'deep/b'), { recursive: true });
  for (const file of ['plugin.yaml', 'watcher.yaml', 'watcher.ts', 'watcher.schema.yaml']) {
    edit(join(folder, 'deep/b', file), (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`);
    utimesSync(join(folder, 'deep/b', file), 0, 0);
  }
  expect(cryptfall(['pack', 'a'], folder).stdout).toBe('my-mod-0.1.0.zip\n');
  cryptfall(['pack', '.', '--out', '../../b.zip'], join(folder, 'deep/b'));
  const zip = readFileSync(join(folder, 'my-mod-0.1.0.zip'));
  expect(Buffer.compare(zip, readFileSync(join(folder, 'b.zip')))).toBe(0);
  expect(Object.keys(unzipSync(zip)).join(' ')).toBe(
    'README.md art.yaml bundle.js bundle.js.map plugin.yaml watcher.schema.yaml watcher.yaml',
  );
  expect(cryptfall(['list', 'bossAis', '--mod', 'b.zip'], folder).stdout).toContain('my-mod:watcher');
});

test('pack refuses a mod with faults, and keeps the older zip', () => {
  const folder = scratch({ ...codeMod('broken', 'let let;'), 'out.zip': 'older' });
  const { status, stderr } = cryptfall(['pack', 'broken', '--out', 'out.zip'], folder);
  expect([status, stderr]).toEqual([1, expect.stringContaining('broken/index.ts:3:')]);
  expect(readFileSync(join(folder, 'out.zip'), 'utf8')).toBe('older');
});

test('test finds a fault in an enemy that no encounter holds, and in a widget', () => {
  const folder = scratch();
  for (const name of ['enemy', 'hud'])
    cpSync(`sdk/templates/${name}`, join(folder, name), { recursive: true });
  rmSync(join(folder, 'enemy/leaper.test.ts'));
  edit(join(folder, 'enemy/slime.yaml'), (text) => text.replace('grade: easy\n', ''));
  edit(join(folder, 'enemy/leaper.ts'), (text) =>
    text.replace('self.moveToward(hero)', 'self.moveToward(hero.at)'),
  );
  const enemy = cryptfall(['test', 'enemy', '--seeds', '1'], folder);
  expect(enemy.status).toBe(1);
  expect(enemy.stdout).toMatch(/FAIL +duel +my-mod failed in enemyAis: .*\n +at enemy\/leaper.ts:8:/);

  edit(join(folder, 'hud/index.ts'), (text) => text.replace("'#ffb545'", "'orange'"));
  const { stdout } = cryptfall(['test', 'hud', '--seeds', '1'], folder);
  expect(stdout).toMatch(/FAIL +playtest +my-mod failed in hudWidgets: to draw, color must be/);
  expect(stdout).toMatch(/FAIL +tests .*at index.ts:\d+/s);
});

test('test forces a rare, deep encounter in, and its replay command works', () => {
  const body =
    "hooks.waveSpawned.tap(({ enemies }) => { if (enemies.length === 11) throw new Error('met'); });";
  const folder = scratch({
    ...codeMod('rare', body, {
      manifest: 'requires: { encounters: "*", undead: "*" }\ncontent: [fight.yaml]',
    }),
    'rare/fight.yaml':
      '{ kind: encounter, id: mob, grade: easy, weight: 0.05, from: 9, waves: [{ enemies: [{ enemy: "undead:skeleton", count: 11 }] }] }',
  });
  const { stdout } = cryptfall(['test', 'rare', '--seeds', '1'], folder);
  const [, command] = /cryptfall (replay .*)/.exec(stdout);
  expect(cryptfall(command.split(' '), folder).stderr).toContain('rare failed in waveSpawned: met');
});

test('test catches state kept in a module variable', () => {
  const body = 'let runs = 0; hooks.runStarted.tap((_, run) => void run.addGold(++runs));';
  const { stdout } = cryptfall(['test', 'forgetful', '--seeds', '1'], scratch(codeMod('forgetful', body)));
  expect(stdout).toContain('went another way when it was played back');
});

test('a failed assertion is shown at its own line and column', () => {
  const folder = scratch({
    ...codeMod('plain', ''),
    'plain/a.test.ts': `import { scenario } from 'cryptfall/testing';\nimport { expect } from 'vitest';\nscenario('sums', () => {\n  expect(1).toBe(2);\n});\n`,
  });
  expect(cryptfall(['test', 'plain', '--seeds', '1'], folder).stdout).toContain('a.test.ts:4:13');
});
