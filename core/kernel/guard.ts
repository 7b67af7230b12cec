import { Refusal } from './refusal.ts';

/** A piece of one plugin's code that can fail, and be switched off, on its own: a tap or a registered thing. */
export interface Part {
  readonly plugin: string;
  readonly hook: string;
  /** `plugin/hook/name`: the same in every run with the same plugins. */
  readonly key: string;
}

export function partOf(plugin: string, hook: string, name: string): Part {
  return Object.freeze({ plugin, hook, key: `${plugin}/${hook}/${name}` });
}

/** Whatever a plugin threw, stamped with the plugin and hook. */
export class Fault extends Error {
  override readonly name = 'Fault';
  readonly part: Part;

  constructor(part: Part, cause: unknown) {
    super(`${part.plugin} failed in ${part.hook}: ${describe(cause)}`, { cause });
    this.part = part;
  }
}

function describe(thrown: unknown): string {
  try {
    return String(thrown instanceof Error ? thrown.message : thrown);
  } catch {
    return 'it threw a value that has no text';
  }
}

/** Follows control into and out of plugin code, for profiles and watchdogs. Calls nest. */
export interface Tracer {
  enter(part: Part): void;
  exit(part: Part): void;
}

/** The one path by which plugin code is ever called. */
export class Guard {
  tracer: Tracer | undefined;

  call<A, B, R>(part: Part, code: (a: A, b: B) => R, a: A, b: B): R {
    this.tracer?.enter(part);
    try {
      return code(a, b);
    } catch (thrown) {
      throw thrown instanceof Refusal || thrown instanceof Fault ? thrown : new Fault(part, thrown);
    } finally {
      this.tracer?.exit(part);
    }
  }
}
