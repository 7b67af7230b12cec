import type { Schema } from '../kernel/schema.ts';

/** A schema file, and the kind that it defines or adds fields to, if any. */
export interface TypedSchema {
  readonly name: string;
  readonly schema: Schema;
  readonly kind?: string;
  readonly addsFields?: boolean;
}

const HEADER = '// Made from the schema files in this folder. Edit those instead.\n';

/**
 * TypeScript for what a plugin's code receives: read-only, and with every field that has a default
 * present. `module` is where `Kinds` and `Entry` are imported from.
 */
export function schemaTypes(schemas: readonly TypedSchema[], module: string): string {
  const kinds = schemas.filter(({ kind, addsFields }) => kind && !addsFields);
  const types = schemas.map((typed) => {
    const base = kinds.includes(typed) ? ' extends Entry' : '';
    return `${comment(typed.schema, '')}export interface ${titleOf(typed)}${base} ${typeOf(typed.schema, '')}\n`;
  });
  const merged = schemas
    .filter(({ addsFields }) => addsFields)
    .map((typed) => `  interface ${documentOf(typed)} extends ${titleOf(typed)} {}\n`);
  // A plugin's kind goes by the name that other plugins' added fields merge into.
  const isShared = module === 'cryptfall/sdk';
  for (const typed of isShared ? kinds : []) {
    types.push(`type Own${documentOf(typed)} = ${titleOf(typed)};\n`);
    merged.push(`  interface ${documentOf(typed)} extends Own${documentOf(typed)} {}\n`);
  }
  if (kinds.length > 0) {
    const nameOf = isShared ? documentOf : titleOf;
    const lines = kinds.map((typed) => `    ${keyOf(typed.kind ?? '')}: ${nameOf(typed)};\n`);
    merged.push(`  interface Kinds {\n${lines.join('')}  }\n`);
  }
  if (merged.length === 0) return [HEADER, ...types].join('\n');
  const imports = `import type {${kinds.length > 0 ? ' Entry ' : ''}} from '${module}';\n`;
  return [HEADER, imports, ...types, `declare module '${module}' {\n${merged.join('')}}\n`].join('\n');
}

const pascal = (name: string): string =>
  name.replace(/(?:^|[^a-z0-9]+)([a-z0-9])/gi, (_, first: string) => first.toUpperCase());

const titleOf = ({ schema, name }: TypedSchema): string => pascal(schema.title ?? name);

const documentOf = ({ kind }: TypedSchema): string => pascal(`${kind}-document`);

const keyOf = (name: string): string => (/^[a-z_]\w*$/i.test(name) ? name : JSON.stringify(name));

const comment = ({ description }: Schema, indent: string): string =>
  description ? `${indent}/** ${description.trim().replaceAll('*/', '* /')} */\n` : '';

function typeOf(schema: Schema, indent: string): string {
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(' | ');
  if (schema.anyOf) return schema.anyOf.map((option) => typeOf(option, indent)).join(' | ');
  if (schema.type === 'array') return `ReadonlyArray<${typeOf(schema.items ?? {}, indent)}>`;
  if (schema.type === 'object') return objectType(schema, indent);
  return schema.type === 'integer' ? 'number' : (schema.type ?? 'unknown');
}

function objectType({ properties, required, additionalProperties: rest }: Schema, indent: string): string {
  const inner = `${indent}  `;
  const lines = Object.entries(properties ?? {}).map(([name, field]) => {
    const mark = required?.includes(name) || field.default !== undefined ? '' : '?';
    return `${comment(field, inner)}${inner}readonly ${keyOf(name)}${mark}: ${typeOf(field, inner)};\n`;
  });
  if (rest || !properties) {
    lines.push(
      `${inner}readonly [name: string]: ${typeof rest === 'object' ? typeOf(rest, inner) : 'unknown'};\n`,
    );
  }
  return `{\n${lines.join('')}${indent}}`;
}
