import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'cryptfall';
import * as doom from 'cryptfall/plugins/doom';
import * as hostel from 'cryptfall/plugins/hostel';
import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import { finishLevel } from '../../../core/engine/level/finish.ts';
import { cryptfall } from '../../support/cli.ts';
import { expectSound } from '../../support/doom/checks.ts';
import { readMaps } from '../../support/doom/read-wad.ts';
import { hostelOf } from '../../support/hostel.ts';
import { scratch } from '../../support/scratch.ts';

const page = readFileSync(new URL('../../../docs/hostel.md', import.meta.url), 'utf8');
const example = (language) => page.split(`\`\`\`${language}\n`)[1].split('\n```')[0];

test.each(page.match(/^cryptfall generate .*$/gm))('%s writes its file', (command) => {
  const words = command.split(' ').slice(1);
  const file = join(scratch({}), words.pop());
  expect(cryptfall([...words, file]).status).toBe(0);
  expect(readFileSync(file, 'latin1').slice(0, 4)).toMatch(file.endsWith('wad') ? 'PWAD' : 'PNG');
});

test('the theme furnishes bedrooms with cots', async () => {
  const pack = scratch({
    'plugin.yaml': '{ id: army, version: 1.0.0, api: 1, requires: { hostel: "*" }, content: [theme.yaml] }',
    'theme.yaml': example('yaml'),
  });
  const made = hostelOf(await load({ mods: [pack] }), 7, { theme: 'barracks' });
  const bedroom = made.hostel.rooms.find(({ purpose }) => purpose === 'bedroom');
  expect(bedroom.furniture[0].piece.id).toBe('army:cot');
  expect(readMaps(made.wad)[0].sectors).toContainEqual(
    expect.objectContaining({ floor: 'GRASS2', floorHeight: 16 }),
  );
});

test('the annexe is a sound map and a sound level', async () => {
  const { code } = transformSync(example('ts'), { loader: 'ts', format: 'cjs' });
  const module = { exports: {} };
  new Function('require', 'module', code)((id) => (id.endsWith('doom') ? doom : hostel), module);
  const { wad, level } = module.exports.annexe((await load()).content);
  expectSound(wad, 100);
  const { rooms, links } = finishLevel(level, { generator: 'annexe', seed: '1', floor: 1, tileset: '' });
  expect([rooms.length, links.length]).toEqual([7, 6]);
});
