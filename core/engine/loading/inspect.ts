// What a schema cannot see in the engine's kinds.
import type { Content, Entry, Kinds } from '../../kernel/content.ts';
import type { Key } from '../../kernel/diagnostics/problems.ts';
import { listed } from '../../kernel/diagnostics/wording.ts';
import { own } from '../../kernel/packs/pack.ts';
import { spriteFaults } from '../art/faults.ts';
import type { RoomDocument } from '../kinds/schemas.gen.ts';
import { type ParsedRoom, parseRoom } from '../level/parse-room.ts';

/** `row` and `column` count within `format: rows` text. */
export interface Finding {
  readonly code: string;
  readonly message: string;
  readonly path: readonly Key[];
  readonly row?: number;
  readonly column?: number;
}

type Inspection<K extends keyof Kinds> = (entry: Kinds[K], content: Content) => readonly Finding[];

/** Entries are frozen, and one that an edit did not touch is the same object after it. */
export function remembering<T extends object, R, A = void>(
  work: (entry: T, extra: A) => R,
): (entry: T, extra: A) => R {
  const results = new WeakMap<T, R>();
  return (entry, extra) => {
    if (!results.has(entry)) results.set(entry, work(entry, extra));
    return results.get(entry) as R;
  };
}

export const parsedRoom = remembering<RoomDocument, ParsedRoom>(parseRoom);

const drawnFaults = remembering(spriteFaults);

const placeholders = (text: string): string[] => text.match(/\{\w+\}/g) ?? [];

const INSPECTIONS: { readonly [K in keyof Kinds]?: Inspection<K> } = {
  room: (room) =>
    parsedRoom(room).faults.map(({ legend, code, message, row, column }) =>
      legend === undefined
        ? { code, message, row, column, path: ['tiles'] }
        : { code, message, path: ['legend', legend] },
    ),
  // An image can change while its entry stays the same.
  sprite: (sprite, content) => (sprite.image ? spriteFaults : drawnFaults)(sprite, content),
  text: ({ strings }) =>
    Object.entries(strings).flatMap(([english, translation]) => {
      const unknown = placeholders(translation).filter((name) => !english.includes(name));
      const message = `the English text has no ${listed(unknown, 'or')}, so nothing would fill it in. Keep placeholders as they are.`;
      return unknown.length > 0 ? { code: 'bad-placeholder', message, path: ['strings', english] } : [];
    }),
};

export const inspect = (kind: string, entry: Entry, content: Content): readonly Finding[] =>
  own(INSPECTIONS, kind)?.(entry as never, content) ?? [];
