import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { parse } from 'yaml';
import { schemaTypes, type TypedSchema } from './schema-types.ts';

const SUFFIX = '.schema.yaml';
export const TYPES_FILE = 'schemas.gen.ts';

/** Every schema file below a folder. `roleOf` is given the path as a manifest would write it. */
export function schemasIn(folder: string, roleOf: (file: string) => Partial<TypedSchema>): TypedSchema[] {
  return filesIn(folder)
    .filter((file) => file.endsWith(SUFFIX))
    .sort()
    .map((file) => ({
      name: basename(file, SUFFIX),
      schema: parse(readFileSync(join(folder, file), 'utf8')),
      ...roleOf(file.replaceAll(sep, '/')),
    }));
}

const filesIn = (folder: string, below = ''): string[] =>
  readdirSync(join(folder, below), { withFileTypes: true })
    .filter(({ name }) => name !== 'node_modules' && !name.startsWith('.'))
    .flatMap((entry) =>
      entry.isDirectory() ? filesIn(folder, join(below, entry.name)) : join(below, entry.name),
    );

/** Brings a mod's schemas.gen.ts up to date with its schema files, and says whether that changed it. */
export function writeModTypes(folder: string): boolean {
  const { kinds = {}, fields = {} } = parse(readFileSync(join(folder, 'plugin.yaml'), 'utf8'));
  const schemas = schemasIn(folder, (file) => {
    const kindIn = (table: Record<string, string>): string | undefined =>
      Object.keys(table).find((kind) => table[kind] === file);
    return { kind: kindIn(kinds) ?? kindIn(fields), addsFields: kindIn(fields) !== undefined };
  });
  if (schemas.length === 0) return false;
  const path = join(folder, TYPES_FILE);
  const types = schemaTypes(schemas, 'cryptfall/sdk');
  if (existsSync(path) && readFileSync(path, 'utf8') === types) return false;
  writeFileSync(path, types);
  return true;
}
