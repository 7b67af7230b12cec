import type { Place } from '../diagnostics/diagnostic.ts';
import { Locator } from '../diagnostics/locate.ts';
import type { Resolved } from './resolve.ts';
import { historyOf, isFields, type Operation, plain, type Traced } from './traced.ts';

/** One step in the life of a field. */
export interface Change extends Place {
  /** `define` is a field of the entry's own document, `inherit` one of a parent's. The rest are patches. */
  readonly operation: Operation | 'default' | 'define' | 'inherit';
  /** Empty for a default of the engine's. */
  readonly plugin: string;
  /** What the field held after this step; null once it was removed. */
  readonly value: unknown;
}

export interface Explanation {
  readonly value: unknown;
  /** By dotted path, oldest first. A list counts as one field. */
  readonly history: Readonly<Record<string, readonly Change[]>>;
}

export function explain({ entry, tree, origin }: Resolved): Explanation {
  const locator = new Locator();
  const history: Record<string, Change[]> = {};
  const changeOf = (node: Traced): Change => {
    const { file, line, column } = locator.locate({ ...node.site, atKey: true });
    const operation = node.by ?? (node.site.origin === origin ? 'define' : 'inherit');
    return { operation, plugin: node.site.origin.plugin, file, line, column, value: plain(node) };
  };
  const visit = (node: Traced, path: string): void => {
    const fields = new Map([...(node.removed ?? []), ...(isFields(node.value) ? node.value : [])]);
    for (const [name, field] of fields) visit(field, path ? `${path}.${name}` : name);
    if (path && (fields.size === 0 || node.before)) history[path] = historyOf(node).map(changeOf);
  };
  visit(tree, '');
  return { value: entry, history };
}
