import type { Fault, Tracer } from '../../../core/kernel/guard.ts';
import type { Pack } from '../../../core/kernel/packs/pack.ts';
import { faultText } from '../faults.ts';
import { note } from '../terminal.ts';
import { type Board, BoardKeeper } from './board.ts';
import { giveUp, Watchdog } from './watchdog.ts';

export interface Watch {
  readonly watchdog: Watchdog;
  readonly board: Board;
  readonly tracer: Tracer;
}

/** Puts the main thread under a watchdog. A mod that runs away is named, and the process exits 1. */
export function watchMainThread(packs: readonly Pack[], outside: readonly string[], end = giveUp): Watch {
  const stop = (fault: Fault): never => {
    note(`error: ${faultText(fault, packs)}`);
    return end();
  };
  const watchdog = new Watchdog(stop);
  const board = watchdog.newBoard();
  const tracer = new BoardKeeper(board, outside, (fault) => watchdog.onAlarm(fault, board.job));
  return { watchdog, board, tracer };
}
