import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { FileFault, isClutter, type PackFiles } from '../kernel/packs/files.ts';
import { inMib, LIMITS } from '../kernel/packs/limits.ts';
import { causeOf } from './write.ts';

/** A pack on disk. It remembers what it has read until it is told that a file has changed. */
export class Folder {
  readonly #root: string;
  readonly #path: string;
  /** By the real path, so that an edit reaches the links to a file too. */
  readonly #bytes = new Map<string, Uint8Array>();
  /** Links that lead out of the pack or nowhere. They are faults only if the pack uses them. */
  readonly #strays = new Set<string>();
  #realPaths = new Map<string, string>();
  #links = 0;

  constructor(root: string, path = root) {
    this.#root = root;
    this.#path = realpathSync(path);
  }

  forget(path: string): void {
    this.#bytes.delete(join(this.#path, path));
  }

  files(): PackFiles {
    this.#realPaths = new Map();
    this.#strays.clear();
    this.#links = 0;
    this.#list('', [this.#path]);
    const paths = [...this.#realPaths.keys()];
    return { root: this.#root, paths, strays: this.#strays, read: (path) => this.#read(path) };
  }

  /** `above` holds the real path of this folder, last, and of those that it is in. */
  #list(prefix: string, above: readonly string[]): void {
    const folder = above[above.length - 1];
    if (above.length > LIMITS.depth)
      throw new FileFault('too-large', `its folders are more than ${LIMITS.depth} deep.`);
    for (const entry of attempt(() => readdirSync(folder, { withFileTypes: true }))) {
      if (isClutter(entry.name)) continue;
      const path = prefix + entry.name;
      const real = entry.isSymbolicLink()
        ? this.#follow(join(folder, entry.name))
        : `${folder}${sep}${entry.name}`;
      if (real === undefined) this.#strays.add(path);
      const type = real !== undefined && entry.isSymbolicLink() ? statSync(real) : entry;
      if (real === undefined || type.isFile()) this.#realPaths.set(path, real ?? '');
      else if (type.isDirectory() && !above.includes(real)) {
        // A folder counts too, or links between empty ones could multiply without end.
        if (entry.isSymbolicLink()) this.#links++;
        this.#list(`${path}/`, [...above, real]);
      }
      if (this.#realPaths.size + this.#links > LIMITS.files) {
        throw new FileFault(
          'too-large',
          `it holds more than ${LIMITS.files} files. Is this the pack's own folder?`,
        );
      }
    }
  }

  #follow(link: string): string | undefined {
    try {
      const real = realpathSync(link);
      const inside = relative(this.#path, real);
      return inside.split(sep)[0] === '..' || isAbsolute(inside) ? undefined : real;
    } catch {
      return undefined;
    }
  }

  #read(path: string): Uint8Array {
    if (this.#strays.has(path)) {
      throw new FileFault(
        'outside-pack',
        'this link leads to nothing inside the pack. Put a copy of the file here.',
      );
    }
    const real = this.#realPaths.get(path) ?? '';
    const bytes = this.#bytes.get(real) ?? readWithin(real, LIMITS.fileBytes);
    this.#bytes.set(real, bytes);
    return bytes;
  }
}

export function readWithin(path: string, limit: number): Uint8Array {
  const { size } = attempt(() => statSync(path));
  if (size > limit)
    throw new FileFault('too-large', `this file is ${inMib(size)}, and the limit is ${inMib(limit)}.`);
  return attempt(() => readFileSync(path));
}

function attempt<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new FileFault('unreadable', `this cannot be read: ${causeOf(error)}.`);
  }
}
