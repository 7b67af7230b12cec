import type { BrowserContext, Page } from 'playwright-core';
import type { Inspection } from '../../core/browser/protocol.ts';
import type { Studio } from '../../sdk/workshop/page/studio.ts';

declare const workshop: Studio;

/** The workshop in a tab, with the game paused: time passes only in `step`. */
export class WorkshopTab {
  /** Uncaught errors. */
  readonly errors: string[] = [];

  private constructor(readonly page: Page) {
    page.on('pageerror', (error) => this.errors.push(error.message));
  }

  /** `url` may end in a panel's address, such as `#play?enemy=slime`. */
  static async open(context: BrowserContext, url: string): Promise<WorkshopTab> {
    const tab = new WorkshopTab(await context.newPage());
    await tab.page.goto(url);
    await tab.page.evaluate(() => workshop.player.pause());
    await tab.page.waitForFunction(() => workshop.version > 0);
    return tab;
  }

  /** Does something that changes the mod's files, and waits until the page has taken them in. */
  async reloadedBy(change: () => unknown): Promise<void> {
    const before = await this.page.evaluate(() => workshop.version);
    await change();
    await this.page.waitForFunction((before) => workshop.version > before, before);
  }

  step(ticks = 1): Promise<void> {
    return this.page.evaluate((ticks) => workshop.player.step(ticks), ticks);
  }

  async run(): Promise<NonNullable<Inspection['run']>> {
    const run = await this.page.evaluate(async () => (await workshop.mount?.inspect())?.run);
    if (!run) throw new Error('no run is being played');
    return run;
  }

  /** Where the middle of one of the room editor's tiles is in the window. */
  placeOf(x: number, y: number): Promise<[number, number]> {
    return this.page.locator('.canvas svg').evaluate(
      (svg: SVGSVGElement, [x, y]): [number, number] => {
        const point = new DOMPoint(x + 0.5, y + 0.5).matrixTransform(svg.getScreenCTM() ?? undefined);
        return [point.x, point.y];
      },
      [x, y],
    );
  }

  /** Drags through tiles of the room editor. */
  async drag(...tiles: [x: number, y: number][]): Promise<void> {
    const { mouse } = this.page;
    for (const [index, tile] of tiles.entries()) {
      await mouse.move(...(await this.placeOf(...tile)));
      if (index === 0) await mouse.down();
    }
    await mouse.up();
  }
}
