import { existsSync, statSync } from 'node:fs';
import { basename, dirname, normalize, resolve, sep } from 'node:path';
import { readGamePack } from '../engine/loading/read.ts';
import { fileSite } from '../kernel/diagnostics/problems.ts';
import { FileFault, type PackFiles } from '../kernel/packs/files.ts';
import { LIMITS } from '../kernel/packs/limits.ts';
import type { CoreSchemas } from '../kernel/packs/pack.ts';
import type { Reading, ReadOptions } from '../kernel/packs/read-pack.ts';
import { zipFiles } from '../kernel/packs/zip.ts';
import { Folder, readWithin } from './folder.ts';

/** A pack's folder or zip. Reading it again parses only the files that `forget` was told of. */
export class PackSource {
  /** As the user typed it, tidied. The path of a manifest stands for its folder. */
  readonly root: string;
  #folder: Folder | undefined;

  constructor(path: string) {
    const named = /^plugin\.ya?ml$/i.test(basename(path)) ? dirname(path) : path;
    this.root = normalize(named)
      .replaceAll(sep, '/')
      .replace(/(?<=.)\/$/, '');
  }

  /** `path` is relative to the pack, with forward slashes. */
  forget(path: string): void {
    this.#folder?.forget(path);
  }

  read(schemas: CoreSchemas, bundled = false): Promise<Reading> {
    const isFolder = existsSync(this.root) && statSync(this.root).isDirectory();
    const bundle = isFolder ? this.#bundle : undefined;
    return readGamePack(this.root, () => this.#open(isFolder), { schemas, bundled, bundle });
  }

  #open(isFolder: boolean): PackFiles {
    const { root } = this;
    if (isFolder) {
      this.#folder ??= new Folder(root);
      return this.#folder.files();
    }
    if (!existsSync(root))
      throw new FileFault('no-manifest', 'there is no such folder or zip. Check the path.');
    if (!statSync(root).isFile() || /\.(ya?ml|tmj)$/i.test(root)) {
      throw new FileFault(
        'no-manifest',
        'this is not a pack. Name the folder that holds plugin.yaml, or a zip of it.',
      );
    }
    return zipFiles(root, readWithin(root, LIMITS.packBytes));
  }

  readonly #bundle: ReadOptions['bundle'] = async (
    { id, main = '', libraries, requires },
    shelf,
    problems,
  ) => {
    const { BundleError, bundlePlugin } = await import('./bundle.ts');
    try {
      return await bundlePlugin({ folder: this.root, id, main, libraries, requires: Object.keys(requires) });
    } catch (thrown) {
      if (!(thrown instanceof BundleError)) throw thrown;
      for (const { code, message, file, line, column } of thrown.faults) {
        const text = shelf.has(file) ? shelf.peek(file) : '';
        const at = text.split('\n', line - 1).reduce((sum, row) => sum + row.length + 1, column - 1);
        problems.error(code, { ...fileSite(shelf.shown(file), text), span: [at, at + 1] }, message);
      }
    }
  };
}

/** One source for each folder or zip, however many times and ways it is named. */
export function distinctSources(paths: readonly string[]): PackSource[] {
  const sources = paths.map((path) => new PackSource(path));
  return [...new Map(sources.map((source) => [resolve(source.root), source])).values()];
}
