import { randomUUID } from 'node:crypto';
import { closeSync } from 'node:fs';
import { url as debuggerUrl } from 'node:inspector';
import { Worker } from 'node:worker_threads';
import { Fault } from '../../../core/kernel/guard.ts';
import { Refusal } from '../../../core/kernel/refusal.ts';
import { distPath } from '../../../core/node/paths.ts';
import { Board } from './board.ts';
import type { Limits, Runaway } from './lookout.ts';

/** If the mod is running on the main thread, this is called from the very middle of its code. */
type Alarm = (fault: Fault, job: number) => void;

function limit(name: string, usual: number): number {
  const given = process.env[name];
  if (!given) return usual;
  if (Number(given) > 0) return Number(given);
  throw new Refusal(`${name} must be a number above 0, not "${given}".`);
}

/** A thread that watches the others for outside code that loops or allocates without end. It barks once. */
export class Watchdog {
  readonly #thread: Worker;

  constructor(public onAlarm: Alarm) {
    const limits: Limits = {
      seconds: debuggerUrl() ? Number.POSITIVE_INFINITY : limit('CRYPTFALL_TIME_LIMIT', 10),
      mib: limit('CRYPTFALL_MEMORY_LIMIT', 512),
    };
    const alarm = `cryptfall-${randomUUID()}`;
    process.once(alarm, ({ part, cause, job }: Runaway) => {
      // The stack of this error passes through the line that the mod had reached.
      this.onAlarm(new Fault(part, new Error(cause)), job);
    });
    this.#thread = new Worker(distPath('watchdog.js'), { workerData: { limits, alarm }, execArgv: [] });
    this.#thread.unref();
  }

  /** A board for one more thread. Send its `memory` there. */
  newBoard(): Board {
    const board = new Board();
    this.#thread.postMessage(board.memory);
    return board;
  }

  /** Starts one of the programs in dist/ on a thread, which calls `keepWorkerBoard`. */
  startWorker(program: string, data: object): Worker {
    const board = this.newBoard();
    const worker = new Worker(distPath(program), { workerData: { ...data, board: board.memory } });
    return worker.on('error', (error: Partial<Fault>) => {
      if (!error.part) throw error;
      this.onAlarm(new Fault(error.part, error.cause), board.job);
    });
  }

  async dismiss(): Promise<void> {
    await this.#thread.terminate();
  }
}

/** Ends the process from an alarm. */
export function giveUp(): never {
  // Node would add a line about waiting for a debugger, which is the watchdog's session.
  process.once('exit', () => closeSync(process.stderr.fd));
  process.exit(1);
}
