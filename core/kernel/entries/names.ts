import type { Problems, Site } from '../diagnostics/problems.ts';
import { listed, quote, suggestion } from '../diagnostics/wording.ts';
import { findPath, tidyPath } from '../packs/files.ts';
import { reachable } from '../packs/load-order.ts';
import { dependenciesOf, type Pack, type SchemaFile } from '../packs/pack.ts';
import type { Resolver } from './settle.ts';

export const pluginOf = (id: string): string => id.slice(0, Math.max(0, id.indexOf(':')));
export const nameOf = (id: string): string => id.slice(id.indexOf(':') + 1);

/** `enemyAis` is "enemy AI", and `generators` is "generator". The name of a kind is singular already. */
const nounOf = (kind: string): string =>
  kind.replace(/Ais$/, ' AI').replace(/(?<=or|er|[tT]emplate|Widget)s$/, '');

/** Every id that a document can refer to, by kind or registering hook, and who may see which. */
export class Names implements Resolver {
  readonly #packs: ReadonlyMap<string, Pack>;
  readonly #problems: Problems;
  readonly #ids = new Map<string, Map<string, SchemaFile | undefined>>();
  readonly #ancestors = new Map<string, Set<string>>();
  /** Ids that a document with a fault of its own seems to define. They are not reported as missing. */
  readonly #excused = new Set<string>();

  constructor(packs: readonly Pack[], problems: Problems) {
    this.#packs = new Map(packs.map((pack) => [pack.manifest.id, pack]));
    this.#problems = problems;
  }

  add(kind: string, id: string, schema?: SchemaFile): void {
    this.#ids.set(kind, (this.#ids.get(kind) ?? new Map()).set(id, schema));
  }

  excuse(id: string): void {
    this.#excused.add(id);
  }

  /** Whether a manifest declares the kind. If it is absent all the same, its schema has been reported. */
  declaresKind(name: string): boolean {
    return [...this.#packs.values()].some(({ manifest }) => Object.hasOwn(manifest.kinds, name));
  }

  schemaOf(kinds: readonly string[], id: string): SchemaFile | undefined {
    return kinds.map((kind) => this.#ids.get(kind)?.get(id)).find(Boolean);
  }

  /** Whether one plugin names the other under `requires` or `optional`, directly or through a third. */
  buildsOn(plugin: string, other: string): boolean {
    if (plugin === other || this.#dependencies(plugin).includes(other)) return true;
    const ancestors = this.#ancestors.get(plugin) ?? reachable(plugin, (id) => this.#dependencies(id));
    this.#ancestors.set(plugin, ancestors);
    return ancestors.has(other);
  }

  /** Whether an id belongs to an `optional` plugin that is not loaded. */
  isAbsentOption(id: string, { origin }: Site): boolean {
    const owner = pluginOf(id);
    return (
      !this.#packs.has(owner) && Object.hasOwn(this.#packs.get(origin.plugin)?.manifest.optional ?? {}, owner)
    );
  }

  /** A bare name is the writer's own, or else that of one plugin which it builds on. */
  matches(kinds: readonly string[], name: string, plugin: string): string[] {
    const exists = (id: string): boolean => kinds.some((kind) => this.#ids.get(kind)?.has(id));
    const id = name.includes(':') ? name : `${plugin}:${name}`;
    if (exists(id)) return [id];
    const owners = this.#packs.has(plugin) ? this.#dependencies(plugin) : [...this.#packs.keys()];
    return owners.map((owner) => `${owner}:${name}`).filter(exists);
  }

  id(kinds: readonly string[], name: string, site: Site): string | undefined {
    const { plugin } = site.origin;
    const found = this.matches(kinds, name, plugin);
    const owner = pluginOf(found[0] ?? name) || plugin;
    if (found.length === 1) {
      this.checkDeclared(owner, site);
      return found[0];
    }
    const owners = name.includes(':') ? [owner] : [plugin, ...this.#dependencies(plugin)];
    if (found.length === 0 && owners.some((one) => this.#excused.has(`${one}:${nameOf(name)}`)))
      return undefined;
    const what = `${listed(kinds.map(nounOf), 'or')} ${quote(name)}`;
    if (found.length > 1) {
      return this.#problems.error(
        'unknown-id',
        site,
        `the ${what} could be ${listed(found, 'or')}. Write the full id.`,
      );
    }
    const isLoaded = owner === plugin || this.#packs.has(owner);
    const absent = isLoaded ? '' : `: the plugin ${quote(owner)} is not loaded`;
    const advice = this.#problems.errorCount > MOST_ADVISED ? '' : suggestion(name, this.#all(kinds));
    return this.#problems.error('unknown-id', site, `there is no ${what}${absent}.${advice}`);
  }

  /** An asset's id is its plugin, a colon and its path. */
  file(written: string, site: Site): string | undefined {
    const { plugin } = site.origin;
    const assets = this.#packs.get(plugin)?.assets ?? {};
    const path = tidyPath(written) ?? '';
    if (Object.hasOwn(assets, path)) return `${plugin}:${path}`;
    if (findPath(written, Object.keys(assets), site, this.#problems).length === 0) return undefined;
    return this.#problems.error('missing-file', site, `${quote(written)} is a folder. Name a file in it.`);
  }

  *#all(kinds: readonly string[]): Iterable<string> {
    for (const kind of kinds) yield* this.#ids.get(kind)?.keys() ?? [];
  }

  #dependencies(plugin: string): string[] {
    const pack = this.#packs.get(plugin);
    return pack ? dependenciesOf(pack) : [];
  }

  checkDeclared(owner: string, site: Site): void {
    const { plugin } = site.origin;
    if (!this.#packs.has(plugin) || this.buildsOn(plugin, owner)) return;
    const line = `${owner}: ">=${this.#packs.get(owner)?.manifest.version}"`;
    const message = `${plugin} uses ${owner}, but its manifest does not say so. Add ${line} under "requires".`;
    this.#problems.add({ severity: 'warning', code: 'undeclared-dependency', site, message, once: message });
  }
}

/** Finding the nearest id looks at many. Past this many errors, that would take time for no one's benefit. */
const MOST_ADVISED = 200;
