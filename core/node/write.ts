import { mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Refusal } from '../kernel/refusal.ts';

const CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EISDIR: 'it is a folder',
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of its path is a file',
  EEXIST: 'part of its path is a file',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
};

/** Why the system refused a file, in words. */
export const causeOf = (error: unknown): string =>
  CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? (error as Error).message;

/** Writes the whole file or leaves the old one as it was. Missing folders are made, and a link is followed. */
export function writeAtomically(path: string, content: Uint8Array | string): void {
  let draft: string | undefined;
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) {
      // A device or a pipe, such as /dev/stdout, cannot be replaced.
      writeFileSync(path, content);
      return;
    }
    const target = existing ? realpathSync(path) : path;
    mkdirSync(dirname(target), { recursive: true });
    draft = join(dirname(target), `.${basename(target).slice(0, 50)}.${process.pid}.tmp`);
    writeFileSync(draft, content, { mode: existing?.mode });
    renameSync(draft, target);
  } catch (error) {
    if (draft) rmSync(draft, { force: true });
    throw new Refusal(`cannot write ${path}: ${causeOf(error)}.`);
  }
}
