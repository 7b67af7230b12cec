import type { Assembly } from '../../kernel/assembly.ts';
import { suggestion } from '../../kernel/diagnostics/wording.ts';
import { type Evaluator, type Exports, nativeEvaluator } from '../../kernel/evaluate.ts';
import { Guard, partOf } from '../../kernel/guard.ts';
import { Hooks, type Scope, type Tap } from '../../kernel/hooks.ts';
import type { Pack, SchemaFile, Settings } from '../../kernel/packs/pack.ts';
import { Refusal } from '../../kernel/refusal.ts';
import type { RoomDocument } from '../kinds/schemas.gen.ts';
import { makeTemplates } from '../level/template.ts';
import { portableMath } from '../maths/elementary.ts';
import type { PluginContext, PluginHooks } from '../plugin.ts';
import { RUN_WATERFALLS } from '../run/events.ts';
import type { Runtime } from '../runtime.ts';
import { EVENTS } from './assemble.ts';
import { type Admit, Registration } from './registration.ts';
import { REGISTERING_HOOKS } from './shapes.ts';

/** What Node or the browser lends to plugin code. */
export interface Host {
  /** The module `cryptfall/sdk`. */
  readonly sdk: object;
  /** Which plugins run in the sandbox. Without it, outside code is refused. `skip` runs no outside code. */
  readonly sandbox?: 'outside' | 'all' | 'skip';
  /** Starts no plugin but these, for a game that will only generate levels. */
  readonly only?: ReadonlySet<string>;
  /** Sees every call into plugin code, from the first line that runs. */
  readonly tracer?: Guard['tracer'];
}

const GLOBALS = { Math: portableMath };

/** A misspelt setting would be undefined, and so pass for false. */
const strictly = (settings: Settings): Settings =>
  new Proxy(settings, {
    get(_, name) {
      if (typeof name === 'symbol' || name in settings || name === 'toJSON')
        return Reflect.get(settings, name);
      throw new Error(`its manifest has no setting "${name}".${suggestion(name, Object.keys(settings))}`);
    },
  });

