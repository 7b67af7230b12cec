// Runs the tests in the current folder against this very package, wherever the mod lies.
import { existsSync, realpathSync } from 'node:fs';
import { sep } from 'node:path';
import { startVitest } from 'vitest/node';
import { distPath } from '../../../core/node/paths.ts';

const ENTRY_POINTS = { cryptfall: 'index.js', 'cryptfall/sdk': 'sdk.js', 'cryptfall/testing': 'testing.js' };

const alias = Object.entries(ENTRY_POINTS).map(([name, file]) => ({
  find: new RegExp(`^${name}$`),
  replacement: distPath(file),
}));
const dist = realpathSync(distPath()).replaceAll(sep, '/');
const built = new RegExp(`${dist.replace(/[^\w/]/g, '\\$&')}/`);
const config =
  ['ts', 'mts', 'js', 'mjs'].map((ending) => `vitest.config.${ending}`).find(existsSync) ?? false;

await startVitest(
  'test',
  [],
  {
    run: true,
    root: '.',
    config,
    passWithNoTests: true,
    server: { deps: { external: [built] } },
    ...(!config && { testTimeout: 60_000 }),
  },
  { resolve: { alias }, cacheDir: '.cryptfall/vite' },
);
