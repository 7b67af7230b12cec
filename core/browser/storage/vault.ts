import type { NamedFile, Stored } from '../../engine/session/host.ts';
import { changeProfile, type ProfileChange } from '../../engine/session/profile.ts';
import type { Settings } from '../../engine/session/settings.ts';
import type { ModChoices } from '../protocol.ts';
import {
  FORMATS,
  type Format,
  flawOf,
  locate,
  MODS,
  PROFILE,
  SAVE,
  SETTINGS,
  type Single,
  unwrap,
  wrap,
  ZIP,
} from './formats.ts';
import type { Edit, Shelf } from './shelf.ts';

/** A record that this version cannot read. It is left as it is until the player deletes it. */
interface Unreadable {
  readonly key: string;
  readonly problem: string;
  readonly record: unknown;
}

const changing =
  <T>(single: Single<T>, change: (data: T) => T): Edit =>
  (records) => {
    const { key, data } = locate(records, single);
    return { [key]: wrap(change(data)) };
  };

const profileEdit = (change: ProfileChange): Edit =>
  changing(PROFILE, (profile) => changeProfile(profile, change));

/** All that the browser keeps for the player. */
export class Vault {
  readonly #shelf: Shelf;

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  get stored(): Stored {
    const { records } = this.#shelf;
    const saves = this.#all('save/', SAVE).sort((a, b) => b.at - a.at);
    return { profile: locate(records, PROFILE).data, settings: locate(records, SETTINGS).data, saves };
  }

  get choices(): ModChoices {
    return locate(this.#shelf.records, MODS).data;
  }

  /** By the id of the mod inside. */
  get zips(): (NamedFile & { id: string })[] {
    return this.#all('zip/', ZIP);
  }

  get unreadable(): Unreadable[] {
    return [...this.#shelf.records].flatMap(([key, record]) => {
      const format = FORMATS.get(key.split('/')[0]);
      if (!format || unwrap(record, format)) return [];
      return [{ key, record, problem: `a stored ${format.noun} ${flawOf(record)}.` }];
    });
  }

  save(id: string, text: string): Promise<void> {
    const record = wrap({ at: Date.now(), text });
    return this.#shelf.edit(() => ({ [`save/${id}`]: record }));
  }

  retire(id: string, gold: number): Promise<void> {
    const earn = profileEdit({ type: 'earn', gold });
    return this.#shelf.edit((records) => ({ ...earn(records), [`save/${id}`]: undefined }));
  }

  changeProfile(change: ProfileChange): Promise<void> {
    return this.#shelf.edit(profileEdit(change));
  }

  changeSettings(change: Partial<Settings>): Promise<void> {
    return this.#shelf.edit(changing(SETTINGS, (settings) => ({ ...settings, ...change })));
  }

  enable(id: string, on: boolean): Promise<void> {
    return this.#shelf.edit(changing(MODS, (mods) => ({ ...mods, enabled: { ...mods.enabled, [id]: on } })));
  }

  /** Undefined puts all of the mod's settings back to their defaults. */
  configure(id: string, change: ModChoices['settings'][string] | undefined): Promise<void> {
    return this.#shelf.edit(
      changing(MODS, (mods) => ({
        ...mods,
        settings: { ...mods.settings, [id]: change ? { ...mods.settings[id], ...change } : {} },
      })),
    );
  }

  install(id: string, { name, bytes }: NamedFile): Promise<void> {
    const record = wrap({ name, bytes });
    return this.#shelf.edit(() => ({ [`zip/${id}`]: record }));
  }

  discard(key: string): Promise<void> {
    return this.#shelf.edit(() => ({ [key]: undefined }));
  }

  #all<T extends object>(prefix: string, format: Format<T>): (T & { id: string })[] {
    return [...this.#shelf.records].flatMap(([key, record]) => {
      const data = key.startsWith(prefix) ? unwrap(record, format) : undefined;
      return data ? [{ ...data, id: key.slice(prefix.length) }] : [];
    });
  }
}
