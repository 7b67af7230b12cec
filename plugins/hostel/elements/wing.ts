import { CORRIDOR_WIDTH, Corridor } from './corridor.ts';
import { Door } from './door.ts';
import { Element, type ElementPlan } from './element.ts';
import { TILE } from './frame.ts';
import { Room } from './room.ts';
import { Window } from './window.ts';

/** One of a wing's rooms. */
export interface Berth {
  /** Along the corridor. */
  readonly width?: number;
  readonly purpose?: string;
  readonly tags?: readonly string[];
  /** What its outer wall has. Unless it is `wall`, a lawn must lie beyond. */
  readonly outlook?: 'wall' | 'window' | 'door';
}

export interface WingPlan extends ElementPlan {
  /** The rooms on each side, from the near end: a list, or a number of bedrooms without windows. */
  readonly left?: number | readonly Berth[];
  readonly right?: number | readonly Berth[];
  /** Of each room, from the corridor. */
  readonly depth?: number;
  /** The length of corridor before the first rooms. */
  readonly neck?: number;
}

const BEDROOM = 8 * TILE;
const OPENING = 2 * TILE;

const berthsOf = (side: WingPlan['left'] = 0): readonly Berth[] =>
  typeof side === 'number' ? Array.from({ length: side }, () => ({})) : side;

/** From the first wall of a row of rooms to its last. */
export const lengthOfRow = (berths: readonly Berth[]): number =>
  berths.reduce((sum, { width = BEDROOM }) => sum + width + TILE, TILE);

/** One corridor with rooms down its length. Its position is the left corner of the corridor's near end. */
export class Wing extends Element {
  readonly corridor: Corridor;
  readonly rooms: Room[] = [];

  constructor(plan: WingPlan = {}) {
    super(plan, 'a wing');
    const { depth = BEDROOM, neck = 0 } = plan;
    const [left, right] = [berthsOf(plan.left), berthsOf(plan.right)];
    const length = neck + Math.max(lengthOfRow(left), lengthOfRow(right), 4 * TILE) - 2 * TILE;
    this.corridor = this.add(new Corridor({ length, name: `the corridor of ${this.name}` }));
    let y = neck;
    for (const berth of left) {
      y += this.#addRoom(berth, depth, { position: { x: -TILE, y }, rotation: 90 }) + TILE;
    }
    y = neck;
    for (const berth of right) {
      const position = { x: CORRIDOR_WIDTH + TILE, y: y + (berth.width ?? BEDROOM) };
      y += this.#addRoom(berth, depth, { position, rotation: 270 }) + TILE;
    }
  }

  /** Each room has its back to the corridor. Returns its width. */
  #addRoom(berth: Berth, depth: number, { position, rotation }: ElementPlan): number {
    const { width = BEDROOM, purpose, tags, outlook = 'wall' } = berth;
    const name = `room ${this.rooms.length + 1} of ${this.name}`;
    const room = this.add(new Room({ position, rotation, width, height: depth, purpose, tags, name }));
    this.rooms.push(room);
    const middle = room.aisle - OPENING / 2;
    room.add(new Door({ position: { x: middle, y: -TILE } }));
    const outer = (x: number): ElementPlan => ({ position: { x, y: depth } });
    if (outlook === 'door') room.add(new Door(outer(middle)));
    for (const offset of windowsOf(width, outlook)) room.add(new Window(outer(middle + offset * TILE)));
    return width;
  }
}

/** Tiles from the middle of an outer wall to each of its windows. */
function windowsOf(width: number, outlook: Berth['outlook']): number[] {
  if (outlook === 'wall') return [];
  if (width >= 12 * TILE) return outlook === 'door' ? [-4, 4] : [-4, 0, 4];
  if (width >= 10 * TILE) return outlook === 'door' ? [3] : [-2, 2];
  return outlook === 'door' ? [] : [0];
}
