import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'cryptfall';
import { expect, test } from 'vitest';
import { cryptfall } from '../../support/cli.ts';
import { expectSound } from '../../support/doom/checks.ts';
import { readLumps, readMaps } from '../../support/doom/read-wad.ts';
import { sweepOf } from '../../support/levels.ts';
import { filesIn } from '../../support/manual.ts';
import { scratch } from '../../support/scratch.ts';

const game = await load();

test.each(game.registries.generators.all.map(({ id }) => id))('levels of %s make sound maps', (generator) => {
  for (let seed = 1; seed <= sweepOf(4, 100); seed++) {
    const wad = game.export(game.generate({ generator, seed, floor: 1 + (seed % 4) }), 'wad');
    expectSound(wad, 200);
    expect(readMaps(wad)[0].linedefs.some(({ special }) => special === 11)).toBe(true);
  }
});

test('a level too large for vanilla Doom leaves no file', () => {
  const folder = scratch();
  const large = ['--generator', 'seed-growth', '--set', 'width=600', '--set', 'height=600'];
  const { status, stderr } = cryptfall(['generate', ...large, '--out', 'large.wad'], folder);
  expect([status, readdirSync(folder)]).toEqual([1, []]);
  expect(stderr).toMatch(/past vanilla Doom's limit.*udmf/);
});

test("the manual's commands write their files, and its mod changes things and draws a map", () => {
  const folder = scratch(filesIn('doom.md'));
  for (const command of readFileSync('docs/doom.md', 'utf8').match(/^cryptfall generate .*$/gm) ?? [])
    expect(cryptfall(command.split(' ').slice(1), folder).status, command).toBe(0);
  const wad = (name: string) => readFileSync(join(folder, `${name}.wad`));
  expect(readMaps(wad('crypt')).map(({ name }) => name)).toEqual(['MAP01', 'MAP02', 'MAP03']);
  expect(readLumps(wad('caves'))[1].name).toBe('TEXTMAP');
  expect(readMaps(wad('revenants'))[0].things).toContainEqual(expect.objectContaining({ type: 66 }));
  expect(readMaps(wad('hut'))[0].sectors).toHaveLength(4);
  expectSound(wad('hut'));
});
