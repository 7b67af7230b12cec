import { setImmediate } from 'node:timers/promises';
import { type PlaytestRequest, playtest, type RunReport } from '../../../core/engine/bot/playtest.ts';
import type { Game } from '../../../core/engine/game.ts';
import { writeReplay } from '../../../core/engine/record/replay.ts';
import type { PluginTime } from '../../../core/kernel/profiler.ts';
import type { FaultSource } from '../faults.ts';
import type { Board } from '../watchdog/board.ts';
import { startProfile } from './profile.ts';

/** The runs of one playtest. Each thread takes the next seed by counting up `taken`, which they share. */
export interface Batch {
  readonly seeds: readonly string[];
  readonly request: Omit<PlaytestRequest, 'seed'>;
  readonly taken: Int32Array;
  readonly profile?: boolean;
}

export interface Played {
  readonly index: number;
  readonly report: RunReport;
  /** Of a stuck or crashed run. */
  readonly replay?: string;
  readonly source?: FaultSource;
  readonly times?: readonly PluginTime[];
}

/** `board` is the thread's own, if a watchdog reads one. */
export async function playShare(
  game: Game,
  { seeds, request, taken, profile }: Batch,
  onPlayed: (played: Played) => void,
  board?: Board,
): Promise<void> {
  const profiler = profile ? startProfile(game.guard) : undefined;
  for (let index = Atomics.add(taken, 0, 1); index < seeds.length; index = Atomics.add(taken, 0, 1)) {
    if (board) board.job = index;
    const { report, replay, error } = playtest(game, { ...request, seed: seeds[index] });
    onPlayed({
      index,
      report,
      replay: report.trouble === undefined ? undefined : writeReplay(replay),
      source: error && (await import('../faults.ts')).faultSource(error, game.packs),
      times: profiler?.take(),
    });
    await setImmediate();
  }
}
