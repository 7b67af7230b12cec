// What passes between the workshop's server and the browser, as JSON.
import type { Catalogue } from '../../core/browser/protocol.ts';
import type { Diagnostic } from '../../core/kernel/diagnostics/diagnostic.ts';
import type { Pack } from '../../core/kernel/packs/pack.ts';

/** A pack whose bulky parts are given by the numbers of their pieces. */
export interface Outline extends Omit<Pack, 'content' | 'schemas' | 'assets' | 'code'> {
  readonly content: readonly number[];
  readonly schemas: Readonly<Record<string, number>>;
  readonly assets: Readonly<Record<string, number>>;
  readonly code?: number;
}

/** The answer to `GET api/packs?after=MARK`: the packs as they are now, without the pieces that the asker has. */
export interface Parcel {
  /** What to give as `after` next time. */
  readonly mark: string;
  /** Present when the asker must forget all that it had. */
  readonly base?: Omit<Catalogue, 'readings'>;
  /** The mod under work comes first. */
  readonly readings: readonly { readonly pack?: Outline; readonly diagnostics: readonly Diagnostic[] }[];
  readonly pieces: Readonly<Record<number, unknown>>;
}

/** A message of `GET api/events`. */
export type News =
  | { readonly type: 'changed'; readonly mark: string }
  /** All that `cryptfall validate` finds, which takes longer than a reload. */
  | { readonly type: 'checked'; readonly diagnostics: readonly Diagnostic[] };

export interface FieldEdit {
  /** Such as `['tiles']` or `['legend', 'f']`. */
  readonly path: readonly string[];
  /** What the document held there when the editor opened it. */
  readonly was?: unknown;
  readonly value: unknown;
}

/** The body of `POST api/room`. */
export interface RoomEdit {
  /** As its document has it. */
  readonly id: string;
  /** Relative to the mod's folder. Without it, the room is new. */
  readonly file?: string;
  readonly edits: readonly FieldEdit[];
}

/** What a new room may be called. Its file is named after it. */
export const ROOM_NAME = /^[a-z][a-z0-9-]{0,63}$/;
