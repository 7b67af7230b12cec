import type { Game } from '../../core/engine/game.ts';
import type { Schema } from '../../core/kernel/schema.ts';
import { print, printTable } from './terminal.ts';

const INDENT = '  ';

/** Each generator with its options, named as `--set` takes them. */
export function printGenerators({ registries, assembly }: Game): void {
  registries.generators.all.forEach(({ id }, index) => {
    const schema = assembly.schemaOf('generators', id)?.schema ?? {};
    const rows = optionRows(schema, INDENT);
    if (index > 0) print('');
    printTable([[id, schema.description ?? '']]);
    if (rows.length === 0) print(`${INDENT}It takes no options.`);
    else printTable([[`${INDENT}Option`, 'Default', 'Values', 'Meaning'], ...rows]);
  });
}

function optionRows({ properties = {} }: Schema, prefix: string): string[][] {
  return Object.entries(properties).flatMap(([name, option]) => {
    if (!option.properties)
      return [[prefix + name, shown(option.default), valuesOf(option), option.description ?? '']];
    return [[prefix + name, '', '', option.description ?? ''], ...optionRows(option, `${prefix}${name}.`)];
  });
}

const shown = (value: unknown): string => (typeof value === 'string' ? value : (JSON.stringify(value) ?? ''));

function valuesOf({ type, enum: choices, anyOf, minimum, maximum }: Schema): string {
  if (choices) return choices.map(shown).join('|');
  if (anyOf) return anyOf.map(valuesOf).join('|');
  if (type === 'boolean') return 'true|false';
  if (minimum === undefined && maximum === undefined) return type ?? '';
  const end = (value?: number): string =>
    type === 'number' && Number.isInteger(value) ? `${value}.0` : shown(value);
  if (minimum === undefined) return `up to ${end(maximum)}`;
  return maximum === undefined ? `${end(minimum)} or more` : `${end(minimum)} to ${end(maximum)}`;
}
