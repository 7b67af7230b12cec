import {
  type Random,
  Refusal,
  type RoomTemplate,
  type RoomType,
  type Side,
  type TemplateDoor,
} from 'cryptfall/sdk';

export interface Card {
  readonly template: RoomTemplate;
  /** The template's doors, grouped by side. */
  readonly sides: readonly (readonly TemplateDoor[])[];
  readonly weight: number;
}

const NEEDED: readonly RoomType[] = ['start', 'combat', 'boss', 'exit'];

const weightOf = ({ weight }: Card): number => weight;

/** The templates, drawn by type and by the side on which a door is needed. */
export class Deck {
  readonly #types = new Map<RoomType, Card[]>();
  readonly #piles = new Map<RoomType, Partial<Record<Side, Card[]>>>();

  constructor(templates: readonly RoomTemplate[]) {
    for (const template of templates) {
      if (template.weight === 0) continue;
      const card = cardOf(template);
      if (!this.#types.get(template.type)?.push(card)) this.#types.set(template.type, [card]);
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

  drawStart(random: Random): Card {
    return random.weighted(this.#types.get('start') ?? [], weightOf);
  }

  draw(type: RoomType, side: Side, random: Random): Card {
    return random.weighted(this.#pile(type, side), weightOf);
  }

  /** A combat room with doors on as many sides as any has, for a tree that is running out of doors. */
  drawHub(side: Side, random: Random): Card {
    const pile = this.#pile('combat', side);
    const most = pile.reduce((best, { sides }) => Math.max(best, sides.length), 0);
    const hubs = pile.filter(({ sides }) => sides.length === most);
    return random.weighted(hubs, weightOf);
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
function cardsFor(cards: readonly Card[], side: Side): Card[] {
  const rooms = new Map<string, { weight: number; forms: Card[] }>();
  for (const card of cards) {
    const room = rooms.get(card.template.id) ?? { weight: 0, forms: [] };
    rooms.set(card.template.id, room);
    room.weight += card.weight;
    if (card.sides.some(([door]) => door.side === side)) room.forms.push(card);
  }
  const pile: Card[] = [];
  for (const { weight, forms } of rooms.values()) {
    for (const { template, sides } of forms) pile.push({ template, sides, weight: weight / forms.length });
  }
  return pile;
}

function cardOf(template: RoomTemplate): Card {
  const sides: TemplateDoor[][] = [];
  for (const { x, y, side, width } of template.doors) {
    const door = { x, y, side, width };
    if (!sides.find(([other]) => other.side === side)?.push(door)) sides.push([door]);
  }
  return { template, sides, weight: template.weight };
}
