import { byText } from '../diagnostics/diagnostic.ts';
import { tidyRows } from '../entries/coerce.ts';
import { type Document, isRecord, type Pack } from './pack.ts';

/** What a pack needs to know of a content file, worked out once for each version of it. */
export interface Summary {
  readonly entries: readonly string[];
  readonly patches: readonly { readonly target: string; readonly hash: string }[];
  /** Every piece of text that looks like the name of a file. */
  readonly fileNames: readonly string[];
}

/** 64 bits, as hex. It tells versions apart; it does not stand up to forgery. */
function hashText(text: string): string {
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  for (let i = 0; i < text.length; i++) {
    low = Math.imul(low ^ text.charCodeAt(i), 0x01000193);
    low ^= low >>> 15;
    high = Math.imul(high ^ low, 0x85ebca6b);
    high ^= high >>> 13;
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}

export function summarise(documents: readonly Document[]): Summary {
  const fileNames: string[] = [];
  const entries: string[] = [];
  const patches: Summary['patches'][number][] = [];
  const tidy = (_: string, value: unknown): unknown => {
    if (typeof value !== 'string') return value;
    if (value.includes('\n')) return tidyRows(value);
    if (/\.\w+$/.test(value.slice(-12))) fileNames.push(value);
    return value;
  };
  for (const { data } of documents) {
    const hash = hashText(JSON.stringify(data, tidy));
    if (isRecord(data) && 'target' in data && !('id' in data))
      patches.push({ target: JSON.stringify(data.target), hash });
    else entries.push(hash);
  }
  return { entries, patches, fileNames };
}

/** Blind to paths, comments and the order of documents, except among patches of one target, where order counts. */
export function hashPack(pack: Omit<Pack, 'hash' | 'base'>, summaries: readonly Summary[]): string {
  const { id, requires, optional, provides, kinds, fields, hooks } = pack.manifest;
  const entries = summaries.flatMap((summary) => summary.entries).sort();
  const patches = summaries.flatMap((summary) => summary.patches).sort((a, b) => byText(a.target, b.target));
  const schemas = Object.values(pack.schemas).map(({ schema }) => schema);
  const declared = [id, requires, optional, provides, kinds, fields, hooks];
  return hashText(JSON.stringify([declared, entries, patches, schemas, pack.assets, pack.code?.code]));
}
