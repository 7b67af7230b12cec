import {
  OPPOSITE,
  OUTWARD,
  type Point,
  type Random,
  Refusal,
  type RoomTemplate,
  type RoomType,
  type Stage,
  type TemplateDoor,
} from 'cryptfall/sdk';
import type { Card, Deck } from './deck.ts';

/** A room's place on the grid. */
export interface Cell extends Point {
  readonly index: number;
  readonly template: RoomTemplate;
  /** The one door that it may use on each side that has any. */
  readonly doors: readonly TemplateDoor[];
  /** Rooms from the start, corridors aside. */
  readonly depth: number;
  /** The door of its parent that it hangs from. */
  readonly entrance?: Opening;
}

/** A door, and the cell of the grid beyond it. */
export interface Opening extends Point {
  readonly cell: Cell;
  readonly door: TemplateDoor;
}

export interface Wanted {
  readonly combat: number;
  readonly sideRooms: readonly RoomType[];
  readonly corridors: number;
}

const ATTEMPTS = 60;
/** After this many stalled trees, fitting comes before the templates' weights and a distant boss. */
const PICKY_ATTEMPTS = 30;
/** Unused doors below which a tree that is past being picky draws a hub. */
const FEW_DOORS = 6;

/** The cells of a floor, each after its parent. A tree that stalls is thrown away and grown again. */
export function growTree(wanted: Wanted, deck: Deck, random: Random): readonly Cell[] {
  let lacking: RoomType | undefined;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const tree = new Tree(wanted, deck, random, attempt < PICKY_ATTEMPTS);
    lacking = tree.grow();
    if (!lacking) return tree.cells;
  }
  throw new Refusal(
    `the room templates cannot make a floor of ${wanted.combat + 3 + wanted.sideRooms.length} rooms: ` +
      `in ${ATTEMPTS} tries, no unused door could take the next ${lacking} room. ` +
      'Add a combat room with doors on three or four sides, or let more rooms rotate.',
  );
}

const keyOf = (x: number, y: number): number => x * 0x8000 + y;

class Tree {
  readonly cells: Cell[] = [];
  readonly #taken = new Set<number>();
  readonly #openings: Opening[] = [];
  readonly #wanted: Wanted;
  readonly #deck: Deck;
  readonly #random: Random;
  readonly #picky: boolean;

  constructor(wanted: Wanted, deck: Deck, random: Random, picky: boolean) {
    this.#wanted = wanted;
    this.#deck = deck;
    this.#random = random;
    this.#picky = picky;
  }

