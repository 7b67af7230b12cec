import { unzipSync } from 'fflate';
import { quote } from '../diagnostics/wording.ts';
import { FileFault, isClutter, memoryFiles, type PackFiles, tidyPath } from './files.ts';
import { inMib, LIMITS } from './limits.ts';

/** The files of a zip, without its clutter or the folders that enclose the pack. Throws a `FileFault`. */
export function zipFiles(root: string, zip: Uint8Array): PackFiles {
  const files = new Map<string, Uint8Array>();
  for (const [name, bytes] of Object.entries(unzip(zip))) files.set(tidyPath(name) ?? name, bytes);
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

/** Goes through the zip's table first, so that nothing is unpacked from one that is past a limit. */
function unzip(zip: Uint8Array): Record<string, Uint8Array> {
  const wanted = new Set<string>();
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
    wanted.add(name);
    total += size;
    if (size <= LIMITS.fileBytes && total <= LIMITS.packBytes && wanted.size <= LIMITS.files) return false;
    const limits = `${LIMITS.files} files, ${inMib(LIMITS.fileBytes)} a file and ${inMib(LIMITS.packBytes)} in all`;
    throw new FileFault('too-large', `unpacked, this zip passes the limits (${limits}) at ${quote(name)}.`);
  };
  try {
    unzipSync(zip, { filter: ({ name, size, originalSize }) => admit(name, Math.max(size, originalSize)) });
    return unzipSync(zip, { filter: ({ name }) => wanted.has(name) });
  } catch (thrown) {
    if (thrown instanceof FileFault) throw thrown;
    throw new FileFault(
      'bad-zip',
      'this is not a zip, or it is damaged. Give a pack as a folder or a whole zip.',
    );
  }
}
