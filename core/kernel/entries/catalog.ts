import type { Content, Entry } from '../content.ts';
import { byText } from '../diagnostics/diagnostic.ts';
import { own, type Pack } from '../packs/pack.ts';
import { Refusal } from '../refusal.ts';
import { Index } from '../registry.ts';
import { nameOf, pluginOf } from './names.ts';
import type { Resolved } from './resolve.ts';

/** All entries by kind, and the `Content` that shows them to each plugin. */
export class Catalog {
  readonly #packs: readonly Pack[];
  readonly #kinds = new Map<string, { index: Index<Entry>; resolved: Map<string, Resolved> }>();
  readonly #views = new Map<string, Content>();

  constructor(packs: readonly Pack[], kinds: Iterable<string>, entries: readonly Resolved[]) {
    this.#packs = packs;
    const sorted = entries.toSorted((a, b) => byText(a.entry.id, b.entry.id));
    for (const kind of kinds) {
      const resolved = sorted.filter((one) => one.kind === kind);
      const index = new Index(
        kind,
        resolved.map(({ entry }) => entry),
      );
      this.#kinds.set(kind, { index, resolved: new Map(resolved.map((one) => [one.entry.id, one])) });
    }
  }

  entries(kind: string): Index<Entry> {
    return this.#kinds.get(kind)?.index ?? new Index(kind, []);
  }

  /** By full id. */
  resolved(kind: string): ReadonlyMap<string, Resolved> {
    return this.#kinds.get(kind)?.resolved ?? new Map();
  }

  contentFor(plugin: string): Content {
    const view =
      this.#views.get(plugin) ??
      (Object.freeze({
        get: (kind: string, id: string) => this.entries(kind).get(id, plugin),
        find: (kind: string, id: string) => this.entries(kind).find(id, plugin),
        all: (kind: string) => this.entries(kind).all,
        asset: (path: string) => this.#asset(pluginOf(path) || plugin, nameOf(path)),
      }) as Content);
    this.#views.set(plugin, view);
    return view;
  }

  #asset(plugin: string, path: string): Uint8Array {
    const encoded = own(this.#packs.find(({ manifest }) => manifest.id === plugin)?.assets, path);
    if (encoded === undefined)
      throw new Refusal(`no document of ${plugin || 'any plugin'} names the file "${path}".`);
    return Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0));
  }
}
