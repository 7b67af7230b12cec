import type { Entry } from '../content.ts';
import type { Origin, Problems, Site } from '../diagnostics/problems.ts';
import { withArticle } from '../diagnostics/wording.ts';
import { deepFreeze } from '../freeze.ts';
import { LIMITS } from '../packs/limits.ts';
import { own } from '../packs/pack.ts';
import { type Definition, textOf } from './documents.ts';
import type { Kind } from './kinds.ts';
import type { Names } from './names.ts';
import { OPERATIONS, Patcher } from './patch.ts';
import { kindsOf, type Settler } from './settle.ts';
import { childOf, holding, isFields, overlay, plain, type Traced } from './traced.ts';
import { verify } from './verify.ts';

/** One change to an entry, and what the entry was after it. */
export interface Step {
  readonly site: Site;
  readonly tree: Traced;
}

/** An entry as code receives it, beside the same fields with their history. */
export interface Resolved {
  readonly kind: string;
  readonly entry: Entry;
  readonly tree: Traced;
  /** It and its parents broke no rule, so it is what its type says. */
  readonly sound: boolean;
  /** The plugins that had a hand in it. */
  readonly authors: readonly string[];
  /** The document that defines it. */
  readonly origin: Origin;
  /** Its parents' documents, its own, and then each operation of its patches. */
  readonly steps: readonly Step[];
}

export type Memory = Map<string, { readonly inputs: readonly unknown[]; readonly resolved: Resolved }>;

/** Works out entries: the parent with its patches, then the document's own fields, then its own patches. */
export class EntryResolver {
  readonly #done = new Map<Definition, Resolved | undefined>();
  readonly #depths = new Map<Resolved | undefined, number>();
  readonly #chain: Definition[] = [];
  readonly #patcher: Patcher;

  constructor(
    private readonly definitions: ReadonlyMap<string, Definition>,
    private readonly names: Names,
    private readonly settler: Settler,
    private readonly problems: Problems,
    /** The plugins whose entries are known to be sound for as long as no other has a hand in them. */
    private readonly trusted: ReadonlySet<string>,
    /** By `kind/id`: entries with no problem to report, and all that each was made from. */
    private readonly memory: Memory,
  ) {
    this.#patcher = new Patcher(names, settler, problems);
  }

  /** All that could have a fault. */
  resolveMods(): Resolved[] {
    return this.#soundOf((definition) => !this.#isTrusted(definition));
  }

  resolveKind(name: string): Resolved[] {
    return this.#soundOf(({ kind }) => kind.name === name);
  }

  #soundOf(isWanted: (definition: Definition) => boolean): Resolved[] {
    const wanted = [...this.definitions.values()].filter(isWanted);
    return wanted.flatMap((definition) => this.#resolve(definition) ?? []).filter(({ sound }) => sound);
  }

