import { SyncHook } from 'tapable';
import { quote, suggestion } from '../../kernel/diagnostics/wording.ts';
import { Fault, type Guard, partOf } from '../../kernel/guard.ts';
import { isRecord, own, type Pack } from '../../kernel/packs/pack.ts';
import { Index, type Registered } from '../../kernel/registry.ts';
import type { Registrar, Registries } from '../plugin.ts';
import { SHAPES } from './shapes.ts';

/** Checks and completes something as it is added. */
export type Admit = (value: object, id: string) => unknown;

/** One registering hook: it takes taps while plugins are set up, and is then called once. */
export class Registration {
  readonly #name: keyof Registries;
  readonly #guard: Guard;
  readonly #hook = new SyncHook<[Map<string, Registered<unknown>>, Admit]>(['added', 'admit']);

  constructor(name: keyof Registries, guard: Guard) {
    this.#name = name;
    this.#guard = guard;
  }

  tap({ manifest }: Pack, tap: (registrar: Registrar<unknown>) => void): void {
    const hook = this.#name;
    const provided = Object.keys(own(manifest.provides, hook) ?? {});
    this.#hook.tap(manifest.id, (added, admit) => {
      const add = (name: string, value: unknown): void => {
        const id = `${manifest.id}:${name}`;
        if (!provided.includes(name)) {
          const advice = suggestion(String(name), provided);
          throw new Error(
            `it adds ${quote(name)}, which plugin.yaml does not list under "provides: ${hook}".${advice}`,
          );
        }
        if (added.has(id)) throw new Error(`it adds ${quote(name)} twice`);
        const flaw = isRecord(value) ? SHAPES[hook](value) : 'it must be an object';
        if (flaw) throw new TypeError(`it cannot add ${quote(name)}: ${flaw}`);
        added.set(id, { id, part: partOf(manifest.id, hook, name), value: admit(value as object, id) });
      };
      this.#guard.call(partOf(manifest.id, hook, 'tap'), tap, Object.freeze({ add }), undefined);
    });
  }

  collect(packs: readonly Pack[], admit: Admit): Index<Registered<unknown>> {
    const hook = this.#name;
    const added = new Map<string, Registered<unknown>>();
    this.#hook.call(added, admit);
    for (const { manifest } of packs) {
      const missing = Object.keys(own(manifest.provides, hook) ?? {}).find(
        (name) => !added.has(`${manifest.id}:${name}`),
      );
      if (missing === undefined) continue;
      const message = `plugin.yaml lists "${missing}" under "provides", but the code never adds it. Add it in hooks.${hook}.tap, or take it off the list.`;
      throw new Fault(partOf(manifest.id, hook, missing), message);
    }
    return new Index(hook.replace(/s$/, ''), [...added.values()]);
  }
}
