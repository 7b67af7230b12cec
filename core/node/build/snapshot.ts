import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { assemble } from '../../engine/loading/assemble.ts';
import { diagnosticText, isError, PackRefusal } from '../../kernel/diagnostics/diagnostic.ts';
import { Problems } from '../../kernel/diagnostics/problems.ts';
import { readSchema } from '../../kernel/packs/compile-schema.ts';
import type { CoreSchemas, Pack, PackSet, SchemaFile } from '../../kernel/packs/pack.ts';
import { editorSchemas } from '../editor-schemas.ts';
import { SNAPSHOT } from '../packs.ts';
import { distPath } from '../paths.ts';
import { PackSource } from '../source.ts';
import { writeAtomically } from '../write.ts';

const KINDS = 'core/engine/kinds';
const SUFFIX = '.schema.yaml';
const PACK_FOLDERS = ['plugins', 'content'];

async function readCoreSchemas(): Promise<CoreSchemas> {
  const problems = new Problems();
  const read = (file: string) =>
    readSchema({ file, text: readFileSync(file, 'utf8') }, problems) as SchemaFile;
  const files = readdirSync(KINDS).filter((file) => file.endsWith(SUFFIX));
  const kinds = files.sort().map((file) => [file.slice(0, -SUFFIX.length), read(`${KINDS}/${file}`)]);
  const manifest = read(`core/kernel/packs/manifest${SUFFIX}`);
  if (problems.errorCount > 0) throw new PackRefusal(await problems.diagnostics());
  return { manifest, kinds: Object.fromEntries(kinds) };
}

/** Every start reads the snapshot. Without its sources, a bundled plugin's fault still gets its file and line. */
function lightened(pack: Pack): Pack {
  if (!pack.code) return pack;
  const { sourcesContent: _, ...map } = JSON.parse(pack.code.map);
  return { ...pack, code: { ...pack.code, map: JSON.stringify(map) } };
}

/** Reads, bundles and checks the packs that come with the game, so that starting it does none of that. */
export async function buildSnapshot(): Promise<PackSet> {
  const schemas = await readCoreSchemas();
  const roots = PACK_FOLDERS.flatMap((folder) =>
    readdirSync(folder)
      .sort()
      .map((name) => `${folder}/${name}`),
  );
  const sources = roots
    .filter((root) => existsSync(`${root}/plugin.yaml`))
    .map((root) => new PackSource(root));
  const readings = await Promise.all(sources.map((source) => source.read(schemas, true)));
  const set: PackSet = {
    schemas,
    packs: readings.flatMap(({ pack }) => (pack ? lightened(pack) : [])),
    diagnostics: [],
  };
  writeAtomically(SNAPSHOT, JSON.stringify(set));
  const found = readings.flatMap((reading) => reading.diagnostics);
  found.push(...(await assemble({ ...set, diagnostics: found }).problems.diagnostics()));
  for (const warning of found.filter((diagnostic) => !isError(diagnostic)))
    console.warn(diagnosticText(warning));
  if (found.some(isError)) throw new PackRefusal(found);
  return set;
}

export function writeEditorSchemas(set: PackSet): void {
  const base = assemble({ ...set, packs: set.packs.filter((pack) => pack.base) });
  for (const [name, schema] of editorSchemas(set.schemas, base))
    writeAtomically(distPath('schemas', name), JSON.stringify(schema, null, 2));
}
