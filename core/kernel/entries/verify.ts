import type { ErrorObject, ValidateFunction } from 'ajv';
import equal from 'ajv/dist/runtime/equal.js';
import ucs2length from 'ajv/dist/runtime/ucs2length.js';
import type { Problems } from '../diagnostics/problems.ts';
import { counted, listed, numberMeant, quote, suggestion } from '../diagnostics/wording.ts';
import type { SchemaFile } from '../packs/pack.ts';
import type { Schema } from '../schema.ts';
import { closest, isFields, isList, plain, type Traced } from './traced.ts';

const validators = new WeakMap<SchemaFile, ValidateFunction>();

/** Loaders differ in whether they unwrap the `default` of a CommonJS module. */
const helper = (module: object): object => ('default' in module ? module : { default: module });

function validatorOf(file: SchemaFile): ValidateFunction {
  let validate = validators.get(file);
  if (!validate) {
    const module = { exports: undefined as unknown as ValidateFunction };
    const require = (name: string): object => helper(name.endsWith('equal') ? equal : ucs2length);
    new Function('module', 'require', file.validator)(module, require);
    validate = module.exports;
    validators.set(file, validate);
  }
  return validate;
}

export const fits = (data: unknown, files: readonly SchemaFile[]): boolean =>
  files.every((file) => validatorOf(file)(data));

/** Runs ajv's checks on a settled value, and blames each fault on whoever wrote it. Returns the faulty fields. */
export function verify(
  root: Traced,
  files: readonly SchemaFile[],
  subject: string,
  problems: Problems,
  data = plain(root),
): string[] {
  const faulty: string[] = [];
  for (const file of files) {
    const validate = validatorOf(file);
    if (validate(data)) continue;
    for (const error of telling(validate.errors ?? [])) {
      const path = error.instancePath
        .split('/')
        .slice(1)
        .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
      const node = closest(root, path);
      const name = path.length > 0 ? quote(path.join('.')) : subject;
      const [code, message] = describe(error, name, node);
      const reason = code === 'bad-value' && node.schema?.reason;
      const { site } = node.removed?.get(error.params.missingProperty) ?? node;
      problems.error(code, site, reason ? `${message} ${reason}` : message);
      faulty.push(path[0] ?? error.params.missingProperty);
    }
  }
  verifyDependents(root, problems);
  return faulty;
}

function verifyDependents({ value }: Traced, problems: Problems): void {
  if (!isFields(value) && !isList(value)) return;
  for (const [name, child] of value.entries()) {
    const floor = child.schema?.notBelow;
    if (floor && isFields(value)) verifyOrder([String(name), child], [floor, value.get(floor)], problems);
    if (child.follows) verify(child, [child.follows], quote(name), problems);
    else verifyDependents(child, problems);
  }
}

type Field = readonly [name: string, node: Traced | undefined];

/** The blame goes to whichever of the two was changed, and else to the upper one. */
function verifyOrder([upper, high]: Field, [lower, low]: Field, problems: Problems): void {
  if (typeof high?.value !== 'number' || typeof low?.value !== 'number' || high.value >= low.value) return;
  const { site } = high.by === 'default' || (low.before && !high.before) ? low : high;
  problems.error(
    'bad-value',
    site,
    `"${upper}" is ${high.value}, and may not be less than "${lower}", which is ${low.value}.`,
  );
}

/** Of the faults within an `anyOf`, those of the choice that has the value's type. One fault a value. */
function telling(errors: readonly ErrorObject[]): ErrorObject[] {
  const isMisfit = ({ schemaPath }: ErrorObject): boolean => /anyOf(\/\d+\/(type|enum))?$/.test(schemaPath);
  const precise = errors.filter((error) => !isMisfit(error));
  const explained = new Set(
    precise.flatMap(({ instancePath: path }) =>
      path.split('/').map((_, i, keys) => keys.slice(0, i + 1).join('/')),
    ),
  );
  const vague = errors.filter(
    ({ keyword, instancePath }) => keyword === 'anyOf' && !explained.has(instancePath),
  );
  const kept = new Map<string, ErrorObject>();
  for (const error of [...precise, ...vague].reverse())
    kept.set(`${error.instancePath} ${error.params.missingProperty}`, error);
  return [...kept.values()].reverse();
}

const TYPES: Readonly<Record<string, string>> = {
  object: 'a map of names and values',
  array: 'a list',
  string: 'text',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
};

const COMPARISONS: Readonly<Record<string, string>> = {
  '>=': 'at least',
  '<=': 'at most',
  '>': 'more than',
  '<': 'less than',
};
const UNITS: Readonly<Record<string, string>> = { Items: 'item', Length: 'character', Properties: 'field' };

const wanted = (schema: Schema): string =>
  schema.enum?.map(quote).join(', ') ?? TYPES[schema.type ?? 'object'];

function remedyFor({ value, schema }: Traced): string {
  if (schema?.properties) return ` Its fields are ${listed(Object.keys(schema.properties))}.`;
  return numberMeant(value);
}

function describe(
  { keyword, params }: ErrorObject,
  name: string,
  node: Traced,
): [code: string, message: string] {
  const shown = quote(plain(node));
  const isResult = node.by === 'add' || node.by === 'multiply';
  const found =
    node.value === null ? 'but it has no value' : isResult ? `but this makes it ${shown}` : `not ${shown}`;
  switch (keyword) {
    case 'required': {
      const about = node.schema?.properties?.[params.missingProperty]?.description;
      return [
        'missing-field',
        `${name} needs the field "${params.missingProperty}".${about ? ` ${about}` : ''}`,
      ];
    }
    case 'type':
      return ['wrong-type', `${name} must be ${TYPES[params.type]}, ${found}.${remedyFor(node)}`];
    case 'anyOf':
      return [
        'wrong-type',
        `${name} must be ${listed(node.schema?.anyOf?.map(wanted) ?? [], 'or')}, ${found}.`,
      ];
    case 'enum':
      return [
        'bad-value',
        `${name} cannot be ${node.value === null ? 'empty' : shown}.${suggestion(String(node.value), params.allowedValues.map(String))}`,
      ];
    case 'multipleOf':
      return ['bad-value', `${name} must be a multiple of ${params.multipleOf}, ${found}.`];
    case 'uniqueItems':
      return ['bad-value', `${name} holds the same item twice. Keep one.`];
  }
  if (params.comparison)
    return ['bad-value', `${name} must be ${COMPARISONS[params.comparison]} ${params.limit}, ${found}.`];
  const unit = UNITS[keyword.slice(3)];
  if (!unit) return ['bad-value', `${name} breaks its schema's rule "${keyword}".`];
  return [
    'bad-value',
    `${name} must have at ${keyword.startsWith('min') ? 'least' : 'most'} ${counted(params.limit, unit)}.`,
  ];
}
