import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Skill } from '../../../core/engine/bot/bot.ts';
import type { RunReport } from '../../../core/engine/bot/playtest.ts';
import { distPath } from '../../../core/node/paths.ts';
import { writeAtomically } from '../../../core/node/write.ts';
import { loadGame, type SharedOptions, selectionOf } from '../game.ts';
import { note, print, printJson } from '../terminal.ts';
import { type Batch, type Played, playShare } from './share.ts';
import { printSummary } from './summary.ts';

/** A thread takes about as long to start and warm up as this many floors take to play. */
const FLOORS_A_THREAD = 20;

interface Options extends SharedOptions {
  readonly seeds: readonly string[];
  readonly floors: number;
  readonly generator?: string;
  readonly set?: Record<string, unknown>;
  readonly skill: Skill;
  readonly out: string;
  readonly json?: boolean;
}

export default async function playtestCommand(options: Options): Promise<number> {
  const { seeds, floors, generator, set, skill, out } = options;
  const game = await loadGame(options);
  // Options that no seed could meet are refused here, before any thread starts.
  game.generate({ generator, options: set, seed: seeds[0] });
  const request = {
    floors,
    skill,
    generator: generator && game.registries.generators.get(generator).id,
    options: set,
  };
  const batch: Batch = { seeds, request, taken: new Int32Array(new SharedArrayBuffer(4)) };

  const runs: (RunReport & { replay?: string })[] = [];
  const progress = progressMeter(seeds.length);
  const onPlayed = ({ index, report, replay }: Played): void => {
    runs[index] = replay === undefined ? report : { ...report, replay: keepReplay(out, report, replay) };
    progress();
  };
  const threads = Math.min(
    availableParallelism(),
    seeds.length,
    Math.ceil((seeds.length * floors) / FLOORS_A_THREAD),
  );
  const workerData = { batch, selection: selectionOf(options) };
  const workers = Array.from({ length: threads - 1 }, () =>
    new Worker(distPath('playtest-worker.js'), { workerData }).on('message', onPlayed),
  );
  await Promise.all([...workers.map((worker) => once(worker, 'exit')), playShare(game, batch, onPlayed)]);

  const troubled = runs.filter(({ trouble }) => trouble !== undefined);
  if (options.json) printJson({ runs });
  else {
    printSummary(runs, skill);
    for (const { seed, outcome, trouble, replay } of troubled)
      print(`\nSeed ${seed} ${outcome}: ${trouble}\n  ${replay}`);
  }
  return troubled.length > 0 ? 1 : 0;
}

function keepReplay(folder: string, { seed, outcome }: RunReport, replay: string): string {
  const path = join(folder, `${outcome}-${seed.replace(/[^\w-]/g, '_').slice(0, 64)}.replay.json`);
  mkdirSync(folder, { recursive: true });
  writeAtomically(path, replay);
  return path;
}

/** Call it after each run. A terminal sees a running count; a log gets a line every two seconds. */
function progressMeter(total: number): () => void {
  const { stderr } = process;
  let played = 0;
  let spokeAt = performance.now();
  return () => {
    const line = `Played ${++played} of ${total}`;
    if (stderr.isTTY) stderr.write(played < total ? `\r${line}` : '\r\x1b[K');
    else if (performance.now() - spokeAt > 2000) {
      spokeAt = performance.now();
      note(line);
    }
  };
}
