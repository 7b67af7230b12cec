import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { keyOf, type Problems, type Site, within } from '../diagnostics/problems.ts';
import { quote, suggestion } from '../diagnostics/wording.ts';
import { coerce } from '../entries/coerce.ts';
import type { Scalar } from '../entries/traced.ts';
import { childrenOf, type Schema } from '../schema.ts';
import { isRecord, type Manifest, originOf, own, type SchemaFile, type TextFile } from './pack.ts';
import { parseYaml } from './yaml.ts';

const TYPES = ['object', 'array', 'string', 'number', 'integer', 'boolean'];
const FORMATS = ['color', 'rows', 'file'];

const isText = (value: unknown): boolean => typeof value === 'string';
const isNumber = (value: unknown): boolean => typeof value === 'number';
const isFlag = (value: unknown): boolean => typeof value === 'boolean';
const isTexts = (value: unknown): boolean => Array.isArray(value) && value.every(isText);
const isFilled = (value: unknown): boolean => Array.isArray(value) && value.length > 0;
const isOneOf = (names: string[]) => (value: unknown) => names.includes(value as string);

type Rule = readonly [wanted: string, holds: (value: unknown) => boolean];
const each = (names: string, rule: Rule): Record<string, Rule> =>
  Object.fromEntries(names.split(' ').map((name) => [name, rule]));

/** What a schema may say. Nothing here can make checking slow: there is no `pattern` and no `$ref`. */
const KEYWORDS: Readonly<Record<string, Rule>> = {
  ...each('title description schemaOf notBelow reason $schema $comment', ['text', isText]),
  ...each('minimum maximum exclusiveMinimum exclusiveMaximum multipleOf', ['a number', isNumber]),
  ...each('minItems maxItems minLength maxLength minProperties maxProperties', ['a number', isNumber]),
  ...each('uniqueItems nullable', ['true or false', isFlag]),
  ...each('properties items propertyNames', ['a map', isRecord]),
  ...each('enum anyOf', ['a list', isFilled]),
  ...each('default examples', ['anything', () => true]),
  ...each('required aliases', ['a list of names', isTexts]),
  additionalProperties: ['a schema, true or false', (value) => isRecord(value) || isFlag(value)],
  ref: ['a kind or a list of kinds', (value) => isText(value) || isTexts(value)],
  type: [`one of ${TYPES.join(', ')}`, isOneOf(TYPES)],
  format: [`one of ${FORMATS.join(', ')}`, isOneOf(FORMATS)],
};

function checkSchema(schema: unknown, site: Site, problems: Problems): void {
  if (!isRecord(schema)) {
    problems.error('bad-schema', site, `a schema is a map such as { type: number }, not ${quote(schema)}.`);
    return;
  }
  const before = problems.errorCount;
  for (const [keyword, value] of Object.entries(schema)) {
    const rule = own(KEYWORDS, keyword);
    const at = within(site, keyword);
    if (!rule) {
      const message = `a schema has no keyword ${quote(keyword)}.${suggestion(keyword, Object.keys(KEYWORDS))}`;
      problems.error('bad-schema', keyOf(at), message);
    } else if (rule[1] === isNumber && isNumber(coerce(value as Scalar, { type: 'number' })))
      schema[keyword] = Number(value);
    else if (!rule[1](value)) problems.error('bad-schema', at, `"${keyword}" must be ${rule[0]}.`);
  }
  if (problems.errorCount > before) return;
  for (const [keys, child] of childrenOf(schema)) checkSchema(child, within(site, ...keys), problems);
}

/** Has ajv turn a schema into code, so that loading a pack never needs ajv itself. */
function compile(source: TextFile, schema: unknown, site: Site, problems: Problems): SchemaFile | undefined {
  // An instance holds on to all that it has compiled, so each schema gets its own.
  const ajv = new Ajv({
    allErrors: true,
    strict: false,
    meta: false,
    validateSchema: false,
    validateFormats: false,
    ownProperties: true,
    messages: false,
    code: { source: true, optimize: false },
  });
  try {
    const validator = standalone(ajv, ajv.compile(schema as Schema));
    return { file: source.file, text: source.text, schema: schema as Schema, validator };
  } catch (thrown) {
    return problems.error('bad-schema', site, `ajv cannot use this schema: ${(thrown as Error).message}.`);
  }
}

export function readSchema(source: TextFile, problems: Problems): SchemaFile | undefined {
  const site: Site = { origin: originOf('', source), path: [] };
  const before = problems.errorCount;
  const schema = parseYaml(source, problems)[0]?.data ?? null;
  if (problems.errorCount === before) checkSchema(schema, site, problems);
  return problems.errorCount === before ? compile(source, schema, site, problems) : undefined;
}

/** The `settings` of a manifest as the schema of one object. A setting has the type of its default. */
export function settingsSchema(
  source: TextFile,
  settings: Manifest['settings'],
  problems: Problems,
): SchemaFile | undefined {
  const site: Site = { origin: originOf('', source), path: ['settings'] };
  const before = problems.errorCount;
  const properties = Object.entries(settings).map(([name, setting]) => {
    checkSchema(setting, within(site, name), problems);
    if (typeof setting.default === 'object') {
      problems.error(
        'bad-setting',
        within(site, name, 'default'),
        'a setting is a number, text, or true or false.',
      );
    }
    return [name, setting.enum ? setting : { type: typeof setting.default, ...setting }];
  });
  const schema = { type: 'object', properties: Object.fromEntries(properties) };
  return problems.errorCount === before ? compile(source, schema, site, problems) : undefined;
}
