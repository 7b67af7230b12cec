import { lstatSync, realpathSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { quote } from '../../../core/kernel/diagnostics/wording.ts';
import { tidyPath } from '../../../core/kernel/packs/files.ts';
import { LIMITS } from '../../../core/kernel/packs/limits.ts';
import { Refusal } from '../../../core/kernel/refusal.ts';
import { readWithin } from '../../../core/node/folder.ts';
import { writeAtomically } from '../../../core/node/write.ts';

/** Keeps a byte order mark, so that it is written back. */
const UTF8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

const exists = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

/** The only way in which the workshop touches a file that the browser names. Paths are relative to the mod. */
export class ModFolder {
  readonly #root: string;

  constructor(root: string) {
    this.#root = realpathSync(root);
  }

  has(path: string): boolean {
    return exists(this.#inside(path));
  }

  read(path: string): string {
    return UTF8.decode(readWithin(this.#inside(path), LIMITS.textBytes));
  }

  /** `before` is the text that `after` was made from, or undefined for a new file. */
  write(path: string, before: string | undefined, after: string): void {
    if ((this.has(path) ? this.read(path) : undefined) !== before)
      throw new Refusal(`${path} has just been changed elsewhere, so it was left as it is. Save again.`);
    writeAtomically(this.#inside(path), after);
  }

  /** Refuses a path that leaves the folder, by its spelling or through a link. */
  #inside(path: string): string {
    const tidy = tidyPath(path);
    const full = join(this.#root, tidy ?? '');
    let present = full;
    while (!exists(present)) present = dirname(present);
    if (tidy && `${realpathSync(present)}${sep}`.startsWith(this.#root + sep)) return full;
    throw new Refusal(`${quote(path)} is not inside the mod's folder, so the workshop leaves it alone.`);
  }
}
