import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { quote } from '../diagnostics/wording.ts';
import { FileFault, isClutter, memoryFiles, type PackFiles, tidyPath } from './files.ts';
import { inMib, LIMITS } from './limits.ts';

/** The files of a zip, without its clutter or the folders that enclose the pack. Throws a `FileFault`. */
export function zipFiles(root: string, zip: Uint8Array): PackFiles {
  const files = new Map<string, Uint8Array>();
  for (const [name, bytes] of unzip(zip)) files.set(tidyPath(name) ?? name, bytes);
  const manifests = [...files.keys()].filter((path) => /(^|\/)plugin\.ya?ml$/i.test(path));
  const folders = manifests.map((path) => path.slice(0, path.lastIndexOf('/') + 1));
  const [top = ''] = folders.sort((a, b) => a.length - b.length);
  const other = folders.find((folder) => !folder.startsWith(top));
  if (other) {
    throw new FileFault(
      'bad-zip',
      `this zip holds two packs, ${quote(top)} and ${quote(other)}. Zip each by itself.`,
    );
  }
  const inside = [...files].filter(([path]) => path.startsWith(top));
  return memoryFiles(root, new Map(inside.map(([path, bytes]) => [path.slice(top.length), bytes])));
}

/** Deflate packs about 1,000 to 1 at best, so no step of unpacking makes more than 16 MiB. */
const STEP = 16 * 1024;

/** The Finder writes names in UTF-8 without saying so. */
const filenameDecoder = (name: Uint8Array): string => new TextDecoder().decode(name);

function unzip(zip: Uint8Array): Map<string, Uint8Array> {
  try {
    return unpack(zip, readTable(zip));
  } catch (thrown) {
    if (thrown instanceof FileFault) throw thrown;
    throw new FileFault(
      'bad-zip',
      'this is not a zip, or it is damaged. Give a pack as a folder or a whole zip.',
    );
  }
}

/** The size of each file of the pack. Nothing is unpacked from a zip that is past a limit. */
function readTable(zip: Uint8Array): Map<string, number> {
  const wanted = new Map<string, number>();
  const seen = new Set<string>();
  let total = 0;
  const admit = (name: string, size: number): false => {
    const path = tidyPath(name);
    if (path === undefined) {
      throw new FileFault(
        'outside-pack',
        `the zip's entry ${quote(name)} leaves the pack. Make the zip again.`,
      );
    }
    if (/[\\/]$/.test(name) || path.split('/').some(isClutter)) return false;
    if (seen.has(path)) throw new FileFault('bad-zip', `the zip holds ${quote(path)} twice. Make it again.`);
    seen.add(path);
    wanted.set(name, size);
    total += size;
    if (size <= LIMITS.fileBytes && total <= LIMITS.packBytes && wanted.size <= LIMITS.files) return false;
    const limits = `${LIMITS.files} files, ${inMib(LIMITS.fileBytes)} a file and ${inMib(LIMITS.packBytes)} in all`;
    throw new FileFault('too-large', `unpacked, this zip passes the limits (${limits}) at ${quote(name)}.`);
  };
  unzipSync(zip, { filenameDecoder, filter: ({ name, originalSize }) => admit(name, originalSize) });
  return wanted;
}

/** Unpacks a step at a time, so as to stop as soon as a file outgrows the size in the table. */
function unpack(zip: Uint8Array, sizes: ReadonlyMap<string, number>): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  const stream = new Unzip((file) => {
    if (!sizes.has(file.name)) return;
    if (files.has(file.name)) throw new RangeError('a file that the table lacks');
    const bytes = new Uint8Array(sizes.get(file.name) ?? 0);
    let filled = 0;
    file.ondata = (error, data, isLast) => {
      if (error) throw error;
      bytes.set(data, filled);
      filled += data.length;
      if (isLast && filled < bytes.length) throw new RangeError('a short file');
      if (isLast) files.set(file.name, bytes);
    };
    file.start();
  });
  stream.filenameDecoder = filenameDecoder;
  stream.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += STEP)
    stream.push(zip.subarray(at, at + STEP), at + STEP >= zip.length);
  if (files.size < sizes.size) throw new RangeError('a missing file');
  return files;
}
