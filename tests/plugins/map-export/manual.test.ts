import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { load } from 'cryptfall';
import { expect, test } from 'vitest';
import { distPath } from '../../../core/node/paths.ts';
import { figuresOf } from '../../../plugins/map-export/figures.ts';
import { cryptfall } from '../../support/cli.ts';
import { commandsIn, examplesIn } from '../../support/manual.ts';
import { scratch } from '../../support/scratch.ts';

test('the commands write their files', () => {
  const cwd = scratch();
  for (const words of commandsIn('exports.md')) expect(cryptfall(words, cwd).status).toBe(0);
  expect(readdirSync(`${cwd}/maps`)).toEqual(['cave.png', 'warren-tiles.png', 'warren.tmj']);
});

test('the script writes its files', () => {
  const library = JSON.stringify(pathToFileURL(distPath('index.js')));
  const cwd = scratch({ 'make.mjs': examplesIn('exports.md', 'js')[0].replace("'cryptfall'", library) });
  execFileSync(process.execPath, ['make.mjs'], { cwd });
  expect(readdirSync(cwd)).toEqual(['level.svg', 'make.mjs', 'warren-tiles.png', 'warren.tmj']);
});

test('the figure stands on every spawn point', async () => {
  const pack = scratch({
    'plugin.yaml':
      '{ id: more, version: 1.0.0, api: 1, requires: { map-export: "*" }, content: [figure.yaml] }',
    'figure.yaml': examplesIn('exports.md', 'yaml')[0],
  });
  const game = await load({ mods: [pack] });
  const level = game.generate();
  const spawns = level.markers.filter(({ type }) => type === 'spawn');
  expect(figuresOf({ ...level, markers: spawns }, game.content)).toHaveLength(spawns.length);
});
