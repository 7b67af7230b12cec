import { byText, type Diagnostic } from '../diagnostics/diagnostic.ts';
import type { Key, Origin, Site } from '../diagnostics/problems.ts';
import type { HookType } from '../hooks.ts';
import type { Schema } from '../schema.ts';

/** The version of the SDK that this game offers. */
export const API = 1;

export type Settings = Readonly<Record<string, string | number | boolean>>;
type ById<T> = Readonly<Record<string, T>>;

/** plugin.yaml, checked and with its defaults. Paths are relative to the pack. */
export interface Manifest {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly version: string;
  readonly api: number;
  readonly enabled: boolean;
  readonly main?: string;
  readonly requires: ById<string>;
  readonly optional: ById<string>;
  readonly conflicts: ById<string>;
  /** By registering hook, then by name: the schema file of its options or tuning, if it has one. */
  readonly provides: ById<ById<string | null>>;
  readonly kinds: ById<string>;
  readonly fields: ById<string>;
  readonly hooks: ById<{ readonly type: HookType; readonly description: string }>;
  readonly settings: ById<Schema>;
  readonly libraries: readonly string[];
  readonly content: readonly string[];
}

export interface Document {
  /** Its number within its file. */
  readonly index: number;
  readonly data: unknown;
  /** By dotted path, how each number was written that would print another way, such as `1.10`. */
  readonly spellings?: ById<string>;
}

export interface TextFile {
  /** As the user would type it. */
  readonly file: string;
  readonly text: string;
}

export interface ContentFile extends TextFile {
  readonly documents: readonly Document[];
}

export interface SchemaFile extends TextFile {
  readonly schema: Schema;
  /** The code that ajv made from it. */
  readonly validator: string;
}

export interface PackCode {
  readonly code: string;
  readonly map: string;
}

/** A plugin that has been read. It is plain data, so it can be stored or sent to a worker as JSON. */
export interface Pack {
  readonly manifest: Manifest;
  readonly manifestFile: TextFile;
  /** Its folder or zip, as the user would type it. */
  readonly root: string;
  /** It came with the game, so its code needs no sandbox. */
  readonly bundled: boolean;
  /** It is part of the base game, or stands in for such a part, and so loads before mods. */
  readonly base: boolean;
  readonly content: readonly ContentFile[];
  /** By path. The schema of its settings is under the name `settings`. */
  readonly schemas: ById<SchemaFile>;
  /** By path, in base64: the files that its documents name. */
  readonly assets: ById<string>;
  readonly code?: PackCode;
  readonly hash: string;
}

/** The schemas that belong to no plugin. */
export interface CoreSchemas {
  readonly manifest: SchemaFile;
  readonly kinds: ById<SchemaFile>;
}

/** All that is needed to make a game, as JSON. `diagnostics` are those found while reading the packs. */
export interface PackSet {
  readonly schemas: CoreSchemas;
  readonly packs: readonly Pack[];
  readonly diagnostics: readonly Diagnostic[];
  /** The ids that the user has left out. */
  readonly without?: readonly string[];
  /** It has the whole base game, which the build has checked. What no mod touches needs no second check. */
  readonly wholeBase?: boolean;
}

export const originOf = (plugin: string, { file, text }: TextFile, index = 0): Origin => ({
  plugin,
  file,
  text,
  index,
});

export const manifestSite = ({ manifest, manifestFile }: Pack, ...path: Key[]): Site => ({
  origin: originOf(manifest.id, manifestFile),
  path,
});

/** The plugins that a pack says it builds on. */
export const dependenciesOf = ({ manifest }: Pack): string[] =>
  Object.keys({ ...manifest.requires, ...manifest.optional }).sort(byText);

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Looks up a key that an author wrote, which may well be `toString`. */
export const own = <T>(record: ById<T> | undefined, key: string): T | undefined =>
  record && Object.hasOwn(record, key) ? record[key] : undefined;
