import { setImmediate } from 'node:timers/promises';
import { type PlaytestRequest, playtest, type RunReport } from '../../../core/engine/bot/playtest.ts';
import { writeReplay } from '../../../core/engine/record/replay.ts';
import type { Runtime } from '../../../core/engine/runtime.ts';

/** The runs of one playtest. Each thread takes the next seed by counting up `taken`, which they share. */
export interface Batch {
  readonly seeds: readonly string[];
  readonly request: Omit<PlaytestRequest, 'seed'>;
  readonly taken: Int32Array;
}

export interface Played {
  readonly index: number;
  readonly report: RunReport;
  /** Of a stuck or crashed run. */
  readonly replay?: string;
}

export async function playShare(
  game: Runtime,
  { seeds, request, taken }: Batch,
  onPlayed: (played: Played) => void,
): Promise<void> {
  for (let index = Atomics.add(taken, 0, 1); index < seeds.length; index = Atomics.add(taken, 0, 1)) {
    const { report, replay } = playtest(game, { ...request, seed: seeds[index] });
    onPlayed({ index, report, replay: report.trouble === undefined ? undefined : writeReplay(replay) });
    await setImmediate();
  }
}
