import { Assembly } from '../../kernel/assembly.ts';
import type { Entry } from '../../kernel/content.ts';
import type { Key } from '../../kernel/diagnostics/problems.ts';
import { closest } from '../../kernel/entries/traced.ts';
import type { PackSet } from '../../kernel/packs/pack.ts';
import { spriteFaults } from '../art/faults.ts';
import type { RoomDocument, SpriteDocument } from '../kinds/schemas.gen.ts';
import { parseRoom } from '../level/parse-room.ts';
import { RUN_EVENTS, RUN_WATERFALLS } from '../run/events.ts';
import { REGISTERING_HOOKS } from './shapes.ts';

export const EVENTS: readonly string[] = ['levelGenerated', ...RUN_EVENTS];

/** What a schema cannot see in an entry. `row` and `column` count within `format: rows` text. */
interface Finding {
  readonly code: string;
  readonly message: string;
  readonly path: readonly Key[];
  readonly row?: number;
  readonly column?: number;
}

/**
 * Puts packs together, and looks into their rooms and sprites. The build has done that for what is only
 * bundled, so `thorough` is for the build.
 */
export function assemble(set: PackSet, thorough = false): Assembly {
  const assembly = new Assembly(set, {
    registering: REGISTERING_HOOKS,
    others: [...EVENTS, ...RUN_WATERFALLS],
  });
  const { catalog, problems } = assembly;
  const checked = new Set(
    set.packs.filter((pack) => pack.bundled && !thorough).map(({ manifest }) => manifest.id),
  );
  const inspect = <T extends Entry>(kind: string, find: (entry: T) => readonly Finding[]): void => {
    for (const { entry, tree, authors } of catalog.resolved(kind).values()) {
      if (authors.every((author) => checked.has(author))) continue;
      for (const { code, message, path, row, column = 0 } of find(entry as T)) {
        const { site } = closest(tree, path);
        problems.error(code, row === undefined ? site : { ...site, cell: { row, column } }, message);
      }
    }
  };
  inspect<RoomDocument>('room', (room) =>
    parseRoom(room).faults.map((fault) =>
      fault.legend === undefined
        ? { ...fault, path: ['tiles'] }
        : { ...fault, path: ['legend', fault.legend], row: undefined },
    ),
  );
  inspect<SpriteDocument>('sprite', (sprite) => spriteFaults(sprite, catalog.contentFor('')));
  return assembly;
}