  /** Fights first, then the dead ends. Returns the type of room that found no place, if one did not. */
  grow(): RoomType | undefined {
    const random = this.#random;
    this.#place(this.#deck.drawStart(random));
    for (let left = this.#wanted.combat; left > 0; left--) if (!this.#addFight()) return 'combat';
    const deepest = this.cells.reduce((most, { depth }) => Math.max(most, depth), 0);
    const boss = this.#addLeaf('boss', ({ cell }) => cell.depth + random.next());
    if (!boss || (this.#picky && boss.depth < Math.max(3, deepest * 0.8))) return 'boss';
    const nearBoss = ({ x, y }: Opening): number =>
      random.next() - Math.abs(x - boss.x) - Math.abs(y - boss.y);
    if (!this.#addLeaf('exit', nearBoss)) return 'exit';
    return this.#wanted.sideRooms.find((type) => !this.#addLeaf(type, () => random.next()));
  }

  #addFight(): boolean {
    const openings = this.#openings;
    const unfit: Opening[] = [];
    let added = false;
    while (!added && openings.length > 0) {
      const index = this.#random.int(0, openings.length - 1);
      const opening = openings[index];
      openings[index] = openings[openings.length - 1];
      openings.pop();
      added = this.#admits(opening, 'combat');
      if (added) this.#extend(opening, 'combat');
      else if (this.#isFree(opening)) unfit.push(opening);
    }
    // A door that no fight fits may still suit a dead end.
    for (const opening of unfit) openings.push(opening);
    return added;
  }

  #addLeaf(type: RoomType, score: (opening: Opening) => number): Cell | undefined {
    let best: Opening | undefined;
    let bestScore = -Infinity;
    for (const opening of this.#openings) {
      const scored = this.#admits(opening, type) ? score(opening) : -Infinity;
      if (scored > bestScore) [best, bestScore] = [opening, scored];
    }
    return best && this.#extend(best, type);
  }

  #isFree({ x, y }: Point): boolean {
    return !this.#taken.has(keyOf(x, y));
  }

  #admits(opening: Opening, type: RoomType): boolean {
    return this.#isFree(opening) && this.#deck.fits(type, OPPOSITE[opening.door.side]);
  }

  #extend(from: Opening, type: RoomType): Cell {
    const random = this.#random;
    const opening = (random.chance(this.#wanted.corridors) && this.#throughCorridor(from, type)) || from;
    const side = OPPOSITE[opening.door.side];
    const needsHub = !this.#picky && type === 'combat' && this.#openings.length < FEW_DOORS;
    return this.#place(
      needsHub ? this.#deck.drawHub(side, random) : this.#deck.draw(type, side, random),
      opening,
    );
  }

  /** Places a corridor if the room has space beyond it, and returns its far door. */
  #throughCorridor(from: Opening, type: RoomType): Opening | undefined {
    if (!this.#admits(from, 'corridor')) return undefined;
    const corridor = this.#cell(this.#deck.draw('corridor', OPPOSITE[from.door.side], this.#random), from);
    const ways = corridor.doors
      .map((door) => openingOf(corridor, door))
      .filter((way) => this.#admits(way, type));
    if (ways.length === 0) return undefined;
    this.#claim(corridor);
    return this.#random.pick(ways);
  }

  #place(card: Card, entrance?: Opening): Cell {
    const cell = this.#cell(card, entrance);
    this.#claim(cell);
    if (card.template.type === 'start' || card.template.type === 'combat') {
      for (const door of cell.doors) {
        const opening = openingOf(cell, door);
        if (this.#isFree(opening)) this.#openings.push(opening);
      }
    }
    return cell;
  }

  #cell({ template, sides }: Card, entrance?: Opening): Cell {
    const doors = sides.map((choices) => (choices.length > 1 ? this.#random.pick(choices) : choices[0]));
    const depth = entrance ? entrance.cell.depth + (template.type === 'corridor' ? 0 : 1) : 0;
    return {
      index: this.cells.length,
      x: entrance?.x ?? 0,
      y: entrance?.y ?? 0,
      template,
      doors,
      depth,
      entrance,
    };
  }

  #claim(cell: Cell): void {
    this.cells.push(cell);
    this.#taken.add(keyOf(cell.x, cell.y));
  }
}

function openingOf(cell: Cell, door: TemplateDoor): Opening {
  const step = OUTWARD[door.side];
  return { x: cell.x + step.x, y: cell.y + step.y, cell, door };
}

export function pictureOf(cells: readonly Cell[]): Stage {
  const PITCH = 12;
  const columns = cells.map(({ x }) => x);
  const rows = cells.map(({ y }) => y);
  const [left, top] = [Math.min(...columns), Math.min(...rows)];
  const middle = ({ x, y }: Point): [number, number] => [(x - left + 0.5) * PITCH, (y - top + 0.5) * PITCH];
  return {
    width: (Math.max(...columns) - left + 1) * PITCH,
    height: (Math.max(...rows) - top + 1) * PITCH,
    boxes: cells.map((cell) => {
      const [x, y] = middle(cell);
      return { x: x - 4, y: y - 3, width: 8, height: 6, label: cell.template.type };
    }),
    lines: cells.flatMap((cell) =>
      cell.entrance ? [[...middle(cell.entrance.cell), ...middle(cell)] as const] : [],
    ),
  };
}
