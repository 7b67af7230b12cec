import { isProfile, NEW_PROFILE, type Profile } from '../../engine/session/profile.ts';
import { DEFAULT_SETTINGS, isSettings, type Settings } from '../../engine/session/settings.ts';
import type { ModChoices } from '../protocol.ts';
import type { Records } from './shelf.ts';

const VERSION = 1;

/** Every record is stored as `{ version, data }`. */
export const wrap = (data: unknown): object => ({ version: VERSION, data });

export interface Format<T> {
  /** For messages. */
  readonly noun: string;
  holds(data: unknown): data is T;
}

/** Undefined if the record is damaged, or of another version. */
export function unwrap<T>(record: unknown, format: Format<T>): T | undefined {
  const { version, data } = Object(record);
  return version === VERSION && format.holds(data) ? data : undefined;
}

export const flawOf = (record: unknown): string =>
  Object(record).version > VERSION ? 'was written by a newer version of Cryptfall' : 'is damaged';

/** A record of which a player has one. */
export interface Single<T> extends Format<T> {
  readonly key: string;
  readonly fresh: T;
}

/** An unreadable `profile` stays where it is, and `profile/2` takes over, and so on. */
export function locate<T>(records: Records, single: Single<T>): { key: string; data: T } {
  for (let place = 1; ; place++) {
    const key = place === 1 ? single.key : `${single.key}/${place}`;
    const data = unwrap(records.get(key), single);
    if (data !== undefined) return { key, data };
    const later = [...records.keys()].some(
      (other) => Number(other.slice(single.key.length + 1)) > place && other.startsWith(`${single.key}/`),
    );
    if (!records.has(key) && !later) return { key, data: single.fresh };
  }
}

const isTable = (value: unknown): value is object => typeof value === 'object' && value !== null;

export const PROFILE: Single<Profile> = {
  key: 'profile',
  noun: 'profile',
  fresh: NEW_PROFILE,
  holds: isProfile,
};

export const SETTINGS: Single<Settings> = {
  key: 'settings',
  noun: 'record of settings',
  fresh: DEFAULT_SETTINGS,
  holds: isSettings,
};

export const MODS: Single<ModChoices> = {
  key: 'mods',
  noun: 'list of mods',
  fresh: { enabled: {}, settings: {} },
  holds(data): data is ModChoices {
    const { enabled, settings } = Object(data);
    return isTable(enabled) && isTable(settings) && Object.values(settings).every(isTable);
  },
};

export const SAVE: Format<{ at: number; text: string }> = {
  noun: 'save',
  holds: (data): data is { at: number; text: string } =>
    Number.isFinite(Object(data).at) && typeof Object(data).text === 'string',
};

export const ZIP: Format<{ name: string; bytes: Uint8Array }> = {
  noun: 'mod',
  holds: (data): data is { name: string; bytes: Uint8Array } =>
    typeof Object(data).name === 'string' && Object(data).bytes instanceof Uint8Array,
};

/** By the part of a key before its slash. */
export const FORMATS: ReadonlyMap<string, Format<unknown>> = new Map(
  Object.entries({ profile: PROFILE, settings: SETTINGS, mods: MODS, save: SAVE, zip: ZIP }),
);
