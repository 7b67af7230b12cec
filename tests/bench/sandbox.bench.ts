// The bundled plugins in the sandbox against the same plugins run natively. It needs Chromium.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { readPacks } from '../../core/node/packs.ts';
import { launchChromium } from '../support/chromium.ts';
import { scriptOf } from '../support/studio.ts';
import { type Bench, ms, percentile } from './measure.ts';
import { JOBS } from './sandbox-jobs.ts';

const WARM_UP = 8;
const ROUNDS = 15;

/** Calls an export of sandbox-jobs.ts. */
type Call = (name: string, ...args: unknown[]) => Promise<number>;

const bench: Bench = async (report) => {
  const script = await scriptOf('tests/bench/sandbox-jobs.ts', 'jobs');
  const packs = await readPacks({});
  const browser = await launchChromium();
  const threads: Worker[] = [];

  async function inChromium(): Promise<Call> {
    const page = await browser.newPage();
    await page.addScriptTag({ content: script });
    // Playwright's own way of passing values fails once the built-ins are frozen.
    const devtools = await page.context().newCDPSession(page);
    return async (name, ...args) => {
      const expression = `jobs.${name}(...${JSON.stringify(args)})`;
      const { result, exceptionDetails } = await devtools.send('Runtime.evaluate', {
        expression,
        awaitPromise: true,
      });
      if (exceptionDetails) throw new Error(result.description);
      return result.value;
    };
  }

  async function inNode(): Promise<Call> {
    const serve = `const { parentPort } = require('node:worker_threads');
      parentPort.on('message', async ([name, ...args]) => parentPort.postMessage(await jobs[name](...args)));`;
    const thread = new Worker(`${script}\n${serve}`, { eval: true, execArgv: [] });
    threads.push(thread);
    return async (...call) => {
      thread.postMessage(call);
      return (await once(thread, 'message'))[0];
    };
  }

  try {
    for (const [place, start] of Object.entries({ Chromium: inChromium, Node: inNode })) {
      const sides = [await start(), await start()];
      await sides[0]('open', packs, 'all');
      await sides[1]('open', packs);
      for (const job of Object.keys(JOBS)) {
        const times: number[][] = [[], []];
        for (let round = 0; round < WARM_UP + ROUNDS; round++)
          for (const [side, call] of sides.entries()) times[side].push(await call('time', job, round));
        const [sandboxed, native] = times.map((all) => percentile(all.slice(WARM_UP), 0.5));
        report({
          name: `${job} in ${place}, sandboxed against native`,
          measured: `${ms(sandboxed)} against ${ms(native)}`,
          ratio: sandboxed / native,
          target: place === 'Chromium' ? { atMost: 1.5 } : undefined,
        });
      }
    }
  } finally {
    await Promise.all([browser.close(), ...threads.map((thread) => thread.terminate())]);
  }
};

export default bench;
