/** JSON Schema, plus Cryptfall's own keywords. An object that lists `properties` allows no others. */
export interface Schema {
  /** The name of the TypeScript type. */
  readonly title?: string;
  readonly description?: string;
  readonly type?: 'object' | 'array' | 'string' | 'number' | 'integer' | 'boolean';
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly required?: readonly string[];
  readonly items?: Schema;
  readonly anyOf?: readonly Schema[];
  readonly enum?: readonly unknown[];
  readonly default?: unknown;
  readonly minimum?: number;
  readonly maximum?: number;
  /** The text is the id of an entry of this kind, or of something that this registering hook provides. */
  readonly ref?: string | readonly string[];
  /** The object follows the schema that came with whatever this sibling field refers to. */
  readonly schemaOf?: string;
  /** `color` is #rrggbb or #rrggbbaa, `rows` a block of character art, `file` a path inside the plugin. */
  readonly format?: 'color' | 'rows' | 'file';
}
