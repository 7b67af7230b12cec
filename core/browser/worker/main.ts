// The worker's entry point: it runs the engine and every plugin.
import type { FromWorker, ToWorker } from '../protocol.ts';
import { Beacon } from './beacon.ts';
import { Engine } from './engine.ts';

const post = (message: FromWorker): void => postMessage(message);
const beacon = new Beacon((part) => post({ type: 'running', part }));
const engine = new Engine(post, beacon);

async function answer({ method, args }: ToWorker): Promise<void> {
  beacon.reset();
  try {
    post({ type: 'answer', value: await Reflect.apply(engine[method], engine, args) });
  } catch (error) {
    console.error(error);
    post({ type: 'failure', message: error instanceof Error ? error.message : String(error) });
  }
}

let queue = Promise.resolve();
addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  queue = queue.then(() => answer(data));
});
