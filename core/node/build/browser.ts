import { copyFileSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { distPath } from '../paths.ts';

/** By their names in dist/browser/. */
const ENTRY_POINTS = {
  page: 'core/browser/page/main.ts',
  worker: 'core/browser/worker/main.ts',
};

/** Writes the page and its worker. Every address in them is relative, so they work from any folder of any host. */
export async function buildBrowser(): Promise<void> {
  const outdir = distPath('browser');
  rmSync(outdir, { recursive: true, force: true });
  await build({
    entryPoints: ENTRY_POINTS,
    outdir,
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    target: 'es2023',
    logLevel: 'warning',
  });
  copyFileSync('core/browser/page/index.html', distPath('browser', 'index.html'));
}
