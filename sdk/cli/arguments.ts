// Parsers for the values of options. What they refuse is wrong usage, and exits 2.
import { InvalidArgumentError } from 'commander';

export const repeated = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

export const wholeNumber =
  (least: number, most = Number.MAX_SAFE_INTEGER) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const range = most === Number.MAX_SAFE_INTEGER ? `from ${least} up` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };

/** Gathers `key=value` into an object. A dotted key nests, and a value in brackets or braces is JSON. */
export function assignment(
  text: string,
  earlier: Record<string, unknown> = Object.create(null),
): Record<string, unknown> {
  const [, key, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (key === undefined) throw new InvalidArgumentError('Write it as key=value.');
  const path = key.trim().split('.');
  let holder = earlier;
  for (const name of path.slice(0, -1)) {
    holder[name] = Object.assign(Object.create(null), typeof holder[name] === 'object' ? holder[name] : {});
    holder = holder[name] as Record<string, unknown>;
  }
  try {
    holder[path[path.length - 1]] = /^[[{]/.test(value) ? JSON.parse(value) : value;
  } catch {
    throw new InvalidArgumentError('A value that starts with [ or { must be JSON.');
  }
  return earlier;
}

const MOST_SEEDS = 1_000_000;

/** `A..B` is the whole numbers from A to B; any other text is one seed. */
export function seedRange(text: string): string[] {
  if (!text.includes('..')) return [text];
  const [first, last] = text.split('..', 2).map(wholeNumber(0));
  if (last >= first && last - first < MOST_SEEDS)
    return Array.from({ length: last - first + 1 }, (_, i) => String(first + i));
  throw new InvalidArgumentError(`Give a rising range of at most ${MOST_SEEDS} seeds, such as 1..100.`);
}
