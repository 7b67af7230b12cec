import type { Part } from '../../../core/kernel/guard.ts';
import type { Board } from './board.ts';

export const SECONDS_A_LOOK = 0.025;

const MIB = 1024 * 1024;
/** An honest mod is also charged for some of the growth of other threads. */
const MIB_A_THREAD = 64;

export interface Limits {
  /** For one call into a mod. */
  readonly seconds: number;
  /** By which the process may grow while one mod's code is running. */
  readonly mib: number;
}

/** Outside code that has passed a limit. */
export interface Runaway {
  readonly part: Part;
  readonly cause: string;
  /** The `job` on its thread's board. */
  readonly job: number;
}

/** Reads the boards. It counts looks, not the clock, so a process that was suspended is not taken for stuck. */
export class Lookout {
  readonly #limits: Limits;
  /** For each level of each board: the call that was last seen there, and on how many looks. */
  readonly #seen = new Map<Board, { serial: number; looks: number }[]>();
  readonly #grown = new Map<string, number>();
  #peak = process.memoryUsage.rss();

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  watch(board: Board): void {
    this.#seen.set(board, []);
  }

  look(): Runaway | undefined {
    const { seconds, mib } = this.#limits;
    const growth = Math.max(0, process.memoryUsage.rss() - this.#peak);
    this.#peak += growth;
    const running = new Map<string, Runaway>();
    for (const [board, seen] of this.#seen) {
      const { calls, job } = board;
      calls.forEach(({ serial }, level) => {
        seen[level] = { serial, looks: seen[level]?.serial === serial ? seen[level].looks + 1 : 1 };
      });
      // The calls round a loop have lasted as long as it has, and those inside it come and go.
      const stuck = calls.findLast((_, level) => seen[level].looks * SECONDS_A_LOOK >= seconds);
      if (stuck) {
        const cause = `it did not return within ${seconds} s. Look for an endless loop, or raise CRYPTFALL_TIME_LIMIT.`;
        return { part: stuck.part, cause, job };
      }
      const part = calls.at(-1)?.part;
      const cause = `it took more than ${mib} MiB of memory. Look for something that grows without end, or raise CRYPTFALL_MEMORY_LIMIT.`;
      if (part) running.set(part.plugin, { part, cause, job });
    }
    for (const [plugin, runaway] of running) {
      const grown = (this.#grown.get(plugin) ?? 0) + growth;
      this.#grown.set(plugin, grown);
      if (grown > (mib + MIB_A_THREAD * (this.#seen.size - 1)) * MIB) return runaway;
    }
    return undefined;
  }
}
