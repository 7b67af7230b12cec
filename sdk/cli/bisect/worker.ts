// Plays the trials of `cryptfall bisect`, on a thread that can be ended if a mod runs away.
import { parentPort, workerData } from 'node:worker_threads';
import { Game } from '../../../core/engine/game.ts';
import type { Replay } from '../../../core/engine/record/replay.ts';
import type { PackSet } from '../../../core/kernel/packs/pack.ts';
import { gameOptions } from '../../../core/node/load.ts';
import { outsideCode } from '../game.ts';
import { settingsIn } from '../replay.ts';
import { keepWorkerBoard } from '../watchdog/worker-board.ts';
import { play, type Trial, troubleOf, type Verdict } from './trial.ts';

const { set, replay }: { set: PackSet; replay: Replay } = workerData;
const { tracer } = keepWorkerBoard(outsideCode(set.packs));
const options = gameOptions({ harden: true, settings: settingsIn(replay), tracer });

async function judge(trial: Trial): Promise<Verdict> {
  const packs = trial.plugins.map((index) => set.packs[index]);
  try {
    return play(await Game.create({ ...set, packs }, options), replay, trial);
  } catch (error) {
    return { troubles: [troubleOf(error, packs)] };
  }
}

parentPort?.on('message', async (trial: Trial) => {
  const verdict = await judge(trial);
  // A mod's promises come first, as one of them may yet fail or run away.
  setImmediate(() => parentPort?.postMessage(verdict));
});
