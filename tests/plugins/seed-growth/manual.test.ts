import { load } from 'cryptfall';
import * as sdk from 'cryptfall/sdk';
import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import { cryptfall } from '../../support/cli.ts';
import { examplesIn } from '../../support/manual.ts';
import { scratch } from '../../support/scratch.ts';

const example = (language) => examplesIn('seed-growth.md', language)[0].trimEnd();

test.each(example('sh').split('\n'))('%s draws a level', (command) => {
  const { status, stdout } = cryptfall(command.split(' ').slice(1));
  expect(status).toBe(0);
  expect(stdout).toContain('>');
});

test('the floor document switches generator from floor 3 on', async () => {
  const pack = scratch({
    'plugin.yaml':
      '{ id: deep, version: 1.0.0, api: 1, requires: { crypt: "*", seed-growth: "*" }, content: [floor.yaml] }',
    'floor.yaml': example('yaml'),
  });
  const game = await load({ mods: [pack] });
  expect(game.generate({ floor: 2 }).generator).toBe('room-graph:room-graph');
  expect(game.generate({ floor: 3 })).toMatchObject({ generator: 'seed-growth:seed-growth', width: 96 });
});

test('the router example joins its rooms with one turn', () => {
  const { code } = transformSync(example('ts'), { loader: 'ts', format: 'cjs' });
  const { level, route } = new Function('require', `${code}; return { level, route };`)(() => sdk);
  expect(route.turns).toBe(1);
  expect(sdk.findRegions(level, (cell) => level.tiles[cell] >= sdk.Tile.Floor).regions).toHaveLength(1);
});
