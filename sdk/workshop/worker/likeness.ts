import type { Game } from '../../../core/engine/game.ts';
import type { RoomDocument } from '../../../core/engine/kinds/schemas.gen.ts';
import { isRecord, own } from '../../../core/kernel/packs/pack.ts';
import type { Schema } from '../../../core/kernel/schema.ts';

/** The kinds whose picture another entry may borrow, best first. */
const LENDERS = ['sprite', 'enemy', 'tileset'];

/** The room in which a tileset is shown. */
const SWATCH = {
  type: 'combat',
  tiles: 'WWWDDWWW\nW......W\nW......W\nW......W\nW......W\nWWWWWWWW',
  legend: {},
  weight: 1,
  rotate: false,
} as const;

/** The ids of one kind that a value refers to, by its schema. */
function referencesIn(value: unknown, schema: Schema | undefined, kind: string): string[] {
  if (!schema) return [];
  if (schema.anyOf) return schema.anyOf.flatMap((option) => referencesIn(value, option, kind));
  if (typeof value === 'string') return schema.ref === kind ? [value] : [];
  if (Array.isArray(value)) return value.flatMap((item) => referencesIn(item, schema.items, kind));
  if (!isRecord(value)) return [];
  return Object.entries(value).flatMap(([name, field]) =>
    referencesIn(field, own(schema.properties, name), kind),
  );
}

/** The id of a sprite, or a room. An entry with no picture of its own has that of something that it refers to. */
export function likenessOf(game: Game, kind: string, id: string): string | RoomDocument | undefined {
  const { catalog, kinds } = game.assembly;
  const entry = catalog.entries(kind).find(id);
  if (!entry) return undefined;
  if (kind === 'sprite') return entry.id;
  if (kind === 'room') return entry as RoomDocument;
  if (kind === 'tileset') return { ...SWATCH, id: entry.id, tileset: entry.id };
  for (const lender of LENDERS.filter((other) => other !== kind)) {
    const [other] = referencesIn(entry, kinds.get(kind)?.schema, lender);
    if (other) return likenessOf(game, lender, other);
  }
  return undefined;
}
