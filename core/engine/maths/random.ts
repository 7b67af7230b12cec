import { freezeClasses } from '../../kernel/freeze.ts';

/** Where a stream has got to: four 32-bit words, plain enough to save. */
export type RandomState = [number, number, number, number];

/** The start of the stream that a list of names stands for, such as a seed, a plugin and a purpose. */
export function seedState(...names: readonly (string | number)[]): RandomState {
  const text = names.join('\0');
  const state: RandomState = [0x243f6a88, 0x13198a2e, 0x299f31d0, 0x082efa98];
  for (let i = 0; i < text.length; i++) {
    state[i & 1] ^= Math.imul(text.charCodeAt(i) + 1, 0x2c1b3c6d);
    step(state);
  }
  for (let i = 0; i < 12; i++) step(state);
  return state;
}

/** Sixteen hex digits that tell texts apart. It finds accidents, not forgeries. */
export function digest(text: string): string {
  return seedState(text)
    .slice(0, 2)
    .map((word) => (word >>> 0).toString(16).padStart(8, '0'))
    .join('');
}

/** One round of the sfc32 generator. */
function step(state: RandomState): number {
  const b = state[1];
  const c = state[2];
  const output = (state[0] + b + state[3]) | 0;
  state[0] = b ^ (b >>> 9);
  state[1] = (c + (c << 3)) | 0;
  state[2] = (((c << 21) | (c >>> 11)) + output) | 0;
  state[3] = (state[3] + 1) | 0;
  return output;
}

/** A stream of random numbers that is the same on every machine. It advances the state that it is given. */
export class Random {
  readonly #state: RandomState;

  constructor(state: RandomState) {
    this.#state = state;
  }

  static from(...names: readonly (string | number)[]): Random {
    return new Random(seedState(...names));
  }

  /** 32 random bits, as a signed integer. */
  bits(): number {
    return step(this.#state);
  }

  /** At least 0 and less than 1. */
  next(): number {
    return (step(this.#state) >>> 0) / 0x100000000;
  }

  /** A whole number; both ends are included. */
  int(least: number, most: number): number {
    return least + Math.floor(this.next() * (most - least + 1));
  }

  between(least: number, most: number): number {
    return least + this.next() * (most - least);
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new RangeError('cannot pick from an empty list');
    return items[Math.floor(this.next() * items.length)];
  }

  weighted<T>(items: readonly T[], weightOf: (item: T) => number): T {
    let total = 0;
    for (const item of items) total += weightOf(item);
    let left = this.next() * total;
    for (const item of items) {
      left -= weightOf(item);
      if (left < 0) return item;
    }
    return this.pick(items);
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let i = result.length - 1; i > 0; i--) {
      const j = this.int(0, i);
      [result[i], result[j]] = [result[j], result[i]];
    }
    return result;
  }
}

freezeClasses(Random);