/** The running code of all plugins, and the hooks that it has tapped. */
export class Plugins {
  readonly guard = new Guard();
  readonly hooks = new Hooks();
  readonly #assembly: Assembly;
  readonly #registrations = new Map(
    REGISTERING_HOOKS.map((name) => [name, new Registration(name, this.guard)]),
  );
  readonly #exports = new Map<string, Exports>();
  readonly #started: Pack[] = [];
  #settingUp: Pack | undefined;

  /** Outside a run there is nothing to carry on with, so a fault is thrown. */
  readonly #scope: Scope = {
    attempt: (part, tap, event) => this.guard.call(part, tap, event as never, undefined as never),
  };

  constructor(assembly: Assembly) {
    this.#assembly = assembly;
    for (const name of EVENTS) this.hooks.declare(name, 'event');
    for (const name of RUN_WATERFALLS) this.hooks.declare(name, 'waterfall');
    for (const { manifest } of assembly.packs) {
      for (const [name, { type }] of Object.entries(manifest.hooks)) this.hooks.declare(name, type);
    }
  }

  async start(host: Host, settingsOf: (pack: Pack) => Settings): Promise<void> {
    const packs = this.#assembly.packs.filter(
      ({ code, bundled, manifest }) =>
        code && (bundled || host.sandbox !== 'skip') && (host.only?.has(manifest.id) ?? true),
    );
    const isConfined = (pack: Pack): boolean => !pack.bundled || host.sandbox === 'all';
    const confined = packs.find(isConfined);
    if (confined && !host.sandbox) {
      throw new Refusal(
        `${confined.root} has code, which runs only in the sandbox, and that freezes the built-ins of this whole process. Pass { harden: true } to load() to allow it.`,
      );
    }
    const native = nativeEvaluator(GLOBALS);
    const sandbox = confined
      ? (await import('../../kernel/sandbox.ts')).sandboxEvaluator(GLOBALS, [host.sdk])
      : native;
    this.guard.tracer = host.tracer;
    // A bundled module has a getter for each export, which plugins would call in their hottest loops.
    const sdk = Object.freeze({ ...host.sdk });
    for (const pack of packs) this.#setUp(pack, isConfined(pack) ? sandbox : native, sdk, settingsOf(pack));
  }

  /** Calls the registering hooks. Rooms made by code are held to the schema of those in documents. */
  register(roomSchema: SchemaFile): Runtime['registries'] {
    const admitRoom: Admit = (value, id) => {
      try {
        const room = { id, ...this.#assembly.conform(value, roomSchema, 'a room') } as RoomDocument;
        makeTemplates([room]);
        return room;
      } catch (thrown) {
        throw thrown instanceof Refusal ? new Error(thrown.message) : thrown;
      }
    };
    const registries = [...this.#registrations].map(([name, registration]) => [
      name,
      registration.collect(this.#started, name === 'roomTemplates' ? admitRoom : (value) => value),
    ]);
    return Object.fromEntries(registries);
  }

  emit(hook: string, event: object): void {
    this.hooks.emit(hook, event, this.#scope);
  }

  #setUp(pack: Pack, evaluate: Evaluator, sdk: object, settings: Settings): void {
    const { id, requires } = pack.manifest;
    const require = (name: string): unknown => {
      const plugin = name.replace('cryptfall/plugins/', '');
      if (name === 'cryptfall/sdk') return sdk;
      if (plugin !== name && Object.hasOwn(requires, plugin)) return this.#exports.get(plugin) ?? {};
      throw new Error(`it imports "${name}", which is neither the SDK nor a plugin that it requires`);
    };
    const run = (): void => {
      const exports = evaluate(id, pack.code?.code ?? '', require);
      this.#exports.set(id, exports);
      const plugin = exports.default;
      if (typeof plugin !== 'function')
        throw new TypeError('its "main" must "export default definePlugin(...)"');
      const result = plugin(this.#contextOf(pack, settings));
      if (!(result instanceof Promise)) return;
      result.catch(() => {});
      throw new TypeError('a plugin is set up at once, so its function cannot be async');
    };
    this.#settingUp = pack;
    this.guard.call(partOf(id, 'setup', 'main'), run, undefined, undefined);
    this.#settingUp = undefined;
    this.#started.push(pack);
  }

  #contextOf(pack: Pack, settings: Settings): PluginContext {
    const { id } = pack.manifest;
    const { packs, catalog } = this.#assembly;
    const emit = (hook: string, event: object): void => {
      if (!packs.some(({ manifest }) => Object.hasOwn(manifest.hooks, hook))) {
        throw new Error(`"${hook}" is not under "hooks" in any plugin.yaml, so a plugin cannot call it`);
      }
      this.emit(hook, event);
    };
    const has = (plugin: string): boolean => packs.some(({ manifest }) => manifest.id === plugin);
    return Object.freeze({
      id,
      hooks: this.#hooksOf(pack),
      content: catalog.contentFor(id),
      settings: strictly(settings),
      has,
      emit,
    });
  }

  #hooksOf(pack: Pack): PluginHooks {
    const names = [...REGISTERING_HOOKS, ...this.hooks.names];
    const hook = (name: string): object => ({
      tap: (tap: Tap): void => {
        if (!names.includes(name))
          throw new Error(`no loaded plugin has a hook "${name}".${suggestion(name, names)}`);
        if (this.#settingUp !== pack)
          throw new Error(`"${name}" can be tapped only while the plugin is being set up`);
        if (typeof tap !== 'function') throw new TypeError(`hooks.${name}.tap takes a function`);
        const registration = this.#registrations.get(name as never);
        if (registration) registration.tap(pack, tap as never);
        else this.hooks.tap(name, pack.manifest.id, tap);
      },
    });
    return new Proxy(Object.freeze({}), { get: (_, name) => hook(String(name)) }) as PluginHooks;
  }
}