  #isTrusted({ kind, body, parent, patches }: Definition): boolean {
    const { plugin } = body.site.origin;
    const isOurs = (id: string): boolean => this.trusted.has(id);
    if (!isOurs(plugin) || !kind.extenders.every(isOurs)) return false;
    if (!patches.every((patch) => isOurs(patch.get('target')?.site.origin.plugin ?? ''))) return false;
    const [parentId] = parent ? this.names.matches([kind.name], textOf(parent), plugin) : [];
    const above = this.definitions.get(`${kind.name}/${parentId}`);
    return !above || this.#isTrusted(above);
  }

  /** Undefined if its parent cannot be had. */
  #resolve(definition: Definition): Resolved | undefined {
    if (this.#done.has(definition)) return this.#done.get(definition);
    this.#chain.push(definition);
    const parent = definition.parent && this.#parent(definition.kind, definition.parent);
    this.#chain.pop();
    const resolved = definition.parent && !parent ? undefined : this.#recall(definition, parent);
    this.#done.set(definition, resolved);
    if (parent && resolved) this.#depths.set(resolved, (this.#depths.get(parent) ?? 0) + 1);
    return resolved;
  }

  #parent(kind: Kind, written: Traced): Resolved | undefined {
    if (typeof written.value === 'object')
      return this.problems.error('wrong-type', written.site, `"extends" must be the id of one ${kind.name}.`);
    const parent = this.definitions.get(
      `${kind.name}/${this.names.id([kind.name], textOf(written), written.site)}`,
    );
    if (!parent) return undefined;
    if (this.#chain.includes(parent)) {
      const ids = [...this.#chain.slice(this.#chain.indexOf(parent)), parent].map(({ id }) => id);
      return this.problems.error(
        'extends-cycle',
        written.site,
        `these extend each other: ${ids.join(' -> ')}. Remove one "extends".`,
      );
    }
    if (this.#chain.length <= LIMITS.extendsChain) {
      const resolved = this.#resolve(parent);
      if ((this.#depths.get(resolved) ?? 0) < LIMITS.extendsChain) return resolved;
    }
    return this.problems.error(
      'too-large',
      written.site,
      `this chain of "extends" is more than ${LIMITS.extendsChain} long. Shorten it.`,
    );
  }

  #recall(definition: Definition, parent: Resolved | undefined): Resolved {
    const key = `${definition.kind.name}/${definition.id}`;
    const inputs = [definition.written, parent, ...definition.patches];
    const known = this.memory.get(key);
    if (known?.inputs.length === inputs.length && inputs.every((input, at) => input === known.inputs[at]))
      return known.resolved;
    const { count } = this.problems;
    const resolved = this.#build(definition, parent);
    if (this.problems.count === count) this.memory.set(key, { inputs, resolved });
    return resolved;
  }

  #build(definition: Definition, parent: Resolved | undefined): Resolved {
    const { kind, id, body, patches } = definition;
    const { errorCount } = this.problems;
    const subject = withArticle(kind.name);
    const settle = (node: Traced): Traced => this.settler.settle(node, kind.schema, subject);
    let tree = settle(overlay(parent && this.#fitFor(body, parent.tree, kind), body));
    const steps = [...(parent?.steps ?? []), { site: body.site, tree }];
    for (const patch of patches) {
      for (const operation of OPERATIONS) {
        const changes = patch.get(operation);
        if (!changes) continue;
        if (operation === 'set') tree = this.#fitFor(changes, tree, kind);
        tree = settle(this.#patcher.apply(tree, operation, changes));
        steps.push({ site: changes.site, tree });
      }
    }
    const fields = plain(tree) as object;
    if (!this.#isTrusted(definition)) this.#verify(kind, steps[steps.length - 1], fields);
    const sound = this.problems.errorCount === errorCount && (parent?.sound ?? true);
    return {
      kind: kind.name,
      entry: deepFreeze({ id, ...fields }),
      tree,
      sound,
      authors: [...new Set(steps.map(({ site }) => site.origin.plugin))],
      origin: body.site.origin,
      steps,
    };
  }

  /** A default, or a field of the base game, was sound until the last step, so that takes the blame. */
  #verify(kind: Kind, { site, tree }: Step, fields: object): void {
    for (const problem of this.problems.aside(() =>
      verify(tree, kind.files, withArticle(kind.name), this.problems, fields),
    )) {
      const { plugin } = problem.site.origin;
      this.problems.add(plugin === '' || this.trusted.has(plugin) ? { ...problem, site } : problem);
    }
  }

  /** Tuning belongs to its AI, and options to their generator: they are dropped when `changes` picks another. */
  #fitFor(changes: Traced, tree: Traced, { schema: { properties } }: Kind): Traced {
    if (!isFields(tree.value)) return tree;
    const kept = [...tree.value].filter(([name]) => {
      const sibling = own(properties, name)?.schemaOf;
      const choice = sibling && childOf(changes, sibling);
      if (!choice) return true;
      const [id] = this.names.matches(
        kindsOf(own(properties, sibling) ?? {}),
        textOf(choice),
        choice.site.origin.plugin,
      );
      return id === childOf(tree, sibling)?.value;
    });
    return kept.length === tree.value.size ? tree : holding(tree, new Map(kept));
  }
}
