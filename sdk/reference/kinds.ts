import { assemble } from '../../core/engine/loading/assemble.ts';
import { byText } from '../../core/kernel/diagnostics/diagnostic.ts';
import { kindsOf } from '../../core/kernel/entries/settle.ts';
import type { PackSet } from '../../core/kernel/packs/pack.ts';
import type { Schema } from '../../core/kernel/schema.ts';
import { code, page, table } from './markdown.ts';

const WORDS = { string: 'text', integer: 'whole number', number: 'number', boolean: 'flag', object: 'map' };

function typeOf(schema: Schema): string {
  const { type, anyOf, items, format, minimum, maximum, additionalProperties: values } = schema;
  if (schema.enum) return schema.enum.map((value) => code(String(value))).join(', ');
  if (anyOf) return anyOf.map(typeOf).join(' or ');
  if (schema.ref) return `id of ${kindsOf(schema).map(code).join(' or ')}`;
  if (type === 'array') return `list of ${typeOf(items ?? {})}`;
  if (typeof values === 'object') return `map of ${typeOf(values)}`;
  const range = `${minimum === undefined ? '' : ` from ${minimum}`}${maximum === undefined ? '' : ` to ${maximum}`}`;
  return (format ?? (type ? WORDS[type] : 'anything')) + range;
}

/** A row for each field, and for each field inside it. */
function fieldsOf(schema: Schema, path = ''): string[][] {
  const { properties = {}, required = [], items, anyOf = [], additionalProperties: values } = schema;
  const named = Object.entries(properties).flatMap(([name, field]) => {
    const full = path ? `${path}.${name}` : name;
    const usual = required.includes(name) ? 'required' : code(JSON.stringify(field.default) ?? '');
    return [[code(full), typeOf(field), usual, field.description ?? ''], ...fieldsOf(field, full)];
  });
  return [
    ...named,
    ...(items ? fieldsOf(items, `${path}[]`) : []),
    ...(typeof values === 'object' ? fieldsOf(values, `${path}.NAME`) : []),
    ...anyOf.flatMap((option) => fieldsOf(option, path)),
  ];
}

const tableOf = (...schemas: Schema[]): string =>
  table(
    ['Field', 'Type', 'Default', 'Meaning'],
    schemas.flatMap((schema) => fieldsOf(schema)),
  );

export function kindsPage(set: PackSet): string {
  const packs = set.packs.filter(({ base }) => base);
  const assembly = assemble({ ...set, packs });
  const kinds = [...assembly.kinds.values()].sort((a, b) => byText(a.name, b.name));
  const documents = kinds.flatMap(({ name, files }) => {
    const owner = packs.find(({ manifest }) => Object.hasOwn(manifest.kinds, name))?.manifest.id;
    const about = `${files[0].schema.description ?? ''}${owner ? ` Declared by \`${owner}\`.` : ''}`;
    return [`## ${name}`, about, tableOf(...files.map(({ schema }) => schema))];
  });
  const tunings = packs.flatMap(({ manifest: { id, provides } }) =>
    Object.entries(provides).flatMap(([hook, things]) =>
      Object.keys(things).flatMap((name) => {
        const schema = assembly.schemaOf(hook, `${id}:${name}`)?.schema;
        return schema
          ? [`### ${id}:${name}`, `In \`${hook}\`. ${schema.description ?? ''}`.trim(), tableOf(schema)]
          : [];
      }),
    ),
  );
  return page(
    'Kinds',
    'Every document has a `kind` and an `id`, and may have `extends`; see [Content packs](../packs.md). `cryptfall list KIND` shows the entries of a kind.',
    [...kinds.map(({ name }) => `[${name}](#${name})`), '[tuning and options](#tuning-and-options)'].join(
      ', ',
    ),
    ...documents,
    '## Tuning and options',
    "An enemy's or a hero's `tuning` follows its AI, and a floor's `options` follow its generator.",
    ...tunings,
  );
}
