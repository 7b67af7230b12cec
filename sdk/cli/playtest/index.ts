import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Game } from '../../../core/engine/game.ts';
import { writeReplay } from '../../../core/engine/record/replay.ts';
import type { Fault } from '../../../core/kernel/guard.ts';
import { readPacks } from '../../../core/node/packs.ts';
import { distPath } from '../../../core/node/paths.ts';
import { type SharedOptions, selectionOf, startGame } from '../game.ts';
import { note } from '../terminal.ts';
import { type ReportOptions, Results } from './results.ts';
import { type Batch, type Played, playShare } from './share.ts';

/** A thread takes about as long to start and warm up as this many floors take to play. */
const FLOORS_A_THREAD = 20;
const WORKER = 'playtest-worker.js';

interface Options extends SharedOptions, ReportOptions {
  readonly seeds: readonly string[];
  readonly floors: number;
  readonly generator?: string;
  readonly set?: Record<string, unknown>;
}

export default async function playtestCommand(options: Options): Promise<number> {
  const { seeds, floors, generator, skill, profile } = options;
  const set = await readPacks(selectionOf(options));
  const { game, watch } = await startGame(set);
  // Options that no seed could meet are refused here, before any thread starts.
  game.generate({ generator, options: options.set, seed: seeds[0] });
  const request = {
    floors,
    skill,
    generator: generator && game.registries.generators.get(generator).id,
    options: options.set,
  };
  const batch: Batch = { seeds, request, profile, taken: new Int32Array(new SharedArrayBuffer(4)) };

  const results = new Results(options);
  const progress = progressMeter(seeds.length);
  const onPlayed = (played: Played): void => {
    results.add(played);
    progress();
  };
  if (watch) {
    const { faultSource } = await import('../faults.ts');
    const stop = watch.watchdog.onAlarm;
    watch.watchdog.onAlarm = (fault, index) => {
      results.add({ ...stoppedRun(game, batch, index, fault), source: faultSource(fault, game.packs) });
      results.print();
      stop(fault, index);
    };
  }
  const threads = Math.min(
    availableParallelism(),
    seeds.length,
    Math.ceil((seeds.length * floors) / FLOORS_A_THREAD),
  );
  const workerData = { batch, set };
  const helpers = Array.from({ length: threads - 1 }, () => {
    const worker =
      watch?.watchdog.startWorker(WORKER, workerData) ?? new Worker(distPath(WORKER), { workerData });
    return new Promise((resolve) => worker.on('message', onPlayed).on('exit', resolve));
  });
  await Promise.all([...helpers, playShare(game, batch, onPlayed, watch?.board)]);
  return results.print();
}

/** A run that the watchdog stopped. Its inputs are lost with its thread, but `bisect` needs only its setup. */
function stoppedRun({ stamps }: Game, { seeds, request }: Batch, index: number, fault: Fault): Played {
  const seed = seeds[index];
  const setup = { seed, generator: request.generator, options: request.options };
  const ending = { outcome: 'crashed', hash: '' } as const;
  return {
    index,
    report: { seed, ...ending, floorsCleared: 0, ticks: 0, floors: [], damageBy: {}, trouble: fault.message },
    replay: writeReplay({ setup, plugins: stamps, ...ending, inputs: [] }),
  };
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
