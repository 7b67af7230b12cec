// Importing SES is slow, so hosts import this file only once they meet outside code.
import 'ses';
import { type Evaluator, type Globals, moduleSource, runModule } from './evaluate.ts';

const IDENTIFIER = /^[A-Z]\w*$|^(?:console|parseInt|parseFloat|isNaN|isFinite)$/;

let lockedDown = false;

/** Freezes the built-ins of the whole process or worker, for good. `wordStack` takes the place of SES's stack traces. */
export function lockDownOnce(wordStack?: unknown): void {
  if (lockedDown) return;
  lockedDown = true;
  lockdown({
    // tapable and ajv compile code in the host. A compartment's own `eval` stays confined.
    evalTaming: 'unsafe-eval',
    // Keeps stack traces, from which a fault gets its TypeScript line.
    errorTaming: 'unsafe',
    overrideTaming: 'severe',
    consoleTaming: 'unsafe',
    errorTrapping: 'none',
    unhandledRejectionTrapping: 'none',
    reporting: 'none',
  });
  if (wordStack) Object.assign(Error, { prepareStackTrace: wordStack });
}

function noClock(): never {
  throw new Error('a mod has no clock, which would break replays; count ticks of the run instead');
}
noClock.now = noClock;

function asText(value: unknown): string {
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value);
  } catch {
    return '[an object that refers to itself]';
  }
}

/** Hands the host nothing but text: Node's own console would pass its internals to an object's inspector. */
function consoleOf(plugin: string): object {
  const log = (...values: unknown[]): void => {
    const text = values.map(asText).join(' ');
    console.warn('%s', `[${plugin}] ${text.replace(/[^\P{Cc}\n\t]/gu, '\ufffd')}`);
  };
  return { log, info: log, debug: log, warn: log, error: log };
}

/** A module namespace cannot be frozen, so a mod gets a copy of it. */
const hardenedCopy = (exports: unknown): object => harden({ ...(exports as object), __esModule: true });

/**
 * Runs each plugin in a compartment of its own, which holds the language's frozen built-ins, `globals`
 * and nothing of the host. All that a mod imports or exports is frozen all the way down, as is `shared`:
 * the modules and classes whose objects mods are handed, such as the engine's views.
 */
export function sandboxEvaluator(globals: Globals, shared: readonly unknown[] = []): Evaluator {
  lockDownOnce();
  for (const value of shared) (typeof value === 'function' ? harden : hardenedCopy)(value);
  const common = { Float32Array, Float64Array, TextEncoder, TextDecoder, Date: noClock, ...globals };
  return (plugin, code, require) => {
    const compartment = new Compartment({ __options__: true, name: plugin });
    const scope = Object.assign(compartment.globalThis, harden({ ...common, console: consoleOf(plugin) }));
    const names = Object.getOwnPropertyNames(scope).filter((name) => IDENTIFIER.test(name));
    const factory = compartment.evaluate(moduleSource(plugin, code, names));
    const requireFrozen = harden((name: string) => hardenedCopy(require(name)));
    return harden(runModule(factory, scope, requireFrozen));
  };
}
