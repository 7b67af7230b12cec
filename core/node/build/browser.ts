import { copyFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { distPath } from '../paths.ts';

/** Writes a page and its worker. Every address in them is relative, so they work from any folder of any host. */
async function buildPage(sources: string, folder: string): Promise<void> {
  const outdir = distPath(folder);
  rmSync(outdir, { recursive: true, force: true });
  await build({
    entryPoints: { page: `${sources}/page/main.ts`, worker: `${sources}/worker/main.ts` },
    outdir,
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    target: 'es2023',
    logLevel: 'warning',
  });
  copyFileSync(`${sources}/page/index.html`, distPath(folder, 'index.html'));
}

/** The workshop is built apart, so that a player fetches none of it. */
export const buildBrowser = (): Promise<unknown> =>
  Promise.all([buildPage('core/browser', 'browser'), buildPage('sdk/workshop', 'workshop')]);
