import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import type { Catalogue } from '../browser/protocol.ts';
import type { RunRequest } from '../engine/session/app.ts';
import type { Pack, PackSet } from '../kernel/packs/pack.ts';
import { Refusal } from '../kernel/refusal.ts';
import { bundledPacks } from './packs.ts';
import { distPath } from './paths.ts';
import { writeAtomically } from './write.ts';

const CATALOGUE = 'game.json';

/** What a page needs to play these packs. Bundled packs that are off by default come too, for the mod manager. */
export function catalogueOf(set: PackSet, without: readonly string[], asked: RunRequest = {}): Catalogue {
  const bundled = bundledPacks();
  return {
    bundled: { ...bundled, packs: bundled.packs.filter(({ manifest }) => !without.includes(manifest.id)) },
    readings: set.packs.filter((pack) => !pack.bundled).map((pack) => ({ pack, diagnostics: [] })),
    enable: set.packs.filter((pack) => pack.bundled).map(({ manifest }) => manifest.id),
    asked,
  };
}

/** Answers for the game's files. `catalogue` is asked for on each visit. */
export function gameFiles(catalogue: () => Catalogue): RequestListener {
  const files = sirv(distPath('browser'), { dev: true, etag: true });
  return (request, response) => {
    if (request.url?.split('?')[0] !== `/${CATALOGUE}`) return files(request, response);
    response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
    response.end(JSON.stringify(catalogue()));
  };
}

/** A published mod goes by its id: where it lay on its author's disk is nobody's business. */
function withoutPaths(pack: Pack): Pack {
  const root = `mods/${pack.manifest.id}`;
  const moved = <T extends { file: string }>(one: T): T => ({
    ...one,
    file: root + one.file.slice(pack.root.length),
  });
  const schemas = Object.entries(pack.schemas).map(([path, schema]) => [path, moved(schema)]);
  return {
    ...pack,
    root,
    manifestFile: moved(pack.manifestFile),
    content: pack.content.map(moved),
    schemas: Object.fromEntries(schemas),
  };
}

/** Writes the game as static files. It replaces an earlier site's files, and nobody else's. */
export function writeSite(folder: string, catalogue: Catalogue): void {
  const source = distPath('browser');
  const files = readdirSync(source, { recursive: true, encoding: 'utf8' }).filter((file) =>
    statSync(join(source, file)).isFile(),
  );
  const isEarlierSite = [CATALOGUE, 'worker.js'].every((file) => existsSync(join(folder, file)));
  const taken = isEarlierSite
    ? undefined
    : [CATALOGUE, ...files].find((file) => existsSync(join(folder, file)));
  if (taken)
    throw new Refusal(
      `${join(folder, taken)} exists, and is not part of a Cryptfall site. Choose another folder.`,
    );
  const readings = catalogue.readings.map((reading) => ({
    ...reading,
    pack: reading.pack && withoutPaths(reading.pack),
  }));
  writeAtomically(join(folder, CATALOGUE), JSON.stringify({ ...catalogue, readings }));
  for (const file of files) writeAtomically(join(folder, file), readFileSync(join(source, file)));
}
