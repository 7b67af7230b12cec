import { SyncHook, SyncWaterfallHook } from 'tapable';
import { type Part, partOf } from './guard.ts';

/** An `event` tells every tap. A `waterfall` passes the event's `amount` from tap to tap. */
export type HookType = 'event' | 'waterfall';

export interface Amount {
  readonly amount: number;
}

export type Tap = (event: object, context: unknown) => unknown;

/** Where a hook is being called: a run, or the game outside any run. It decides what a fault does. */
export interface Scope {
  /** Calls a tap through the guard, with the context that its plugin gets here. Undefined if it is off. */
  attempt(part: Part, tap: Tap, event: object): unknown;
}

/** The tapable hooks of one loaded game. tapable cannot untap, so a reload makes a new set. */
export class Hooks {
  readonly #events = new Map<string, SyncHook<[object, Scope]>>();
  readonly #waterfalls = new Map<string, SyncWaterfallHook<[Amount, Scope]>>();

  declare(name: string, type: HookType): void {
    if (type === 'event') this.#events.set(name, new SyncHook(['event', 'scope']));
    else this.#waterfalls.set(name, new SyncWaterfallHook(['event', 'scope']));
  }

  get names(): string[] {
    return [...this.#events.keys(), ...this.#waterfalls.keys()];
  }

  isTapped(name: string): boolean {
    return (this.#events.get(name) ?? this.#waterfalls.get(name))?.isUsed() ?? false;
  }

  tap(name: string, plugin: string, tap: Tap): void {
    const event = this.#events.get(name);
    const waterfall = this.#waterfalls.get(name);
    const earlier = (event ?? waterfall)?.taps.filter((other) => other.name === plugin).length;
    const part = partOf(plugin, name, String(earlier));
    event?.tap(plugin, (payload, scope) => void scope.attempt(part, tap, payload));
    const checked = returningAmount(tap);
    waterfall?.tap(plugin, (payload, scope) => {
      const amount = scope.attempt(part, checked, payload);
      return typeof amount === 'number' ? Object.freeze({ ...payload, amount }) : payload;
    });
  }

  emit(name: string, event: object, scope: Scope): void {
    found(this.#events.get(name), name, 'an event').call(Object.freeze(event), scope);
  }

  refine(name: string, event: Amount, scope: Scope): number {
    return found(this.#waterfalls.get(name), name, 'a waterfall').call(Object.freeze(event), scope).amount;
  }
}

function found<T>(hook: T | undefined, name: string, type: string): T {
  if (hook === undefined) throw new Error(`"${name}" is not ${type} hook of any loaded plugin`);
  return hook;
}

function returningAmount(tap: Tap): Tap {
  return (event, context) => {
    const amount = tap(event, context);
    if (amount === undefined || Number.isFinite(amount)) return amount;
    throw new TypeError(
      `it returned ${String(amount)}; return a finite number, or nothing to keep the amount`,
    );
  };
}
