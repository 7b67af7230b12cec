import { relative, resolve, sep } from 'node:path';
import { watch } from 'chokidar';
import { isClutter } from '../kernel/packs/files.ts';
import type { PackSource } from './source.ts';

/** An editor's save is a few events in a row. */
const SETTLE_MS = 3;

/**
 * Calls `changed` after the files of packs change, never while the last call is still at work. By then the sources
 * have forgotten those files. Resolves, once it is watching, to a function that stops it.
 */
export async function watchSources(
  sources: readonly PackSource[],
  changed: () => Promise<void>,
): Promise<() => Promise<void>> {
  let queue = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  const watchers = sources.map((source) => {
    const root = resolve(source.root);
    const inside = (path: string): string[] => relative(root, path).split(sep);
    const ignored = (path: string): boolean => inside(path).some((name) => name !== '..' && isClutter(name));
    const touch = (path: string): void => {
      source.forget(inside(path).join('/'));
      clearTimeout(timer);
      timer = setTimeout(() => {
        queue = queue.then(changed);
      }, SETTLE_MS);
    };
    return watch(root, { ignoreInitial: true, followSymlinks: false, atomic: false, ignored }).on(
      'all',
      (_, path) => touch(path),
    );
  });
  await Promise.all(watchers.map((watcher) => new Promise<void>((ready) => watcher.once('ready', ready))));
  return async () => {
    clearTimeout(timer);
    await Promise.all([queue, ...watchers.map((watcher) => watcher.close())]);
  };
}
