/** JSON Schema, plus Cryptfall's own keywords. An object that lists `properties` allows no others. */
export interface Schema {
  /** The name of the TypeScript type. */
  readonly title?: string;
  readonly description?: string;
  readonly type?: 'object' | 'array' | 'string' | 'number' | 'integer' | 'boolean';
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  /** For a map whose keys are ids, give this a `ref`. */
  readonly propertyNames?: Schema;
  readonly required?: readonly string[];
  readonly items?: Schema;
  readonly anyOf?: readonly Schema[];
  readonly examples?: readonly unknown[];
  readonly enum?: readonly unknown[];
  readonly default?: unknown;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly nullable?: boolean;
  /** The number may not be less than this sibling field. */
  readonly notBelow?: string;
  /** A sentence that says why, added to the message when the value is out of range. */
  readonly reason?: string;
  /** Other words for this field. They are not accepted, but "did you mean" knows them. */
  readonly aliases?: readonly string[];
  /** The text is the id of an entry of this kind, or of something that this registering hook provides. */
  readonly ref?: string | readonly string[];
  /** The object follows the schema that came with whatever this sibling field refers to. */
  readonly schemaOf?: string;
  /** `color` is #rrggbb or #rrggbbaa, `rows` a block of character art, `file` a path inside the plugin. */
  readonly format?: 'color' | 'rows' | 'file';
}

/** The schemas directly inside one, each with the keys that lead to it. */
export function childrenOf(schema: Schema): [keys: (string | number)[], child: Schema][] {
  const children: ReturnType<typeof childrenOf> = [];
  for (const name in schema.properties) children.push([['properties', name], schema.properties[name]]);
  schema.anyOf?.forEach((option, index) => void children.push([['anyOf', index], option]));
  for (const keyword of ['items', 'additionalProperties', 'propertyNames'] as const) {
    const child = schema[keyword];
    if (typeof child === 'object') children.push([[keyword], child]);
  }
  return children;
}
