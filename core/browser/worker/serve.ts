import type { EngineEvent, FromWorker, ToWorker } from '../protocol.ts';
import { Beacon } from './beacon.ts';
import type { Engine } from './engine.ts';

const post = (message: FromWorker): void => postMessage(message);

/** Has an engine of this class answer the page's calls, one at a time. */
export function serve(Kind: new (post: (event: EngineEvent) => void, beacon: Beacon) => Engine): void {
  const beacon = new Beacon((part) => post({ type: 'running', part }));
  const engine = new Kind(post, beacon);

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
}
