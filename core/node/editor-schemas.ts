import type { Assembly } from '../kernel/assembly.ts';
import { HEAD_FIELDS, type Kind } from '../kernel/entries/kinds.ts';
import { OPERATIONS } from '../kernel/entries/patch.ts';
import { kindsOf } from '../kernel/entries/settle.ts';
import type { CoreSchemas } from '../kernel/packs/pack.ts';
import type { Schema } from '../kernel/schema.ts';

type Json = Record<string, unknown>;

const DRAFT = 'http://json-schema.org/draft-07/schema#';
const COLOUR = '^#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$';

const OPERATION_HELP: Readonly<Record<string, string>> = {
  set: 'New values for fields. A key may be a dotted path.',
  add: 'Numbers to add to fields.',
  multiply: 'Numbers to multiply fields by.',
  remove: 'A list of fields to take away, or the items to take from each list.',
  append: 'Items to add to the end of each list.',
};

const mapValues = <T>(record: Readonly<Record<string, T>>, change: (value: T) => unknown): Json =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));

/**
 * Standard JSON Schemas by file name, for editors: `plugin` for manifests, `content` for any content file, and one
 * for each kind. References are offered as completions, not demanded, since a mod adds ids of its own.
 */
export function editorSchemas(core: CoreSchemas, assembly: Assembly): Map<string, Json> {
  const idsOf = (kind: string): string[] => [
    ...assembly.catalog.resolved(kind).keys(),
    ...assembly.packs.flatMap(({ manifest }) =>
      Object.keys(manifest.provides[kind] ?? {}).map((name) => `${manifest.id}:${name}`),
    ),
  ];

  /** In a `partial` schema nothing inside a map is required, as `extends` may supply it. */
  const standard = (schema: Schema, partial: boolean): Json => {
    const { ref, schemaOf, aliases, reason, notBelow, format, nullable, required, ...kept } = schema;
    const { properties, additionalProperties: rest, items, anyOf, propertyNames } = schema;
    const json: Json = { ...kept };
    if (required && !partial) json.required = required;
    if (ref) json.examples = kindsOf(schema).flatMap(idsOf);
    if (nullable) json.type = [schema.type, 'null'];
    if (format === 'color') Object.assign(json, { pattern: COLOUR, format: 'color-hex' });
    if (properties)
      Object.assign(json, {
        properties: mapValues(properties, (field) => standard(field, partial)),
        additionalProperties: rest ?? false,
      });
    if (typeof rest === 'object') json.additionalProperties = standard(rest, partial);
    if (propertyNames) json.propertyNames = standard(propertyNames, false);
    if (items) json.items = standard(items, false);
    if (anyOf) json.anyOf = anyOf.map((option) => standard(option, partial));
    return json;
  };

  /** Once a field names a bundled AI or generator, its tuning or options are completed too. */
  const dependents = ({ schema: { properties = {} } }: Kind): Json[] =>
    Object.entries(properties).flatMap(([name, { schemaOf = '' }]): Json[] =>
      kindsOf(properties[schemaOf] ?? {}).flatMap((hook) =>
        idsOf(hook).flatMap((id): Json[] => {
          const file = assembly.schemaOf(hook, id);
          return file ? [when(schemaOf, id, { properties: { [name]: standard(file.schema, true) } })] : [];
        }),
      ),
    );

  const documentOf = (kind: Kind): Json => {
    const body = standard(kind.schema, true);
    const head = {
      kind: { const: kind.name },
      id: { type: 'string', description: 'Its name within this plugin.' },
      extends: {
        type: 'string',
        description: 'An entry to take the other fields from.',
        examples: idsOf(kind.name),
      },
    };
    const required = kind.files.flatMap(({ schema }) => schema.required ?? []);
    return {
      ...body,
      required: HEAD_FIELDS.filter((field) => field !== 'extends'),
      properties: { ...head, ...(body.properties as Json) },
      allOf: [{ if: { required: ['extends'] }, else: { required } }, ...dependents(kind)],
    };
  };

  const kinds = [...assembly.kinds.values()];
  const patch = {
    description: 'Changes to an entry of any plugin.',
    type: 'object',
    required: ['kind', 'target'],
    additionalProperties: false,
    properties: {
      kind: { const: 'patch' },
      target: {
        type: 'string',
        description: 'A kind, a slash and an id.',
        examples: kinds.flatMap(({ name }) => idsOf(name).map((id) => `${name}/${id}`)),
      },
      ...Object.fromEntries(OPERATIONS.map((name) => [name, { description: OPERATION_HELP[name] }])),
    },
  };
  const documents: [string, Json][] = [
    ...kinds.map((kind): [string, Json] => [kind.name, documentOf(kind)]),
    ['patch', patch],
  ];
  const content = {
    title: 'Cryptfall content',
    type: 'object',
    required: ['kind'],
    properties: { kind: { type: 'string', examples: documents.map(([name]) => name) } },
    allOf: documents.map(([name, schema]) => when('kind', name, schema)),
  };
  const manifest = standard(core.manifest.schema, false);
  // `version: 1.0` is a number to an editor.
  Object.assign((manifest.properties as Record<string, Json>).version, { type: ['string', 'number'] });
  const all: [string, Json][] = [...documents, ['content', content], ['plugin', manifest]];
  return new Map(all.map(([name, schema]) => [`${name}.json`, { $schema: DRAFT, ...schema }]));
}

const when = (field: string, value: string, schema: Json): Json => ({
  if: { required: [field], properties: { [field]: { const: value } } },
  // biome-ignore lint/suspicious/noThenProperty: a keyword of JSON Schema
  then: schema,
});
