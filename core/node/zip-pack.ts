import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { parseDocument } from 'yaml';
import { byText } from '../kernel/diagnostics/diagnostic.ts';
import { tidyPath } from '../kernel/packs/files.ts';
import type { Pack, PackCode } from '../kernel/packs/pack.ts';
import { Folder } from './folder.ts';

const BUNDLE = 'bundle.js';
const LICENCE = /^(licen[cs]e|copying|notice)\b[^/]*$/i;
/** What the manifest does not name: papers for people, and the tilesets that Tiled rooms refer to. */
const COMPANIONS = [LICENCE, /^(readme|changelog|credits)\b[^/]*$/i, /\.ts[jx]$/i];

/** The earliest that a zip can hold. Zips keep local time, so this is the same in every time zone. */
const STAMP = new Date(1980, 0, 1, 12);

/**
 * A pack that was read from a folder, as a zip of the files that it uses, with its code bundled. The bytes do not
 * depend on the folder's path, its dates or the system.
 */
export function zipPack(pack: Pack): Uint8Array {
  const { root, manifestFile, content, schemas, assets, code } = pack;
  const folder = new Folder(root).files();
  const files = new Map<string, Uint8Array | string>();
  for (const path of folder.paths) {
    if (COMPANIONS.some((name) => name.test(path)) && !folder.strays?.has(path))
      files.set(path, folder.read(path));
  }
  for (const { file, text } of content) files.set(root === '.' ? file : file.slice(root.length + 1), text);
  for (const [written, { file, text }] of Object.entries(schemas)) {
    if (file !== manifestFile.file) files.set(tidyPath(written) ?? written, text);
  }
  for (const [path, encoded] of Object.entries(assets)) files.set(path, Buffer.from(encoded, 'base64'));
  const manifest = parseDocument(manifestFile.text);
  if (code) {
    manifest.set('main', BUNDLE);
    files.set(BUNDLE, code.code).set(`${BUNDLE}.map`, code.map);
    for (const [path, text] of libraryLicences(root, code)) files.set(path, text);
  }
  files.set('plugin.yaml', code ? manifest.toString({ lineWidth: 0 }) : manifestFile.text);
  const entries = [...files]
    .sort(([a], [b]) => byText(a, b))
    .map(([path, held]) => [path, typeof held === 'string' ? strToU8(held) : held]);
  return zipSync(Object.fromEntries(entries), { level: 9, mtime: STAMP });
}

/** Most libraries may be passed on only with their licence. */
function libraryLicences(root: string, { map }: PackCode): [path: string, text: Uint8Array][] {
  const sources: string[] = JSON.parse(map).sources;
  const names = new Set(sources.flatMap((source) => /^node_modules\/(@?[^@]+)@/.exec(source)?.[1] ?? []));
  const places = [resolve(root, 'plugin.yaml'), import.meta.url].flatMap(
    (from) => createRequire(from).resolve.paths('any-library') ?? [],
  );
  return [...names].flatMap((name) => {
    const home = places.map((place) => join(place, name)).find((path) => existsSync(path));
    const papers = home ? readdirSync(home, { withFileTypes: true }) : [];
    return papers
      .filter((entry) => entry.isFile() && LICENCE.test(entry.name))
      .map((entry): [string, Uint8Array] => [
        `libraries/${name}/${entry.name}`,
        readFileSync(join(home ?? '', entry.name)),
      ]);
  });
}
