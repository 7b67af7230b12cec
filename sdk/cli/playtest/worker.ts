// One more core for `cryptfall playtest`.
import { parentPort, workerData } from 'node:worker_threads';
import { Game } from '../../../core/engine/game.ts';
import { gameOptions } from '../../../core/node/load.ts';
import { outsideCode } from '../game.ts';
import { playShare } from './share.ts';

const { set, batch, board } = workerData;
const watch = board && (await import('../watchdog/worker-board.ts')).keepWorkerBoard(outsideCode(set.packs));
const game = await Game.create(set, gameOptions({ harden: true, tracer: watch?.tracer }));
await playShare(game, batch, (played) => parentPort?.postMessage(played), watch?.board);
