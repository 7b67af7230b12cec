import type { Content, Entry } from '../content.ts';
import { byText } from '../diagnostics/diagnostic.ts';
import { own, type Pack } from '../packs/pack.ts';
import { Refusal } from '../refusal.ts';
import { Index } from '../registry.ts';
import { nameOf, pluginOf } from './names.ts';
import type { Resolved } from './resolve.ts';

interface Shelf {
  readonly index: Index<Entry>;
  readonly resolved: ReadonlyMap<string, Resolved>;
}

/** All entries by kind, and the `Content` that shows them to each plugin. A kind is worked out when first asked for. */
export class Catalog {
  readonly #packs: readonly Pack[];
  readonly #resolveKind: (kind: string) => Resolved[];
  readonly #kinds = new Map<string, Shelf>();
  readonly #views = new Map<string, Content>();

  constructor(packs: readonly Pack[], resolveKind: (kind: string) => Resolved[]) {
    this.#packs = packs;
    this.#resolveKind = resolveKind;
  }

  entries(kind: string): Index<Entry> {
    return this.#shelf(kind).index;
  }

  /** By full id, in order. */
  resolved(kind: string): ReadonlyMap<string, Resolved> {
    return this.#shelf(kind).resolved;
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

  #shelf(kind: string): Shelf {
    let shelf = this.#kinds.get(kind);
    if (!shelf) {
      const sorted = this.#resolveKind(kind).sort((a, b) => byText(a.entry.id, b.entry.id));
      const index = new Index(
        kind,
        sorted.map(({ entry }) => entry),
      );
      shelf = { index, resolved: new Map(sorted.map((one) => [one.entry.id, one])) };
      this.#kinds.set(kind, shelf);
    }
    return shelf;
  }

  #asset(plugin: string, path: string): Uint8Array {
    const encoded = own(this.#packs.find(({ manifest }) => manifest.id === plugin)?.assets, path);
    if (encoded === undefined)
      throw new Refusal(`no document of ${plugin || 'any plugin'} names the file "${path}".`);
    return Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0));
  }
}
