import type { Part, Tracer } from '../../kernel/guard.ts';

/** One call of a mod that passes control round this often is the loop itself, and must not flood the page. */
const MOST_HANDOVERS = 1000;

/**
 * Says which outside mod has control, each time that it changes. A worker that hangs can say nothing more, so
 * the last part that it named is the one that loops. Bundled plugins cost no message.
 */
export class Beacon implements Tracer {
  readonly #signal: (part: Part) => void;
  readonly #stack: Part[] = [];
  #last: Part | undefined;
  #handovers = 0;
  outside: ReadonlySet<string> = new Set();

  constructor(signal: (part: Part) => void) {
    this.#signal = signal;
  }

  /** The part that was named last. */
  get last(): Part | undefined {
    return this.#last;
  }

  /** The page forgets its suspect on each answer. */
  reset(): void {
    this.#last = undefined;
  }

  enter(part: Part): void {
    if (!this.outside.has(part.plugin)) return;
    if (this.#stack.push(part) === 1) this.#handovers = 0;
    this.#announce();
  }

  exit(part: Part): void {
    if (!this.outside.has(part.plugin)) return;
    this.#stack.pop();
    this.#announce();
  }

  #announce(): void {
    const part = this.#stack.at(++this.#handovers > MOST_HANDOVERS ? 0 : -1);
    if (!part || part.key === this.#last?.key) return;
    this.#last = part;
    this.#signal(part);
  }
}
