/** What every entry has, beside the fields of its kind. */
export interface Entry {
  /** `plugin:name` */
  readonly id: string;
}

/** The entry type of each kind. A plugin adds its own kinds by declaration merging. */
// biome-ignore lint/suspicious/noEmptyInterface: filled by declaration merging
export interface Kinds {}

/**
 * The documents of all plugins, after defaults, `extends` and patches. Entries are deeply frozen, and
 * every reference in them is a full id that exists.
 */
export interface Content {
  /** By full id; a bare name means the asking plugin's own, or else the only one. Refuses a missing id. */
  get<K extends keyof Kinds>(kind: K, id: string): Kinds[K];
  find<K extends keyof Kinds>(kind: K, id: string): Kinds[K] | undefined;
  /** Sorted by id. The same array every time. */
  all<K extends keyof Kinds>(kind: K): readonly Kinds[K][];
  /** The bytes of a file that an entry names, such as a sprite's `image`. */
  asset(path: string): Uint8Array;
}
