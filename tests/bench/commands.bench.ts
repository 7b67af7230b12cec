// Every command, `load()` and the page, on a usual input and on one ten times the size. It needs Chromium.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { load, readPacks } from 'cryptfall';
import { playtest } from '../../core/engine/bot/playtest.ts';
import { writeReplay } from '../../core/engine/record/replay.ts';
import { distPath } from '../../core/node/paths.ts';
import { serveLocally } from '../../core/node/server.ts';
import { catalogueOf, gameFiles } from '../../core/node/site.ts';
import { launchChromium } from '../support/chromium.ts';
import { writeMods } from './big-pack.ts';
import { type Bench, ms, percentile, race } from './measure.ts';
import { nodeProcess } from './process.ts';

const SCALES = [1, 10];
const FILES = 50;

async function timed(job: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < 5; round++) {
    const start = performance.now();
    await job();
    times.push(performance.now() - start);
  }
  return percentile(times, 0.5);
}

const bench: Bench = async (report) => {
  const folder = mkdtempSync(join(tmpdir(), 'cryptfall-'));
  const browser = await launchChromium();
  const show = (name: string, [usual, large]: number[]) =>
    report({ name, measured: `${ms(usual)}, and ten times the input ${ms(large)}` });
  try {
    const game = await load();
    const inputs = SCALES.map((scale) => {
      const [mod] = writeMods(join(folder, `pack-${scale}`), 1, FILES * scale);
      const replay = join(folder, `${scale}.json`);
      writeFileSync(replay, writeReplay(playtest(game, { seed: 'commands', floors: scale }).replay));
      const side = (usual: number) => Math.round(usual * Math.sqrt(scale));
      const size = `--set width=${side(80)} --set height=${side(50)}`;
      return { scale, mod, replay, size, out: join(folder, `out-${scale}`) };
    });
    const commands: Record<string, (input: (typeof inputs)[number]) => string> = {
      generate: ({ scale }) => `generate --seed commands --set rooms=${8 * scale}`,
      'generate caves': ({ size }) => `generate --seed commands --generator caves ${size}`,
      ...Object.fromEntries(
        ['json', 'png', 'svg', 'tiled', 'vtt', 'udmf'].map((format) => [
          `generate seed-growth as ${format}`,
          ({ size, out }) =>
            `generate --seed commands --generator seed-growth ${size} --format ${format} --out ${out}.${format}`,
        ]),
      ),
      'generate hostel as wad': ({ scale, out }) =>
        `generate --generator hostel --floors ${scale} --out ${out}.wad`,
      validate: ({ mod }) => `validate ${mod}`,
      list: ({ mod }) => `list rooms --mod ${mod}`,
      explain: ({ mod }) => `explain enemy/enemy-4 --mod ${mod}`,
      pack: ({ mod, out }) => `pack ${mod} --out ${out}.zip`,
      site: ({ mod, out }) => `site --mod ${mod} --out ${out}`,
      test: ({ mod }) => `test ${mod}`,
      playtest: ({ scale }) => `playtest --seeds 5001..${5000 + 20 * scale}`,
      replay: ({ replay }) => `replay ${replay}`,
    };
    for (const [name, command] of Object.entries(commands)) {
      const jobs = inputs.map((input) => nodeProcess(distPath('cli.js'), ...command(input).split(' ')));
      show(name, race(jobs, 3));
    }

    const [loads, pages, runs]: number[][] = [[], [], []];
    for (const { mod } of inputs) {
      loads.push(await timed(() => load({ mods: [mod] })));
      const catalogue = catalogueOf(await readPacks({ mods: [mod] }), []);
      const server = await serveLocally(
        gameFiles(() => catalogue),
        0,
      );
      const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
      const call = (code: string) => page.evaluate(`cryptfall.then((game) => game.${code}).then(() => 0)`);
      pages.push(await timed(() => page.goto(`${server.url}?held`).then(() => call('step(0)'))));
      runs.push(await timed(() => call("command({ type: 'newRun', setup: {} })")));
      await page.close();
      await server.close();
    }
    show('load() in a warm process', loads);
    show('the page, to its first frame', pages);
    show('a new run, to its first frame', runs);
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
};

export default bench;
