// From saving a file to the frame that shows it, and the heap over many reloads. It needs Chromium.

import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { distPath } from '../../core/node/paths.ts';
import type { Studio } from '../../sdk/workshop/page/studio.ts';
import { launchChromium } from '../support/chromium.ts';
import { WorkshopTab } from '../support/workshop.ts';
import { type Bench, ms, percentile } from './measure.ts';
import { EDITS, type Edit, MOST_EDITS, writeMod } from './workshop-mod.ts';

declare const workshop: Studio;
declare const drawn: { text: string; at: number }[];

const WARM_UP = 3;
const SAVES = 11;
const RELOADS = 200;
/** Compiled code goes on growing for a while after the first reloads. */
const SETTLING_RELOADS = 40;

const TELL_HEAP = 'process.on("message", () => { gc(); process.send(process.memoryUsage().heapUsed); })';

const now = (): number => performance.timeOrigin + performance.now();

/** Has the page note what each frame's HUD says, once the frame has been drawn. */
const WATCH = `{
  const { player } = workshop;
  const watch = player.watch.bind(player);
  globalThis.drawn = [];
  player.watch = (frame) => {
    drawn.push({ text: frame.scene.hud.map(({ text }) => text).join(' '), at: performance.timeOrigin + performance.now() });
    watch(frame);
  };
}`;

type Save = (edit: Edit) => Promise<number>;

/** `save` makes the next edit of a file, and resolves to the milliseconds until it was drawn. */
async function withWorkshop(
  browser: Browser,
  files: number,
  work: (save: Save, measure: () => Promise<Record<string, number>>) => Promise<void>,
) {
  const folder = mkdtempSync(join(tmpdir(), 'cryptfall-'));
  writeMod(folder, files);
  const server = fork(distPath('cli.js'), ['dev', folder, '--no-open', '--port', '0'], {
    execArgv: ['--expose-gc', '--import', `data:text/javascript,${TELL_HEAP}`],
    silent: true,
  });
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  try {
    const url = String((await once(server.stdout, 'data'))[0]).trim();
    for await (const news of (await fetch(`${url}api/events`)).body)
      if (Buffer.from(news).includes('"checked"')) break;
    const tab = await WorkshopTab.open(context, `${url}#play?template=big:cell&enemy=big:slime`);
    await tab.page.evaluate(WATCH);
    const counts = new Map<Edit, number>();
    await work(
      async (edit) => {
        const number = ((counts.get(edit) ?? 0) + 1) % MOST_EDITS;
        const text = edit.text(number);
        let saved = 0;
        counts.set(edit, number);
        await tab.reloadedBy(() => {
          saved = now();
          writeFileSync(join(folder, edit.file), text);
        });
        const frames = await tab.page.evaluate(() => drawn.splice(0));
        const changed = frames.find(({ text }) => text.includes(`${edit.what}=${number} `));
        if (!changed) throw new Error(`no frame showed the edit of ${edit.file}`);
        return changed.at - saved;
      },
      () => heaps(tab.page, server),
    );
  } finally {
    await context.close();
    server.kill();
    rmSync(folder, { recursive: true });
  }
}

/** Bytes in use after collecting garbage, by where they are. */
async function heaps(page: Page, serving: ChildProcess): Promise<Record<string, number>> {
  serving.send('heap');
  const [server] = await once(serving, 'message');
  const { breakdown } = await page.evaluate<{
    breakdown: { bytes: number; attribution: { scope: string }[] }[];
  }>('performance.measureUserAgentSpecificMemory()');
  const bytesOf = (scope: string): number =>
    breakdown.reduce((sum, { bytes, attribution }) => sum + (attribution[0]?.scope === scope ? bytes : 0), 0);
  return { page: bytesOf('Window'), worker: bytesOf('DedicatedWorkerGlobalScope'), server };
}

const bench: Bench = async (report) => {
  const browser = await launchChromium(['--enable-blink-features=ForceEagerMeasureMemory']);
  const timeSaves = async (save: Save, files: number): Promise<void> => {
    for (const edit of EDITS) {
      const times: number[] = [];
      for (let round = 0; round < WARM_UP + SAVES; round++) times.push(await save(edit));
      const [least, median, most] = [0, 0.5, 1].map((share) => percentile(times.slice(WARM_UP), share));
      const limit = edit.file.endsWith('.ts') ? 300 : 100;
      report({
        name: `save to frame, ${edit.what === 'code' ? 'TypeScript' : `${edit.what} YAML`}, mod of ${files} files`,
        measured: `median ${ms(median)} (${ms(least)} to ${ms(most)}) against ${limit} ms`,
        ratio: median / limit,
        target: { atMost: 1 },
      });
    }
  };
  try {
    await withWorkshop(browser, 1000, (save) => timeSaves(save, 1000));
    await withWorkshop(browser, 7, async (save, measure) => {
      await timeSaves(save, 7);
      const reload = async (times: number): Promise<Record<string, number>> => {
        for (let round = 0; round < times; round++) await save(EDITS[round % EDITS.length]);
        return measure();
      };
      const before = await reload(SETTLING_RELOADS);
      const after = await reload(RELOADS);
      for (const place of Object.keys(before)) {
        const [from, to] = [before[place], after[place]].map((bytes) => `${(bytes / 1e6).toFixed(1)} MB`);
        report({
          name: `${place} heap over ${RELOADS} reloads`,
          measured: `${from}, then ${to}`,
          ratio: after[place] / before[place],
          target: { atMost: 1.1 },
        });
      }
    });
  } finally {
    await browser.close();
  }
};

export default bench;
