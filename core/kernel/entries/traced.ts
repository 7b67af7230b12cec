import { type Key, type Site, within } from '../diagnostics/problems.ts';
import type { SchemaFile } from '../packs/pack.ts';
import type { Schema } from '../schema.ts';

export type Scalar = string | number | boolean | null;
export type Fields = ReadonlyMap<string, Traced>;
export type Operation = 'set' | 'add' | 'multiply' | 'remove' | 'append';

/** A value that remembers who wrote it. It is never changed in place, so entries can share what they inherit. */
export interface Traced {
  readonly value: Scalar | readonly Traced[] | Fields;
  readonly site: Site;
  /** What made it so. Undefined for the plain field of a document. */
  readonly by?: Operation | 'default';
  /** The value that it replaced. */
  readonly before?: Traced;
  /** The fields that patches took out of this map, each as the step that removed it. */
  readonly removed?: Fields;
  /** How a number was written, if it would print another way. */
  readonly spelling?: string;
  /** The schema that it has been settled by. */
  readonly schema?: Schema;
  /** Where `schemaOf` led. */
  readonly follows?: SchemaFile;
}

export const isFields = (value: Traced['value'] | undefined): value is Fields => value instanceof Map;
export const isList = (value: Traced['value'] | undefined): value is readonly Traced[] =>
  Array.isArray(value);

export function trace(
  data: unknown,
  site: Site,
  spellings?: Readonly<Record<string, string>>,
  by?: Traced['by'],
): Traced {
  if (typeof data !== 'object' || data === null) {
    const spelling = spellings && typeof data === 'number' ? spellings[site.path.join('.')] : undefined;
    return { value: data as Scalar, site, by, spelling };
  }
  if (Array.isArray(data)) {
    return { value: data.map((item, index) => trace(item, within(site, index), spellings, by)), site, by };
  }
  const fields = new Map<string, Traced>();
  for (const [name, field] of Object.entries(data)) {
    if (field !== undefined) fields.set(name, trace(field, within(site, name), spellings, by));
  }
  return { value: fields, site, by };
}

export function plain({ value }: Traced): unknown {
  if (isList(value)) return value.map(plain);
  if (!isFields(value)) return value;
  const record: Record<string, unknown> = {};
  for (const [name, field] of value) record[name] = plain(field);
  return record;
}

export function childOf(node: Traced | undefined, key: Key): Traced | undefined {
  const value = node?.value;
  if (isFields(value)) return value.get(String(key));
  return isList(value) && /^\d+$/.test(String(key)) ? value[Number(key)] : undefined;
}

/** The value at a path, or the last one on the way to it. */
export function closest(root: Traced, path: readonly Key[]): Traced {
  let node = root;
  for (const key of path) {
    const child = childOf(node, key);
    if (!child) break;
    node = child;
  }
  return node;
}

/** The same place and history with other contents, which have yet to be settled. */
export const holding = ({ site, by, before, removed }: Traced, value: Traced['value']): Traced => ({
  value,
  site,
  by,
  before,
  removed,
});

/** Lays `over` on `under`. Maps are merged, field by field; anything else is replaced. */
export function overlay(
  under: Traced | undefined,
  over: Traced,
  replaced?: (old: Traced, by: Traced) => void,
): Traced {
  if (!under) return over;
  if (!isFields(under.value) || !isFields(over.value)) {
    replaced?.(under, over);
    return { ...over, before: under };
  }
  const fields = new Map(under.value);
  for (const [name, field] of over.value) {
    fields.set(name, overlay(fields.get(name) ?? under.removed?.get(name), field, replaced));
  }
  return { value: fields, site: over.site, by: over.by, before: under.before, removed: under.removed };
}

/** A value and those that it replaced, oldest first. */
export function historyOf(node: Traced): Traced[] {
  const history: Traced[] = [];
  for (let step: Traced | undefined = node; step; step = step.before) history.push(step);
  return history.reverse();
}
