import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pngPixels } from '../../core/engine/art/png.ts';
import { cryptfall } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';

test.each(['room-graph', 'caves', 'seed-growth'])('Tiled keeps and draws a %s map', (generator) => {
  const cwd = scratch();
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen', HOME: cwd, XDG_RUNTIME_DIR: cwd };
  const run = (program, ...args) => execFileSync(program, args, { cwd, env, stdio: 'pipe' });
  const read = (file) => readFileSync(join(cwd, file));
  for (const out of ['map.tmj', 'map.png']) {
    expect(cryptfall(['generate', '--generator', generator, '--seed', '4', '--out', out], cwd).status).toBe(
      0,
    );
  }

  run('tiled', '--export-map', 'tmx', 'map.tmj', 'there.tmx');
  run('tiled', '--export-map', 'json', 'there.tmx', 'back.tmj');
  const [ours, back] = ['map.tmj', 'back.tmj'].map((file) => JSON.parse(read(file).toString()));
  const filled = back.layers.filter(({ data, objects }) => data?.some(Boolean) || objects?.length);
  expect(filled.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['floor', 'wall', 'rooms', 'doors', 'markers']),
  );
  expect(back).toMatchObject(ours);

  // Tiled exits 0 even when it draws nothing, so the pixels are the test. It rounds shadows its own way.
  run('tmxrasterizer', '--no-smoothing', 'there.tmx', 'drawn.png');
  const [expected, drawn] = ['map.png', 'drawn.png'].map((file) => pngPixels(read(file)));
  expect([drawn.width, drawn.height]).toEqual([expected.width, expected.height]);
  const worst = expected.data.reduce(
    (most, value, at) => Math.max(most, Math.abs(value - drawn.data[at])),
    0,
  );
  expect(worst).toBeLessThanOrEqual(2);
});
