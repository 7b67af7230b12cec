// A generator's options as a form. Each is kept as text, under its dotted path.
import type { VNode } from 'preact';
import { isRecord } from '../../../../core/kernel/packs/pack.ts';
import type { Schema } from '../../../../core/kernel/schema.ts';
import type { Params } from '../address.ts';
import { Input, Select } from '../controls.tsx';

const textOf = (value: unknown): string =>
  typeof value === 'string' ? value : (JSON.stringify(value) ?? '');

/** Text that is not JSON goes to the kernel as it is, which says what is wrong with it. */
function optionFrom(text: string, schema: Schema): unknown {
  if (schema.type === 'string' || schema.enum?.includes(text)) return text;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** The options that have been given a value, or undefined if none has. */
export function optionsOf(
  schema: Schema | undefined,
  texts: Params,
  prefix: string,
): Record<string, unknown> | undefined {
  const given = Object.entries(schema?.properties ?? {}).flatMap(([name, field]) => {
    const text = texts[prefix + name];
    const value = field.properties
      ? optionsOf(field, texts, `${prefix}${name}.`)
      : text && optionFrom(text, field);
    return value === undefined ? [] : [[name, value]];
  });
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

interface Props {
  readonly schema: Schema;
  readonly texts: Params;
  readonly prefix: string;
  /** What holds unless an option is given, over the schema's defaults. */
  readonly fallback: unknown;
  onChange(changes: Params): void;
}

function Option({ name, schema, texts, prefix, fallback, onChange }: Props & { name: string }): VNode {
  const key = prefix + name;
  const unset = textOf(fallback ?? schema.default);
  const field = {
    label: name,
    title: schema.description,
    value: texts[key] ?? '',
    onChange: (text: string) => onChange({ [key]: text }),
  };
  if (schema.properties) {
    return (
      <fieldset title={schema.description}>
        <legend>{name}</legend>
        <OptionForm {...{ schema, texts, fallback, onChange }} prefix={`${key}.`} />
      </fieldset>
    );
  }
  const choices = schema.type === 'boolean' ? [true, false] : schema.enum;
  if (choices) return <Select {...field} none={`(${unset || 'unset'})`} options={choices.map(textOf)} />;
  if (schema.type !== 'integer' && schema.type !== 'number') return <Input {...field} placeholder={unset} />;
  const { minimum: min, maximum: max } = schema;
  const step = schema.type === 'integer' ? 1 : max !== undefined && max <= 1 ? 0.01 : 'any';
  // A number shows what holds, so that the arrow keys step from there.
  return (
    <Input
      {...field}
      value={texts[key] ?? unset}
      placeholder="unset"
      range={{ min, max, step }}
      onChange={(text) => field.onChange(text === unset ? '' : text)}
    />
  );
}

export function OptionForm({ schema, fallback, ...shared }: Props): VNode {
  return (
    <>
      {Object.entries(schema.properties ?? {}).map(([name, field]) => (
        <div key={name} class={shared.texts[shared.prefix + name] ? 'option given' : 'option'}>
          <Option
            {...shared}
            name={name}
            schema={field}
            fallback={isRecord(fallback) ? fallback[name] : undefined}
          />
        </div>
      ))}
    </>
  );
}
