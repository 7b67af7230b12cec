import { workerData } from 'node:worker_threads';
import type { Tracer } from '../../../core/kernel/guard.ts';
import { Board, BoardKeeper } from './board.ts';

/** In a thread that a watchdog started: its board, and the tracer that keeps it. */
export function keepWorkerBoard(outside: readonly string[]): { board: Board; tracer: Tracer } {
  const board = new Board(workerData.board);
  const tracer = new BoardKeeper(board, outside, (fault) => {
    throw fault;
  });
  return { board, tracer };
}
