import type { Content } from '../../kernel/content.ts';
import { deepFreeze } from '../../kernel/freeze.ts';
import { Refusal } from '../../kernel/refusal.ts';
import type { FloorDocument } from '../kinds/schemas.gen.ts';

/** One floor of a run: the `floor` document in force there, with its growth worked out. */
export interface FloorPlan {
  readonly number: number;
  readonly document: FloorDocument;
  readonly tileset: string;
  readonly rooms: { readonly least: number; readonly most: number };
  /** Multipliers. */
  readonly enemyCount: number;
  readonly enemyHp: number;
  readonly enemySpeed: number;
}

/** The document with the highest `from` that has been reached rules; of equals, the highest `priority`. */
export function planFloor(content: Content, number: number): FloorPlan {
  const document = content
    .all('floor')
    .filter(({ from, to }) => from <= number && number <= (to ?? number))
    .sort((a, b) => a.from - b.from || a.priority - b.priority)
    .at(-1);
  if (!document) throw new Refusal(`no floor document covers floor ${number}. Load a plugin that has one.`);
  const { rooms, growth } = document;
  const below = number - 1;
  const tilesets = [document.tileset].flat();
  return deepFreeze({
    number,
    document,
    tileset: tilesets[(number - document.from) % tilesets.length],
    rooms: { least: rooms.least + growth.rooms * below, most: rooms.most + growth.rooms * below },
    enemyCount: document.enemyCount + growth.enemyCount * below,
    enemyHp: document.enemyHp + growth.enemyHp * below,
    enemySpeed: document.enemySpeed + growth.enemySpeed * below,
  });
}

/** Of rivals for one place, those that are kept for this floor, or else those that are kept for none. */
export function suitedTo<Rival extends { readonly floors?: readonly string[]; readonly weight: number }>(
  { document }: FloorPlan,
  rivals: readonly Rival[],
): Rival[] {
  const kept = rivals.filter(({ floors, weight }) => weight > 0 && floors?.includes(document.id));
  return kept.length > 0 ? kept : rivals.filter(({ floors }) => !floors);
}
