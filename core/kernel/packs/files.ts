import { byText } from '../diagnostics/diagnostic.ts';
import { fileSite, type Problems, type Site } from '../diagnostics/problems.ts';
import { nearest, quote } from '../diagnostics/wording.ts';
import { inMib, LIMITS } from './limits.ts';
import type { TextFile } from './pack.ts';

/** The files of a folder or a zip. Paths have forward slashes. */
export interface PackFiles {
  /** The folder or zip, as the user would type it. */
  readonly root: string;
  readonly paths: readonly string[];
  /** Those of `paths` that are links to nothing inside the pack. Each may stand for a folder. */
  readonly strays?: ReadonlySet<string>;
  /** Throws a `FileFault`. Returning the same array as last time says that the file has not changed. */
  read(path: string): Uint8Array;
}

/** Why a file, or a whole folder or zip, cannot be read. */
export class FileFault extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

export function memoryFiles(root: string, files: ReadonlyMap<string, Uint8Array | string>): PackFiles {
  const read = (path: string): Uint8Array => {
    const content = files.get(path) ?? '';
    return typeof content === 'string' ? new TextEncoder().encode(content) : content;
  };
  return { root, paths: [...files.keys()], read };
}

/** Names that tools and operating systems leave in folders. They are no part of a pack. */
export const isClutter = (name: string): boolean =>
  name.startsWith('.') || name === '__MACOSX' || name === 'node_modules';

/** One spelling for a path that an author wrote. Undefined if it leaves the pack. */
export function tidyPath(path: string): string | undefined {
  if (/^([a-z]:|[\\/])/i.test(path)) return undefined;
  const parts: string[] = [];
  for (const part of path.normalize().split(/[\\/]/)) {
    if (part === '..') {
      if (parts.pop() === undefined) return undefined;
    } else if (part !== '' && part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/** Finds what a path names among `paths`, a file or a folder, by the same rules on every system. */
export function findPath(
  written: string,
  paths: readonly string[],
  site: Site,
  problems: Problems,
): string[] {
  const path = tidyPath(written);
  if (path === undefined) {
    problems.error(
      'outside-pack',
      site,
      `${quote(written)} leaves the pack. Move the file into the pack's folder.`,
    );
    return [];
  }
  const under = (name: string, folder: string): boolean =>
    name.startsWith(folder) &&
    (folder === '' || name.length === folder.length || name[folder.length] === '/');
  const found = paths.filter((name) => under(name, path));
  if (found.length > 0) return found;
  const other = paths.find((name) => under(name.toLowerCase(), path.toLowerCase()))?.slice(0, path.length);
  if (other) {
    const message = `this says ${quote(path)}, but the file is named ${quote(other)}. Letter case matters on most systems: make them match.`;
    problems.error('file-case', site, message);
  } else {
    const near = nearest(path, paths);
    const remedy = near ? `Did you mean "${near}"?` : 'Paths start from the folder that holds plugin.yaml.';
    problems.error('missing-file', site, `the pack has no file ${quote(path)}. ${remedy}`);
  }
  return [];
}

const UTF8 = new TextDecoder('utf-8', { fatal: true });

/** Reads a pack's files within the limits, and reports those that cannot be read. */
export class Shelf {
  readonly paths: readonly string[];
  readonly strays: ReadonlySet<string>;
  readonly #files: PackFiles;
  readonly #problems: Problems;
  readonly #stored: Map<string, string>;
  #bytesRead = 0;

  constructor(files: PackFiles, problems: Problems) {
    this.#files = files;
    this.strays = files.strays ?? new Set();
    this.#problems = problems;
    this.#stored = new Map(files.paths.map((path) => [path.normalize(), path]));
    this.paths = [...this.#stored.keys()].sort(byText);
  }

  has(path: string): boolean {
    return this.#stored.has(path);
  }

  shown(path: string): string {
    return this.#files.root === '.' ? path : `${this.#files.root}/${path}`;
  }

  /** The one file that a manifest names. */
  find(written: string, site: Site): string | undefined {
    const [first] = findPath(written, this.paths, site, this.#problems);
    if (first === undefined || first === tidyPath(written)) return first;
    return this.#problems.error('missing-file', site, `${quote(written)} is a folder. Name a file in it.`);
  }

  bytes(path: string): Uint8Array | undefined {
    let bytes: Uint8Array;
    try {
      bytes = this.#files.read(this.#stored.get(path) ?? path);
    } catch (thrown) {
      if (!(thrown instanceof FileFault)) throw thrown;
      return this.#problems.error(thrown.code, fileSite(this.shown(path)), thrown.message);
    }
    this.#bytesRead += bytes.length;
    if (this.#bytesRead <= LIMITS.packBytes) return bytes;
    throw new FileFault('too-large', `the pack holds more than ${inMib(LIMITS.packBytes)}. Split it.`);
  }

  /** The text of a file that is not being loaded, and so can have no faults. */
  peek(path: string): string {
    try {
      return new TextDecoder().decode(this.#files.read(this.#stored.get(path) ?? path));
    } catch {
      return '';
    }
  }

  text(path: string, bytes = this.bytes(path)): TextFile | undefined {
    const file = this.shown(path);
    if (!bytes) return undefined;
    if (bytes.length > LIMITS.textBytes) {
      const message = `this file is ${inMib(bytes.length)}, and the limit is ${inMib(LIMITS.textBytes)}. Split it.`;
      return this.#problems.error('too-large', fileSite(file), message);
    }
    try {
      const text = UTF8.decode(bytes).replace(/\r\n?/g, '\n');
      if (!text.includes('\0')) return { file, text };
    } catch {}
    const text = new TextDecoder().decode(bytes).replaceAll('\0', '\ufffd');
    const at = text.indexOf('\ufffd');
    const message = 'this file is not UTF-8 text. Save it again with the encoding UTF-8.';
    return this.#problems.error('not-utf8', { ...fileSite(file, text), span: [at, at + 1] }, message);
  }
}
