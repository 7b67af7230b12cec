/** A list of whole numbers as value, count, value, count... Inputs and tiles both repeat a great deal. */
export type RunLengths = number[];

export function append(runs: RunLengths, value: number): void {
  if (runs[runs.length - 2] === value) runs[runs.length - 1]++;
  else runs.push(value, 1);
}

export function encode(values: Iterable<number>): RunLengths {
  const runs: RunLengths = [];
  for (const value of values) append(runs, value);
  return runs;
}

export function decodeInto<T extends Uint8Array | Uint32Array>(target: T, runs: readonly number[]): T {
  for (let i = 0, at = 0; i < runs.length; at += runs[i + 1], i += 2)
    target.fill(runs[i], at, at + runs[i + 1]);
  return target;
}

export const lengthOf = (runs: readonly number[]): number =>
  runs.reduce((sum, item, i) => sum + (i % 2) * item, 0);

export const isRunLengths = (value: unknown, limit: number): value is RunLengths =>
  Array.isArray(value) &&
  value.length % 2 === 0 &&
  value.every((item, i) => Number.isInteger(item) && (i % 2 === 0 ? item >= 0 && item < limit : item > 0));
