import { type FSWatcher, lstatSync, readdirSync, realpathSync, watch } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isClutter } from '../kernel/packs/files.ts';
import type { PackSource } from './source.ts';

/** An editor's save is a few events in a row. */
const SETTLE_MS = 3;

const isGone = (error: unknown): boolean =>
  ['ENOENT', 'ENOTDIR', 'EACCES'].includes((error as NodeJS.ErrnoException).code ?? '');

/**
 * Reports each path in a pack that may have changed, and returns a function that stops it. It has one watcher a
 * folder. Recursive watchers look at every file of a folder again after each save, which takes longer than a reload.
 */
function watchPack(root: string, touch: (path: string) => void): () => void {
  const watchers = new Map<string, FSWatcher>();
  const drop = (path: string): void => {
    for (const [folder, watcher] of watchers) {
      if (path !== '' && folder !== path && !folder.startsWith(`${path}/`)) continue;
      watcher.close();
      watchers.delete(folder);
    }
  };
  const listen = (folder: string, hear: (name: string, event: string) => void): FSWatcher =>
    watch(folder, (event, name) => name && hear(name, event)).on('error', () => touch(''));
  /** A path has come, gone or been replaced, perhaps with files in it. */
  const follow = (path: string): void => {
    const inside = (name: string): string => (path === '' ? name : `${path}/${name}`);
    touch(path);
    if (watchers.has(path)) drop(path);
    try {
      const place = join(realpathSync(root), path);
      if (!lstatSync(place).isDirectory()) return;
      const hear = (name: string, event: string): void => {
        if (!isClutter(name)) (event === 'rename' ? follow : touch)(inside(name));
      };
      watchers.set(path, listen(place, hear));
      for (const entry of readdirSync(place, { withFileTypes: true }))
        if (!isClutter(entry.name)) (entry.isDirectory() ? follow : touch)(inside(entry.name));
    } catch (error) {
      // Reading the pack says what is missing.
      if (!isGone(error)) throw error;
    }
  };
  let parent: FSWatcher | undefined;
  try {
    parent = listen(dirname(root), (name) => name === basename(root) && follow(''));
  } catch (error) {
    if (!isGone(error)) throw error;
  }
  follow('');
  return () => {
    parent?.close();
    drop('');
  };
}

/**
 * Calls `changed` once it is watching, and then after the files of packs change, never while the last call is still
 * at work. By then the sources have forgotten those files. Resolves, after the first call, to a function that stops it.
 */
export async function watchSources(
  sources: readonly PackSource[],
  changed: () => Promise<void>,
): Promise<() => Promise<void>> {
  let queue = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  const call = (): void => {
    clearTimeout(timer);
    queue = queue.then(changed);
  };
  const stops = sources.map((source) =>
    watchPack(resolve(source.root), (path) => {
      source.forget(path);
      clearTimeout(timer);
      timer = setTimeout(call, SETTLE_MS);
    }),
  );
  call();
  await queue;
  return async () => {
    clearTimeout(timer);
    for (const stop of stops) stop();
    await queue;
  };
}
