import { keyOf, type Problems, type Site, within } from '../diagnostics/problems.ts';
import { nearest, quote, suggestion } from '../diagnostics/wording.ts';
import { isForbiddenKey, LIMITS } from '../packs/limits.ts';
import { originOf, own, type SchemaFile } from '../packs/pack.ts';
import { childrenOf, type Schema } from '../schema.ts';
import { coerce, pickOption, tidyRows } from './coerce.ts';
import { type Fields, isFields, isList, type Traced, trace } from './traced.ts';

/** Answers for what a document names. Each reports a name that it cannot find. */
export interface Resolver {
  id(kinds: readonly string[], name: string, site: Site): string | undefined;
  file(path: string, site: Site): string | undefined;
  /** The schema that came with a provided thing. */
  schemaOf(kinds: readonly string[], id: string): SchemaFile | undefined;
}

const COLOUR = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/;

export const kindsOf = ({ ref = [] }: Schema): readonly string[] => (typeof ref === 'string' ? [ref] : ref);

/**
 * Brings what an author wrote to the form that code receives: types as the schema asks, defaults filled in,
 * references made full ids, unknown fields reported and dropped. Ranges and the rest are ajv's to check.
 */
export class Settler {
  readonly #problems: Problems;
  readonly #resolver: Resolver | undefined;
  readonly #defaults = new Map<Schema, Traced>();

  constructor(problems: Problems, resolver?: Resolver) {
    this.#problems = problems;
    this.#resolver = resolver;
  }

  /** Notes where a schema's defaults were written, and that the names in them are its plugin's. */
  learn(file: SchemaFile, plugin: string): void {
    const visit = (schema: Schema, site: Site): void => {
      if (schema.default !== undefined) {
        this.#defaults.set(schema, trace(schema.default, within(site, 'default'), undefined, 'default'));
      }
      for (const [keys, child] of childrenOf(schema)) visit(child, within(site, ...keys));
    };
    visit(file.schema, { origin: originOf(plugin, file), path: [] });
  }

  /** `subject` is what messages call the value, such as "an enemy". */
  settle(node: Traced, schema: Schema, subject: string, follows?: SchemaFile): Traced {
    if (node.schema === schema) return node;
    const option = schema.anyOf && pickOption(schema.anyOf, node);
    const value = this.#value(node, option ? { ...schema, ...option } : schema, subject);
    return {
      value,
      site: node.site,
      by: node.by,
      before: node.before,
      removed: node.removed,
      schema,
      follows,
    };
  }

  #value(node: Traced, schema: Schema, subject: string): Traced['value'] {
    const { value } = node;
    const { type, items = {} } = schema;
    if (isFields(value)) return type === 'array' ? value : this.#fields(value, schema, subject, node.removed);
    if (isList(value)) {
      const isRows = schema.format === 'rows' && value.every((row) => typeof row.value === 'string');
      if (isRows) return tidyRows(value.map((row) => row.value).join('\n'));
      return value.map((item) => this.settle(item, items, `an item of ${subject}`));
    }
    if (type === 'array' && typeof value === 'string') return [this.settle(node, items, subject)];
    if (value === null && type === 'object') return this.#fields(new Map(), schema, subject);
    if (value === null && type === 'array') return [];
    const scalar = coerce(value, schema, node.spelling);
    if (typeof scalar === 'number' && Math.abs(scalar) > LIMITS.number) {
      this.#problems.error(
        'too-large',
        node.site,
        `${subject} is ${scalar}, and no number may pass ${LIMITS.number}.`,
      );
    }
    return typeof scalar === 'string' ? this.#text(scalar, schema, node.site) : scalar;
  }

  #text(text: string, schema: Schema, site: Site): string {
    if (schema.ref) return this.#resolver?.id(kindsOf(schema), text.trim(), site) ?? text;
    if (schema.format === 'rows') return tidyRows(text);
    if (schema.format === 'file') return this.#resolver?.file(text, site) ?? text;
    if (schema.format !== 'color') return text;
    const colour = text.trim().toLowerCase();
    if (COLOUR.test(colour)) return colour.length > 5 ? colour : colour.replace(/\w/g, '$&$&');
    this.#problems.error('bad-value', site, `${quote(text)} is not a colour. Write one such as "#d23c3c".`);
    return text;
  }

  /** Known fields come out in the schema's order, whatever order they were written in. */
  #fields(written: Fields, schema: Schema, subject: string, removed?: Fields): Fields {
    const { properties, additionalProperties: rest, propertyNames } = schema;
    const fields = new Map<string, Traced>();
    let known = 0;
    for (const name in properties) {
      if (written.has(name)) known++;
      const field = written.get(name) ?? this.#default(properties[name], removed?.get(name));
      if (field)
        fields.set(
          name,
          properties[name].schemaOf ? field : this.settle(field, properties[name], `"${name}"`),
        );
    }
    for (const [name, field] of fields) {
      if (properties?.[name].schemaOf) fields.set(name, this.#dependent(name, field, fields, properties));
    }
    if (known === written.size) return fields;
    for (const [name, field] of written) {
      if (own(properties, name)) continue;
      if (isForbiddenKey(name) || !(rest ?? !properties)) this.#unknown(name, field, schema, subject, fields);
      else {
        this.#doubt(name, field, propertyNames?.examples ?? []);
        const key = propertyNames ? this.#text(name, propertyNames, keyOf(field.site)) : name;
        fields.set(key, typeof rest === 'object' ? this.settle(field, rest, quote(name)) : field);
      }
    }
    return fields;
  }

  #default(schema: Schema, before: Traced | undefined): Traced | undefined {
    const field = this.#defaults.get(schema);
    return field && before ? { ...field, before } : field;
  }

  #dependent(
    name: string,
    field: Traced,
    siblings: Fields,
    properties: Readonly<Record<string, Schema>>,
  ): Traced {
    const { schemaOf = '' } = properties[name];
    const id = String(siblings.get(schemaOf)?.value);
    const file = this.#resolver?.schemaOf(kindsOf(own(properties, schemaOf) ?? {}), id);
    return this.settle(field, file?.schema ?? properties[name], `the ${name} of ${id}`, file);
  }

  /** A required field that is only misspelt is taken as written, so that it is not also reported as missing. */
  #unknown(name: string, field: Traced, schema: Schema, subject: string, fields: Map<string, Traced>): void {
    const { properties = {}, required = [] } = schema;
    const names = Object.keys(properties);
    const aliased = names.find((known) => nearest(name, properties[known].aliases ?? []));
    const meant = nearest(name, names) ?? aliased;
    const holder = names.find((known) => own(fields.get(known)?.schema?.properties, name));
    const advice = holder && !meant ? ` Did you mean "${holder}.${name}"?` : suggestion(meant ?? name, names);
    this.#problems.error(
      'unknown-field',
      keyOf(field.site),
      `${subject} has no field ${quote(name)}.${advice}`,
    );
    if (meant && required.includes(meant) && !fields.has(meant))
      fields.set(meant, this.settle(field, properties[meant], `"${meant}"`));
  }

  /** Any name is allowed here, but one that is nearly a usual one is more likely a slip. */
  #doubt(name: string, field: Traced, usual: readonly unknown[]): void {
    const meant = usual.includes(name) || name.includes(':') ? undefined : nearest(name, usual.map(String));
    if (meant)
      this.#problems.warn(
        'unknown-field',
        keyOf(field.site),
        `${quote(name)} is not a usual name here. Did you mean "${meant}"?`,
      );
  }
}
