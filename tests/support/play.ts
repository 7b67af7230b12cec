import { decode } from 'fast-png';
import type { Browser, BrowserContext, Page } from 'playwright-core';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import type { Mount } from '../../core/browser/page/mount.ts';
import type { Command, Inspection } from '../../core/browser/protocol.ts';
import { readPacks, type Selection } from '../../core/node/packs.ts';
import { type LocalServer, serveLocally } from '../../core/node/server.ts';
import { catalogueOf, gameFiles } from '../../core/node/site.ts';
import { launchChromium } from './chromium.ts';

declare const cryptfall: Promise<Mount>;

/** One Chromium for all the tests of a file. */
export function useChromium(): () => Browser {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());
  return () => browser;
}

/** Serves the built game, as `cryptfall play` does. */
async function serveGame(selection: Selection = {}): Promise<LocalServer> {
  const catalogue = catalogueOf(await readPacks(selection), selection.without ?? []);
  return serveLocally(
    gameFiles(() => catalogue),
    0,
  );
}

/** The game in a tab, with its clock held: time passes only in `step` and `press`. */
export class GameTab {
  /** Uncaught errors, and errors on the console. */
  readonly errors: string[] = [];

  private constructor(readonly page: Page) {
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  static async open(context: BrowserContext, url: string, query = 'held'): Promise<GameTab> {
    const tab = new GameTab(await context.newPage());
    await tab.page.goto(`${url}?${query}`);
    await tab.inspect();
    return tab;
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.inspect();
  }

  step(ticks = 1): Promise<void> {
    return this.page.evaluate(async (ticks) => (await cryptfall).step(ticks), ticks);
  }

  /** Taps keys one after another, with a tick for each and one to see what it did. */
  async press(...keys: string[]): Promise<void> {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.step();
    }
    await this.step();
  }

  /** Such as `{ type: 'newRun', setup: { seed: '7' } }` or `{ type: 'jumpTo', room: 3 }`. */
  command(command: Command): Promise<void> {
    return this.page.evaluate(async (command) => (await cryptfall).command(command), command);
  }

  inspect(): Promise<Inspection | undefined> {
    return this.page.evaluate(async () => (await cryptfall).inspect());
  }

  async state() {
    const run = (await this.inspect())?.run;
    if (!run) throw new Error('no run is under way');
    return run.state;
  }

  /** Drops a file on the game. */
  async drop(name: string, contents: string | Uint8Array): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      ({ name, bytes }) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      { name, bytes: [...Buffer.from(contents)] },
    );
    await this.page.dispatchEvent('.cryptfall-stage', 'drop', { dataTransfer });
  }

  /** Waits for a notice, and gives the text of all that show. */
  async notices(): Promise<string> {
    await this.page.getByRole('alert').first().waitFor();
    return this.page.locator('.cryptfall-notices').innerText();
  }

  /** Reads a record of the game's database, after writing it if there is a `value`. */
  record(key: string, value?: object): Promise<unknown> {
    const use = ({ key, value }: { key: string; value?: object }) =>
      new Promise((resolve) => {
        const opening = indexedDB.open(`cryptfall:${location.pathname}`);
        opening.onsuccess = () => {
          const store = opening.result.transaction('records', 'readwrite').objectStore('records');
          if (value) store.put(value, key);
          const reading = store.get(key);
          store.transaction.oncomplete = () => resolve(reading.result);
        };
      });
    return this.page.evaluate(use, { key, value });
  }

  /** Every colour in a part of the window, as rrggbb. */
  async colorsIn(clip: { x: number; y: number; width: number; height: number }): Promise<Set<string>> {
    const { data, channels } = decode(await this.page.screenshot({ clip }));
    const colorAt = (at: number) => Buffer.from(data.slice(at, at + 3)).toString('hex');
    return new Set(Array.from({ length: data.length / channels }, (_, pixel) => colorAt(pixel * channels)));
  }

  async screenshot(path: string): Promise<void> {
    await this.page.screenshot({ path });
  }
}

interface Visit extends Selection {
  /** Starts a run at once. Without it, the game opens at its title. */
  readonly seed?: string;
  /** What follows the `?` of the address; `held` unless given. */
  readonly query?: string;
  /** Runs before the page's own scripts. */
  readonly script?: string;
  readonly viewport?: { width: number; height: number };
}

/** Opens the game with empty storage, until the test ends. */
export async function visit(browser: Browser, options: Visit = {}): Promise<GameTab> {
  const { seed, viewport = { width: 640, height: 360 } } = options;
  const server = await serveGame(options);
  const context = await browser.newContext({ viewport });
  onTestFinished(async () => {
    await context.close();
    await server.close();
  });
  if (options.script) await context.addInitScript(options.script);
  const tab = await GameTab.open(context, server.url, options.query);
  if (seed !== undefined) await tab.command({ type: 'newRun', setup: { seed } });
  return tab;
}
