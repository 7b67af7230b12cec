import { spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { distPath } from '../../core/node/paths.ts';
import { enemy, KINDS, writeMods } from './big-pack.ts';
import { type Bench, ms, percentile, race } from './measure.ts';
import { nodeProcess } from './process.ts';

const CLI = distPath('cli.js');
const EDITS = 20;

const validating = (mods: string[]) => nodeProcess(CLI, 'validate', ...mods);

/** ajv-cli gets the editor schemas of only the kinds that the pack has, so it compiles nothing in vain. */
function ajvCli(folder: string, mod: string) {
  const content = JSON.parse(readFileSync(distPath('schemas/content.json'), 'utf8'));
  const allOf = content.allOf.filter((choice) => KINDS.includes(choice.if.properties.kind.const));
  const schema = join(folder, 'schema.json');
  writeFileSync(schema, JSON.stringify({ ...content, allOf }));
  const flags = ['--strict=false', '--validate-formats=false', '--all-errors'];
  return nodeProcess(
    'node_modules/ajv-cli/dist/index.js',
    '-s',
    schema,
    '-d',
    `${mod}/content/*.yaml`,
    ...flags,
  );
}

/** From the write of a file to the report that shows it, in a real `--watch` process. Every other edit is a fault. */
async function recheck(mod: string): Promise<number> {
  const child = spawn(process.execPath, [CLI, 'validate', mod, '--watch', '--json']);
  const reports = createInterface(child.stdout)[Symbol.asyncIterator]();
  const times: number[] = [];
  try {
    await reports.next();
    for (let edit = 1; edit <= EDITS; edit++) {
      await setTimeout(100);
      const start = performance.now();
      writeFileSync(join(mod, 'content/504.yaml'), enemy(504, edit % 2 ? -edit : edit));
      while (JSON.parse((await reports.next()).value).diagnostics.length !== edit % 2);
      times.push(performance.now() - start);
    }
  } finally {
    child.kill();
  }
  return Math.max(
    ...[0, 1].map((parity) =>
      percentile(
        times.filter((_, at) => at % 2 === parity),
        0.5,
      ),
    ),
  );
}

const bench: Bench = async (report) => {
  const folder = mkdtempSync(join(tmpdir(), 'cryptfall-'));
  try {
    const [mod] = writeMods(join(folder, 'one'), 1, 1000);
    const [ours, theirs] = race([validating([mod]), ajvCli(folder, mod)], 11, 1);
    report({
      name: 'a cold validate of 1,000 files, against ajv-cli on schemas alone',
      measured: `${ms(ours)} against ${ms(theirs)}`,
      ratio: ours / theirs,
      target: { atMost: 1.5 },
    });
    const again = await recheck(mod);
    report({
      name: '--watch, from saving one file to the report, times as fast as ajv-cli',
      measured: `${ms(again)} against ${ms(theirs)}`,
      ratio: theirs / again,
      target: { atLeast: 10 },
    });
    const mods = writeMods(join(folder, 'many'), 200, 50);
    const [least, tenth, whole] = race(
      [1, 20, 200].map((count) => validating(mods.slice(0, count))),
      3,
    );
    report({
      name: '10,000 files in 200 mods, against a tenth of both: the cost of each further mod',
      measured: `${ms(whole)} against ${ms(tenth)}, and ${ms(least)} for one mod`,
      ratio: (whole - least) / 199 / ((tenth - least) / 19),
      target: { atMost: 1 },
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
};

export default bench;
