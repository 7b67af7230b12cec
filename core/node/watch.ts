import { relative, resolve, sep } from 'node:path';
import { watch } from 'chokidar';
import { isClutter } from '../kernel/packs/files.ts';
import type { PackSource } from './source.ts';

/** An editor's save is a few events in a row. */
const SETTLE_MS = 3;

/**
 * Calls `changed` after the files of packs change, never while the last call is still at work. By then the sources
 * have forgotten those files. Resolves, once it is watching, to a function that stops it. `atOnce` makes
 * a first call then, so that no edit falls between that call and the watching.
 */
export async function watchSources(
  sources: readonly PackSource[],
  changed: () => Promise<void>,
  { atOnce = false } = {},
): Promise<() => Promise<void>> {
  let queue = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  const watchers = sources.map((source) => {
    const root = resolve(source.root);
    const inside = (path: string): string[] => relative(root, path).split(sep);
    const ignored = (path: string): boolean => inside(path).some((name) => name !== '..' && isClutter(name));
    const touch = (path: string): void => {
      if (ignored(path)) return;
      source.forget(inside(path).join('/'));
      clearTimeout(timer);
      timer = setTimeout(() => {
        queue = queue.then(changed);
      }, SETTLE_MS);
    };
    // chokidar drops a file's second change within 50 ms, which may be the end of a save. Raw events have it.
    return watch(root, { ignoreInitial: true, followSymlinks: false, atomic: false, ignored })
      .on('all', (event, path) => event === 'change' || touch(path))
      .on('raw', (_, name, details) =>
        touch(resolve((details as { watchedPath: string }).watchedPath, name ?? '')),
      );
  });
  await Promise.all(watchers.map((watcher) => new Promise<void>((ready) => watcher.once('ready', ready))));
  if (atOnce) {
    queue = queue.then(changed);
    await queue;
  }
  return async () => {
    clearTimeout(timer);
    await Promise.all([queue, ...watchers.map((watcher) => watcher.close())]);
  };
}
