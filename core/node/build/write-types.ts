// `npm run schemas`: rewrites every schemas.gen.ts from the schema files beside it.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { schemaTypes, type TypedSchema } from '../schema-types.ts';

const SUFFIX = '.schema.yaml';

function schemasIn(folder: string, roleOf: (file: string) => Partial<TypedSchema>): TypedSchema[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(SUFFIX))
    .sort()
    .map((file) => ({
      name: file.slice(file.lastIndexOf('/') + 1, -SUFFIX.length),
      schema: parse(readFileSync(join(folder, file), 'utf8')),
      ...roleOf(file),
    }));
}

const core = 'core/engine/kinds';
const coreKinds = schemasIn(core, (file) => ({ kind: file.slice(0, -SUFFIX.length) }));
writeFileSync(join(core, 'schemas.gen.ts'), schemaTypes(coreKinds, '../../kernel/content.ts'));

for (const name of readdirSync('plugins')) {
  const folder = join('plugins', name);
  if (!existsSync(join(folder, 'plugin.yaml'))) continue;
  const { kinds = {}, fields = {} } = parse(readFileSync(join(folder, 'plugin.yaml'), 'utf8'));
  const schemas = schemasIn(folder, (file) => {
    const kindIn = (table: Record<string, string>): string | undefined =>
      Object.keys(table).find((kind) => table[kind] === file);
    return { kind: kindIn(kinds) ?? kindIn(fields), addsFields: kindIn(fields) !== undefined };
  });
  if (schemas.length > 0)
    writeFileSync(join(folder, 'schemas.gen.ts'), schemaTypes(schemas, 'cryptfall/sdk'));
}
