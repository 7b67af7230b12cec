import { keyOf, type Problems } from '../diagnostics/problems.ts';
import { numberMeant, quote, suggestion } from '../diagnostics/wording.ts';
import { isForbiddenKey, LIMITS } from '../packs/limits.ts';
import { coerce } from './coerce.ts';
import type { Names } from './names.ts';
import type { Settler } from './settle.ts';
import { childOf, holding, isFields, isList, type Operation, overlay, plain, type Traced } from './traced.ts';

/** In the order in which one patch applies them. */
export const OPERATIONS: readonly Operation[] = ['set', 'add', 'multiply', 'remove', 'append'];

/** Gives the new value of a field, or undefined to take the field away. */
type Edit = (current: Traced | undefined, siblings: Iterable<string>) => Traced | undefined;

/** Applies the operations of patches, keeping the history of every field. */
export class Patcher {
  constructor(
    private readonly names: Names,
    private readonly settler: Settler,
    private readonly problems: Problems,
  ) {}

  apply(entry: Traced, operation: Operation, written: Traced): Traced {
    const { value, site } = written;
    if (isFields(value)) {
      return [...value].reduce(
        (tree, [path, operand]) => this.#operate(tree, operation, path.split('.'), operand),
        entry,
      );
    }
    if (operation === 'remove' && value !== null) {
      return (isList(value) ? value : [written]).reduce((tree, path) => this.#removeField(tree, path), entry);
    }
    const example = operation === 'append' ? '{ costs: [90] }' : '{ hp: 2 }';
    this.problems.error('bad-patch', site, `"${operation}" takes fields and values, such as ${example}.`);
    return entry;
  }

  #operate(entry: Traced, operation: Operation, path: string[], operand: Traced): Traced {
    const target = path.reduce<Traced | undefined>(childOf, entry);
    if (operation !== 'set' && isFields(operand.value) && !isList(target?.value)) {
      return [...operand.value].reduce(
        (tree, [key, inner]) => this.#operate(tree, operation, [...path, key], inner),
        entry,
      );
    }
    const name = quote(path.join('.'));
    return this.#edit(entry, path, operand, (current, siblings) => {
      if (operation === 'set')
        return overlay(current, marked(operand), (old, by) => this.#warnOfConflict(old, by));
      if (!current && operation === 'append') return { ...holding(operand, itemsOf(operand)), by: operation };
      if (!current) {
        const advice = suggestion(path.at(-1) ?? '', siblings);
        return this.problems.error(
          'bad-patch',
          keyOf(operand.site),
          `the target has no ${name} to ${operation}.${advice}`,
        );
      }
      const isSum = operation === 'add' || operation === 'multiply';
      const value = isSum
        ? this.#calculate(current, operation, operand, name)
        : this.#relist(current, operation, operand, name);
      return value === undefined ? current : { value, site: operand.site, by: operation, before: current };
    });
  }

  #calculate(current: Traced, operation: Operation, operand: Traced, name: string): number | undefined {
    const amount = typeof operand.value === 'object' ? null : coerce(operand.value, { type: 'number' });
    if (typeof amount !== 'number') {
      return this.problems.error(
        'bad-patch',
        operand.site,
        `"${operation}" takes a number, not ${quote(plain(operand))}.${numberMeant(operand.value)}`,
      );
    }
    if (typeof current.value !== 'number') {
      const remedy = isList(current.value) ? 'append' : 'set';
      return this.problems.error(
        'bad-patch',
        keyOf(operand.site),
        `${name} is not a number. Use "${remedy}".`,
      );
    }
    const result = operation === 'add' ? current.value + amount : current.value * amount;
    if (!Number.isFinite(result))
      return this.problems.error('bad-patch', operand.site, `this makes ${name} too large.`);
    const rounds = operation === 'multiply' && current.schema?.type === 'integer';
    return rounds ? Math.round(result) : Number(result.toPrecision(14));
  }

  #relist(current: Traced, operation: Operation, operand: Traced, name: string): Traced[] | undefined {
    if (!isList(current.value)) {
      const remedy =
        operation === 'append' ? 'Use "set" or "add".' : `To take the field away, write remove: [${name}].`;
      return this.problems.error('bad-patch', keyOf(operand.site), `${name} is not a list. ${remedy}`);
    }
    if (operation === 'append') return [...current.value, ...itemsOf(operand)];
    return itemsOf(operand).reduce(
      (items, written) => {
        const unwanted = this.settler.settle(written, current.schema?.items ?? {}, `an item of ${name}`);
        const kept = items.filter((item) => !resembles(item, unwanted));
        if (kept.length === items.length)
          this.problems.warn('bad-patch', written.site, `${name} has no such item to remove.`);
        return kept;
      },
      [...current.value],
    );
  }

  #removeField(entry: Traced, written: Traced): Traced {
    if (typeof written.value === 'object') {
      this.problems.error(
        'bad-patch',
        written.site,
        'this is not the name of a field. To take items out of a list, write remove: { field: [item] }.',
      );
      return entry;
    }
    const path = String(written.value).split('.');
    return this.#edit(entry, path, written, (current, siblings) => {
      if (current) return this.#warnOfConflict(current, { value: null, site: written.site });
      const message = `the target has no ${quote(path.join('.'))} to remove.${suggestion(path.at(-1) ?? '', siblings)}`;
      return this.problems.warn('bad-patch', written.site, message);
    });
  }

  /** Copies the tree along the path. Maps that are missing on the way are made. */
  #edit(entry: Traced, path: readonly string[], { site }: Traced, edit: Edit): Traced {
    const refuse = (code: string, reason: string): undefined =>
      this.problems.error(code, keyOf(site), `${quote(path.join('.'))} ${reason}`);
    const descend = (node: Traced, depth: number): Traced => {
      const key = path[depth];
      const { value } = node;
      const child = childOf(node, key);
      if (!isFields(value) && !child) {
        const what = isList(value) ? `a list of ${value.length}, counted from 0` : 'a single value';
        return (
          refuse('bad-patch', `cannot be reached: ${quote(path.slice(0, depth).join('.'))} is ${what}.`) ??
          node
        );
      }
      const made: Traced = { value: new Map(), site };
      const next =
        depth === path.length - 1
          ? edit(child, isFields(value) ? value.keys() : [])
          : descend(child ?? made, depth + 1);
      if (next === (child ?? made) || (!next && !child)) return node;
      if (isList(value)) return holding(node, value.toSpliced(Number(key), 1, ...(next ? [next] : [])));
      const fields = new Map(isFields(value) ? value : []);
      if (next)
        return holding(node, fields.set(key, child ? next : { ...next, before: node.removed?.get(key) }));
      fields.delete(key);
      const removed = new Map(node.removed).set(key, { value: null, site, by: 'remove', before: child });
      return { ...holding(node, fields), removed };
    };
    if (path.some(isForbiddenKey))
      return refuse('forbidden-key', 'is not a field that a patch can reach.') ?? entry;
    if (path.length > LIMITS.depth) return refuse('too-large', `is more than ${LIMITS.depth} deep.`) ?? entry;
    return descend(entry, 0);
  }

  /** A mod that builds on another may overrule it. Between strangers, only the load order decides. */
  #warnOfConflict(old: Traced, replacement: Traced): undefined {
    const mine = replacement.site.origin.plugin;
    const { plugin: theirs, file } = old.site.origin;
    if (
      !old.by ||
      old.by === 'default' ||
      this.names.buildsOn(mine, theirs) ||
      this.names.buildsOn(theirs, mine)
    )
      return;
    if (JSON.stringify(plain(old)) === JSON.stringify(plain(replacement))) return;
    const message = `${mine} overrules what ${theirs} did to this field (${quote(plain(old))}, in ${file}), only because it loads later. To settle it, name one under the other's "optional".`;
    this.problems.warn('patch-conflict', replacement.site, message);
  }
}

const itemsOf = (operand: Traced): readonly Traced[] => (isList(operand.value) ? operand.value : [operand]);

function marked(node: Traced): Traced {
  const { value } = node;
  return {
    ...node,
    by: 'set',
    value: isFields(value) ? new Map([...value].map(([key, field]) => [key, marked(field)])) : value,
  };
}

/** A map resembles any that gives some of its fields. */
function resembles(item: Traced | undefined, pattern: Traced): boolean {
  if (!item || !isFields(pattern.value))
    return !!item && JSON.stringify(plain(item)) === JSON.stringify(plain(pattern));
  return [...pattern.value].every(
    ([key, field]) => field.by === 'default' || resembles(childOf(item, key), field),
  );
}
