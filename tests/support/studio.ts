import { build } from 'esbuild';
import { decode } from 'fast-png';
import type { Browser } from 'playwright-core';
import { gatherArt } from '../../core/engine/art/art.ts';
import type { Scene } from '../../core/engine/scene/scene.ts';
import type { Content } from '../../core/kernel/content.ts';

const PAGE = '<body style="margin: 0; height: 100vh; background: #0b0a12"></body>';

/** A module of the project, as a script that puts its exports in a global. */
export async function scriptOf(entry: string, globalName: string): Promise<string> {
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, write: false, globalName });
  return outputFiles[0].text;
}

/** A page with nothing but a `View`, which draws only when it is given scenes. */
export async function openStudio(browser: Browser, content: Content, width = 1280, height = 720) {
  const page = await browser.newPage({ viewport: { width, height } });
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.setContent(PAGE);
  await page.addScriptTag({ content: await scriptOf('core/browser/view/view.ts', 'views') });
  const view = await page.evaluateHandle(
    (art) => window.views.View.create(document.body, art),
    gatherArt(content),
  );
  return {
    page,
    view,
    errors,
    show: (scenes: readonly Scene[]) =>
      view.evaluate((view, scenes) => {
        for (const scene of scenes) view.draw(scene);
      }, scenes),
    /** Gives the colour of a display pixel, as #rrggbb. */
    async look(): Promise<(x: number, y: number) => string> {
      const png = decode(await page.screenshot());
      return (x, y) => {
        const at = (y * png.width + x) * png.channels;
        return `#${Buffer.from(png.data.slice(at, at + 3)).toString('hex')}`;
      };
    },
  };
}
