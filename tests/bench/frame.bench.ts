import { readPacks } from '../../core/node/packs.ts';
import { launchChromium } from '../support/chromium.ts';
import { scriptOf } from '../support/studio.ts';
import { type Bench, type Figure, ms, percentile } from './measure.ts';

const MINUTE = 60 * 60;
const TICKS_A_FRAME = 6;

function frameTimes(name: string, times: readonly number[], budget?: number): Figure {
  const [median, slow] = [0.5, 0.99].map((share) => percentile(times, share));
  return {
    name: `script time a frame, ${name}, ms at the 99th percentile`,
    measured: `median ${ms(median)} over ${times.length} frames`,
    ratio: slow,
    target: budget ? { atMost: budget } : undefined,
  };
}

const bench: Bench = async (report) => {
  const browser = await launchChromium();
  try {
    // Script time does not depend on the window's size, and software WebGL's does.
    const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
    await page.setContent('<body style="margin: 0; height: 100vh"></body>');
    await page.addScriptTag({ content: await scriptOf('tests/bench/frame-page.ts', 'bench') });
    const game = await page.evaluateHandle((packs) => window.bench.open(packs), await readPacks({}));
    const devtools = await page.context().newCDPSession(page);

    await game.evaluate((game) => game.fill(false));
    const heaps: number[] = [];
    for (let third = 0; third < 3; third++) {
      await game.evaluate((game, [ticks, step]) => game.play(ticks, step), [5 * MINUTE, TICKS_A_FRAME]);
      await devtools.send('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
      heaps.push((usedSize + backingStorageSize) / 1e6);
    }
    report({
      name: 'heap and buffers after 15 minutes of game time, against 5',
      measured: heaps.map((size) => `${size.toFixed(1)} MB`).join(', '),
      ratio: heaps[2] / heaps[0],
      target: { atMost: 1.1 },
    });
    for (const fill of [true, false]) {
      await game.evaluate((game, fill) => game.fill(fill), fill);
      const how = fill ? '' : ', with no pixel filled';
      const boss = await game.evaluate((game) => game.bossFight());
      report(frameTimes(`boss fight${how}`, boss, fill ? 2 : undefined));
      const crowd = await game.evaluate((game) => game.crowd(400));
      report(frameTimes(`200 enemies, 500 shots and 2,000 particles${how}`, crowd, fill ? 8 : undefined));
    }
  } finally {
    await browser.close();
  }
};

export default bench;
