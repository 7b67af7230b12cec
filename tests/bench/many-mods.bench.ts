import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { distPath } from '../../core/node/paths.ts';
import { enemy } from './big-pack.ts';
import { type Bench, ms, race } from './measure.ts';
import { nodeProcess } from './process.ts';

const MODS = 100;

/** Every mod has code and an enemy. None changes a run, so the bot has the same work with and without them. */
const TAPS = [
  'hooks.tick.tap((_, run) => { if (run.sealed) run.slot(fresh).count++; });',
  'hooks.damage.tap(({ amount }) => amount);',
  'hooks.enemyKilled.tap((_, run) => { run.slot(fresh).count += run.random("luck").int(0, 3); });',
  'hooks.roomEntered.tap(({ first }, run) => { if (first) run.slot(fresh).count++; });',
];

function writeMod(folder: string, number: number): string {
  const mod = join(folder, `mod-${number}`);
  const files = {
    'plugin.yaml': `id: mod-${number}\nversion: 1.0.0\napi: 1\nmain: index.ts\nrequires: { undead: "*" }\ncontent: [enemy.yaml]\n`,
    'enemy.yaml': enemy(number),
    'index.ts': `import { definePlugin } from 'cryptfall/sdk';
      const fresh = () => ({ count: ${number} });
      export default definePlugin(({ hooks }) => { ${TAPS[number % TAPS.length]} });`,
  };
  mkdirSync(mod);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(mod, name), text);
  return mod;
}

const bench: Bench = (report) => {
  const folder = mkdtempSync(join(tmpdir(), 'cryptfall-'));
  try {
    const mods = Array.from({ length: MODS }, (_, number) => ['--mod', writeMod(folder, number)]).flat();
    for (const [seeds, floors] of [
      ['1..20', '1'],
      ['1..100', '3'],
    ]) {
      const command = [distPath('cli.js'), 'playtest', '--seeds', seeds, '--floors', floors];
      const [loaded, bare] = race([nodeProcess(...command, ...mods), nodeProcess(...command)], 3);
      report({
        name: `playtest --seeds ${seeds} --floors ${floors} with ${MODS} TypeScript mods, a quarter of them on every tick`,
        measured: `${ms(loaded)} against ${ms(bare)}`,
        ratio: loaded / bare,
        target: { atMost: 2 },
      });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
};

export default bench;
