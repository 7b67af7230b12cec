import type { Schema } from '../schema.ts';
import { isFields, isList, type Scalar, type Traced } from './traced.ts';

const NUMBER = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;
const FLAGS = new Map(
  Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }),
);

/** Character art without its trailing spaces and blank lines. */
export const tidyRows = (text: string): string =>
  text
    .split('\n')
    .map((row) => row.trimEnd())
    .filter((row) => row !== '')
    .join('\n');

/** Reads a value as the type that its schema asks for, where there is no doubt what was meant. */
export function coerce(value: Scalar, schema: Schema, spelling?: string): Scalar {
  if (value === null) return value;
  if (schema.enum) {
    if (schema.enum.includes(value)) return value;
    const text = String(value).trim().toLowerCase();
    return (schema.enum.find((choice) => String(choice).toLowerCase() === text) as Scalar) ?? value;
  }
  if (schema.type === 'string') return spelling ?? String(value);
  if (typeof value !== 'string') return value;
  if (schema.type === 'boolean') return FLAGS.get(value.trim().toLowerCase()) ?? value;
  const isNumeric = schema.type === 'number' || schema.type === 'integer';
  return isNumeric && NUMBER.test(value.trim()) && Number.isFinite(Number(value)) ? Number(value) : value;
}

/** The choice of an `anyOf` that a value is meant to follow. */
export function pickOption(options: readonly Schema[], { value }: Traced): Schema | undefined {
  if (isList(value)) return options.find(({ type }) => type === 'array');
  if (isFields(value)) {
    const maps = options.filter(({ type }) => type === 'object');
    return maps.find(({ required = [] }) => required.every((name) => value.has(name))) ?? maps[0];
  }
  const takes = (option: Schema, scalar: Scalar): boolean =>
    option.enum?.includes(scalar) ?? typeof scalar === (option.type === 'integer' ? 'number' : option.type);
  return (
    options.find((option) => takes(option, value)) ??
    options.find((option) => takes(option, coerce(value, option))) ??
    options.find(({ type }) => type === 'array')
  );
}
