import { listed, quote, suggestion } from './diagnostics/wording.ts';
import type { Part } from './guard.ts';
import { Refusal } from './refusal.ts';

/** One thing that a plugin's code added through a registering hook. */
export interface Registered<T> {
  /** `plugin:name` */
  readonly id: string;
  readonly part: Part;
  readonly value: T;
}

/** What one registering hook collected, in load order. */
export interface Registry<T> {
  readonly all: readonly Registered<T>[];
  /** By full id, or by name where that is unambiguous. Otherwise a Refusal that lists what there is. */
  get(id: string): Registered<T>;
  find(id: string): Registered<T> | undefined;
}

/** Things with `plugin:name` ids, found by either. */
export class Index<T extends { readonly id: string }> {
  readonly all: readonly T[];
  readonly #noun: string;
  readonly #byId = new Map<string, T>();
  readonly #byName = new Map<string, T[]>();

  constructor(noun: string, all: readonly T[]) {
    this.#noun = noun;
    this.all = Object.freeze(all);
    for (const thing of all) {
      const name = thing.id.slice(thing.id.indexOf(':') + 1);
      this.#byId.set(thing.id, thing);
      if (!this.#byName.get(name)?.push(thing)) this.#byName.set(name, [thing]);
    }
  }

  /** A bare name means the asking plugin's own, or else the only one. */
  find(id: string, asker = ''): T | undefined {
    const named = this.#byName.get(id);
    if (!named) return this.#byId.get(id);
    return named.length === 1 ? named[0] : this.#byId.get(`${asker}:${id}`);
  }

  get(id: string, asker = ''): T {
    const found = this.find(id, asker);
    if (found) return found;
    const rivals = this.#byName.get(id)?.map((thing) => thing.id);
    if (rivals)
      throw new Refusal(`the ${this.#noun} ${quote(id)} could be ${listed(rivals, 'or')}. Give the full id.`);
    throw new Refusal(`there is no ${this.#noun} ${quote(id)}.${suggestion(String(id), this.#byId.keys())}`);
  }
}
