// The watchdog's own thread. It ends after its first alarm.
import { Session } from 'node:inspector';
import { parentPort, workerData } from 'node:worker_threads';
import { Board } from './board.ts';
import { Lookout, SECONDS_A_LOOK } from './lookout.ts';

const lookout = new Lookout(workerData.limits);
parentPort?.on('message', (memory) => lookout.watch(new Board(memory)));

const looking = setInterval(() => {
  const runaway = lookout.look();
  if (!runaway) return;
  clearInterval(looking);
  // A message would wait for the loop to end. An inspector session, which opens no port, breaks into it.
  const session = new Session();
  session.connectToMainThread();
  const expression = `process.emit(${JSON.stringify(workerData.alarm)}, ${JSON.stringify(runaway)})`;
  session.post('Runtime.evaluate', { expression });
  session.disconnect();
}, 1000 * SECONDS_A_LOOK);
