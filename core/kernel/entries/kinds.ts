import { keyOf, type Problems } from '../diagnostics/problems.ts';
import { quote, suggestion } from '../diagnostics/wording.ts';
import { type CoreSchemas, manifestSite, own, type Pack, type SchemaFile } from '../packs/pack.ts';
import type { Schema } from '../schema.ts';

/** A kind of document: its own schema, and those of the plugins that add fields to it. */
export interface Kind {
  readonly name: string;
  /** Empty for a kind of the engine. */
  readonly plugin: string;
  /** The plugins that add fields to it. */
  readonly extenders: readonly string[];
  readonly files: readonly SchemaFile[];
  /** All of `files` as one. */
  readonly schema: Schema;
}

/** Fields that mean the same in every document. */
export const HEAD_FIELDS: readonly string[] = ['kind', 'id', 'extends'];

/** `taken` are names that no kind may have. */
export function gatherKinds(
  core: CoreSchemas,
  packs: readonly Pack[],
  taken: readonly string[],
  problems: Problems,
): Map<string, Kind> {
  const kinds = new Map<string, Kind>();
  const declare = (name: string, plugin: string, file: SchemaFile): void =>
    void kinds.set(name, {
      name,
      plugin,
      extenders: [],
      files: [file],
      schema: { ...file.schema, properties: { ...file.schema.properties } },
    });
  for (const [name, file] of Object.entries(core.kinds)) declare(name, '', file);
  for (const pack of packs) {
    for (const [name, path] of Object.entries(pack.manifest.kinds)) {
      const file = own(pack.schemas, path);
      const site = keyOf(manifestSite(pack, 'kinds', name));
      if (kinds.has(name) || name === 'patch' || taken.includes(name)) {
        const owner = kinds.get(name)?.plugin || 'the game';
        problems.error(
          'duplicate-kind',
          site,
          `${owner} already has ${quote(name)}. Rename this kind, or add to that one under "fields".`,
        );
      } else if (file && isSound(file, [], pack, 'kinds', name, problems))
        declare(name, pack.manifest.id, file);
    }
  }
  for (const pack of packs) {
    for (const [name, path] of Object.entries(pack.manifest.fields)) {
      const kind = kinds.get(name);
      const file = own(pack.schemas, path);
      const hasAbsentOption = Object.keys(pack.manifest.optional).some(
        (id) => !packs.some(({ manifest }) => manifest.id === id),
      );
      if (!kind && !hasAbsentOption) {
        const message = `there is no kind ${quote(name)} to add fields to.${suggestion(name, kinds.keys())}`;
        problems.error('unknown-kind', keyOf(manifestSite(pack, 'fields', name)), message);
      }
      if (
        !kind ||
        !file ||
        !isSound(file, Object.keys(kind.schema.properties ?? {}), pack, 'fields', name, problems)
      )
        continue;
      const properties = { ...kind.schema.properties, ...file.schema.properties };
      kinds.set(name, {
        ...kind,
        extenders: [...kind.extenders, pack.manifest.id],
        files: [...kind.files, file],
        schema: { ...kind.schema, properties },
      });
    }
  }
  return kinds;
}

function isSound(
  { schema }: SchemaFile,
  existing: string[],
  pack: Pack,
  table: string,
  kind: string,
  problems: Problems,
): boolean {
  const site = manifestSite(pack, table, kind);
  const clash = Object.keys(schema.properties ?? {}).find(
    (name) => HEAD_FIELDS.includes(name) || existing.includes(name),
  );
  if (schema.type !== 'object')
    problems.error('bad-schema', site, 'the schema of a kind must say "type: object".');
  else if (clash)
    problems.error(
      'duplicate-kind',
      site,
      `every ${kind} has a field "${clash}" already. Rename the one in this schema.`,
    );
  return schema.type === 'object' && !clash;
}
