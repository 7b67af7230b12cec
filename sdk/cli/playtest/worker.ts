// One more core for `cryptfall playtest`.
import { parentPort, workerData } from 'node:worker_threads';
import { load } from '../../../core/node/load.ts';
import { playShare } from './share.ts';

const game = await load({ ...workerData.selection, harden: true });
await playShare(game, workerData.batch, (played) => parentPort?.postMessage(played));
