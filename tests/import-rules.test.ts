import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from './support/scratch.ts';

const copied = (...paths: string[]) => Object.fromEntries(paths.map((path) => [path, readFileSync(path)]));

test('the import rules fail on each forbidden import, and on no other', () => {
  const cwd = scratch({
    ...copied('.dependency-cruiser.cjs', 'tsconfig.json'),
    'sdk/index.ts': "import '../core/engine/world.ts';",
    'core/engine/world.ts': 'export type World = 1;',
    'plugins/frost/index.ts': "import 'cryptfall/sdk'; import './wisp.ts';",
    'plugins/frost/wisp.ts': 'export {};',
    'plugins/snow/index.ts': "import 'cryptfall/plugins/frost';",
    'core/engine/names-a-plugin.ts': "import '../../plugins/frost/index.ts';",
    'core/kernel/knows-the-engine.ts': "import '../engine/world.ts';",
    'plugins/snow/reaches-core.ts': "import type { World } from '../../core/engine/world.ts';",
    'plugins/snow/reaches-inside.ts': "import '../frost/wisp.ts';",
  });
  const program = resolve('node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const { status, stdout } = spawnSync(process.execPath, [program, 'core', 'plugins', 'sdk'], {
    cwd,
    encoding: 'utf8',
    env: { NO_COLOR: '1' },
  });
  expect(stdout.match(/(?<=error )\S+ \S+/g).sort()).toEqual([
    'core-names-no-plugin: core/engine/names-a-plugin.ts',
    'kernel-stands-alone: core/kernel/knows-the-engine.ts',
    'plugins-use-the-sdk: plugins/snow/reaches-core.ts',
    'plugins-use-the-sdk: plugins/snow/reaches-inside.ts',
  ]);
  expect(status).not.toBe(0);
});
