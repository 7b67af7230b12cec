import { type Random, Refusal, type RoomTemplate, type RoomType, SIDES, type Side } from 'cryptfall/sdk';

interface Card {
  readonly template: RoomTemplate;
  readonly weight: number;
}

const NEEDED: readonly RoomType[] = ['start', 'combat', 'boss', 'exit'];

const hasDoor = ({ doors }: RoomTemplate, side: Side): boolean => doors.some((door) => door.side === side);
const sidesWithDoors = (template: RoomTemplate): number =>
  SIDES.filter((side) => hasDoor(template, side)).length;
const weightOf = ({ weight }: Card): number => weight;

/** The templates, drawn by type and by the side on which a door is needed. */
export class Deck {
  readonly #types = new Map<RoomType, RoomTemplate[]>();
  readonly #piles = new Map<RoomType, Partial<Record<Side, Card[]>>>();

  constructor(templates: readonly RoomTemplate[]) {
    for (const template of templates) {
      if (template.weight === 0) continue;
      if (!this.#types.get(template.type)?.push(template)) this.#types.set(template.type, [template]);
    }
    const missing = NEEDED.filter((type) => !this.has(type));
    if (missing.length > 0) {
      throw new Refusal(
        `room-graph has no room of type ${missing.join(' or ')}. Load a plugin that has one, with a weight above 0.`,
      );
    }
  }

  has(type: RoomType): boolean {
    return this.#types.has(type);
  }

  /** Whether a room of this type can be entered on this side. */
  fits(type: RoomType, side: Side): boolean {
    return this.#pile(type, side).length > 0;
  }

  drawStart(random: Random): RoomTemplate {
    return random.weighted(this.#types.get('start') ?? [], ({ weight }) => weight);
  }

  draw(type: RoomType, side: Side, random: Random): RoomTemplate {
    return random.weighted(this.#pile(type, side), weightOf).template;
  }

  /** A combat room with doors on as many sides as any has, for a tree that is running out of doors. */
  drawHub(side: Side, random: Random): RoomTemplate {
    const pile = this.#pile('combat', side);
    const most = pile.reduce((best, { template }) => Math.max(best, sidesWithDoors(template)), 0);
    const hubs = pile.filter(({ template }) => sidesWithDoors(template) === most);
    return random.weighted(hubs, weightOf).template;
  }

  #pile(type: RoomType, side: Side): Card[] {
    let piles = this.#piles.get(type);
    if (!piles) {
      piles = {};
      this.#piles.set(type, piles);
    }
    piles[side] ??= cardsFor(this.#types.get(type) ?? [], side);
    return piles[side];
  }
}

/** A room keeps its whole weight, however few of its forms have a door on this side. */
function cardsFor(templates: readonly RoomTemplate[], side: Side): Card[] {
  const rooms = new Map<string, { weight: number; forms: RoomTemplate[] }>();
  for (const template of templates) {
    const room = rooms.get(template.id) ?? { weight: 0, forms: [] };
    rooms.set(template.id, room);
    room.weight += template.weight;
    if (hasDoor(template, side)) room.forms.push(template);
  }
  const cards: Card[] = [];
  for (const { weight, forms } of rooms.values()) {
    for (const template of forms) cards.push({ template, weight: weight / forms.length });
  }
  return cards;
}
