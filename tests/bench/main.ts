// `npm run bench [NAME...]`: runs each NAME.bench.ts beside this file, or all of them, in its own process.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import type { Bench, Figure } from './measure.ts';

const SUFFIX = '.bench.ts';

function verdict({ ratio, target }: Figure): string {
  if (ratio === undefined) return '';
  const shown = `  [${Number(ratio.toPrecision(3))}`;
  if (!target) return `${shown}]`;
  const [words, met] =
    'atLeast' in target
      ? [`at least ${target.atLeast}`, ratio >= target.atLeast]
      : [`at most ${target.atMost}`, ratio <= target.atMost];
  return `${shown}, target ${words}: ${met ? 'met' : 'MISSED'}]`;
}

const asked = process.argv.slice(2);
if (asked[0] === '--child') {
  const bench: Bench = (await import(`./${asked[1]}${SUFFIX}`)).default;
  await bench((figure) => console.log(`  ${figure.name}: ${figure.measured}${verdict(figure)}`));
} else {
  const all = readdirSync(import.meta.dirname).filter((file) => file.endsWith(SUFFIX));
  console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}`);
  for (const name of asked.length > 0 ? asked : all.map((file) => file.slice(0, -SUFFIX.length))) {
    console.log(name);
    const command = [...process.execArgv, import.meta.filename, '--child', name];
    if (spawnSync(process.execPath, command, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
  }
}
