import type { Worker } from 'node:worker_threads';
import type { Replay } from '../../../core/engine/record/replay.ts';
import type { Fault } from '../../../core/kernel/guard.ts';
import type { PackSet } from '../../../core/kernel/packs/pack.ts';
import { Watchdog } from '../watchdog/watchdog.ts';
import { type Trial, troubleOf, type Verdict } from './trial.ts';

/** Holds trials one at a time, on a thread that is replaced whenever a mod runs away with it. */
export class Court {
  readonly #data: { set: PackSet; replay: Replay };
  #sitting: { watchdog: Watchdog; worker: Worker } | undefined;

  constructor(set: PackSet, replay: Replay) {
    this.#data = { set, replay };
  }

  hear(trial: Trial): Promise<Verdict> {
    this.#sitting ??= this.#open();
    const { watchdog, worker } = this.#sitting;
    return new Promise((resolve) => {
      watchdog.onAlarm = async (fault: Fault) => {
        await this.close();
        resolve({ troubles: [troubleOf(fault, this.#data.set.packs)] });
      };
      worker.once('message', resolve).postMessage(trial);
    });
  }

  async close(): Promise<void> {
    const sitting = this.#sitting;
    this.#sitting = undefined;
    await Promise.all([sitting?.worker.terminate(), sitting?.watchdog.dismiss()]);
  }

  #open(): { watchdog: Watchdog; worker: Worker } {
    const watchdog = new Watchdog(() => {});
    return { watchdog, worker: watchdog.startWorker('bisect-worker.js', this.#data) };
  }
}
