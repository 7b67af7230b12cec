import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { distPath } from '../paths.ts';

/** By their names in dist/. They share chunks, so each class exists once. */
const ENTRY_POINTS = {
  'bisect-worker': 'sdk/cli/bisect/worker.ts',
  cli: 'sdk/cli/main.ts',
  index: 'core/node/index.ts',
  'playtest-worker': 'sdk/cli/playtest/worker.ts',
  'run-vitest': 'sdk/cli/test/run-vitest.ts',
  sdk: 'sdk/index.ts',
  testing: 'sdk/testing/index.ts',
  watchdog: 'sdk/cli/watchdog/thread.ts',
};

/** Libraries that commands wait for at start-up. As part of a chunk they load several times as fast. */
const INLINED = [
  'ajv',
  'commander',
  'fast-png',
  'fflate',
  'flatqueue',
  'js-yaml',
  'picocolors',
  'semver',
  'tapable',
  'yaml',
];

const REQUIRE = `import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);`;

export async function buildPrograms(): Promise<void> {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  rmSync(distPath('chunks'), { recursive: true, force: true });
  await build({
    entryPoints: ENTRY_POINTS,
    outdir: distPath(),
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    external: [
      'vitest',
      'typescript',
      ...Object.keys(dependencies).filter((name) => !INLINED.includes(name)),
    ],
    // The same parser as modules, without a look at process.env for every token.
    alias: { yaml: './node_modules/yaml/browser/index.js' },
    banner: { js: REQUIRE },
    logLevel: 'warning',
  });
  chmodSync(distPath('cli.js'), 0o755);
}
