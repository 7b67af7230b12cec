import type { Fault } from '../../kernel/guard.ts';
import type { Profile, ProfileChange } from './profile.ts';
import type { Settings } from './settings.ts';

/** Each run has a save of its own, so that one never overwrites another. */
export interface StoredSave {
  readonly id: string;
  readonly text: string;
}

/** What the host keeps for the player. */
export interface Stored {
  readonly profile: Profile;
  readonly settings: Settings;
  /** Newest first. */
  readonly saves: readonly StoredSave[];
}

export interface NamedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** What a session needs done, as plain data. The host answers a change to storage with a new `Stored`. */
export type Request =
  | ({ readonly type: 'save' } & StoredSave)
  /** The run is over: its gold is kept and its save goes, both or neither. */
  | { readonly type: 'retire'; readonly id: string; readonly gold: number }
  | { readonly type: 'profile'; readonly change: ProfileChange }
  | { readonly type: 'settings'; readonly change: Partial<Settings> }
  | { readonly type: 'download'; readonly files: readonly NamedFile[] }
  | { readonly type: 'manage'; readonly what: 'mods' | 'files' }
  /** Asks the player whether to go on with a save that holds things which no loaded plugin has. */
  | { readonly type: 'incomplete'; readonly id: string; readonly missing: readonly string[] }
  | { readonly type: 'notice'; readonly text: string; readonly trouble: boolean };

/** Whatever a session runs in. */
export interface Host {
  request(request: Request): void;
  /** A part of a plugin has failed, and has been switched off. */
  fault(fault: Fault): void;
  /** Short text that differs each time, for random seeds and the ids of saves. */
  unique(): string;
}
