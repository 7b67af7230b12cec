import { Fault } from '../../kernel/guard.ts';
import { Refusal } from '../../kernel/refusal.ts';
import type { Game } from '../game.ts';
import type { RoomDocument } from '../kinds/schemas.gen.ts';
import { makeTemplates, type RoomTemplate } from '../level/template.ts';

const SEEDS_A_FLOOR = 3;
export const SEEDS_A_ROOM = 40;
/** Rooms that are favoured in one floor. */
const BATCH = 8;
/** Makes a room on trial all but certain to be drawn wherever it fits. */
const FAVOUR = 1e6;

/** A result, or the message of the generator's refusal or fault. */
export function attempt<T>(work: () => T): T | string {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof Refusal || thrown instanceof Fault) return thrown.message;
    throw thrown;
  }
}

/** Generates floors from a small stock of rooms, so that a trial is quick however many rooms are loaded. */
export class ProvingGround {
  readonly #game: Game;
  readonly #stock: readonly RoomTemplate[];
  readonly #favoured = new Map<RoomDocument, readonly RoomTemplate[]>();

  constructor(game: Game, stock: readonly RoomDocument[]) {
    this.#game = game;
    this.#stock = makeTemplates(stock);
  }

  /** Why the floor cannot be made, even from all the rooms that there are. */
  tryFloor(floor: number): string | undefined {
    for (let seed = 1; seed <= SEEDS_A_FLOOR; seed++) {
      if (typeof this.#place([], floor, seed) !== 'string') continue;
      const level = attempt(() => this.#game.generate({ seed, floor }));
      if (typeof level === 'string') return level;
    }
  }

  /** The rooms that never turned up, each with the generator's refusal if there was one. */
  tryRooms(rooms: readonly RoomDocument[], floors: readonly number[]): Map<RoomDocument, string | undefined> {
    const unplaced = new Map<RoomDocument, string | undefined>();
    const waiting = [...rooms];
    for (let seed = 0; waiting.length > 0; seed++) {
      const batch = waiting.splice(0, BATCH);
      const placed = this.#place(batch, floors[seed % floors.length], seed);
      const left = batch.filter(({ id }) => typeof placed === 'string' || !placed.has(id));
      if (left.length < batch.length) waiting.push(...left);
      else for (const room of left) this.#tryAlone(room, floors, unplaced);
    }
    return unplaced;
  }

  #tryAlone(
    room: RoomDocument,
    floors: readonly number[],
    unplaced: Map<RoomDocument, string | undefined>,
  ): void {
    const isHome = (floor: number): boolean =>
      room.floors?.includes(this.#game.plan(floor).document.id) ?? true;
    const homes = floors.filter(isHome);
    let refusal: string | undefined;
    // With no home here, it is kept for floors that a mod's generator makes.
    if (homes.length === 0) return;
    for (let seed = 0; seed < SEEDS_A_ROOM; seed++) {
      const placed = this.#place([room], homes[seed % homes.length], seed);
      if (typeof placed === 'string') refusal = placed;
      else if (placed.has(room.id)) return;
    }
    unplaced.set(room, refusal);
  }

  /** The templates that one floor holds when these rooms are favoured, or why there is no floor. */
  #place(rooms: readonly RoomDocument[], floor: number, seed: number): Set<string | undefined> | string {
    const others = this.#stock.filter(({ id }) => !rooms.some((room) => room.id === id));
    const templates = [...others, ...rooms.flatMap((room) => this.#favour(room))];
    return attempt(
      () => new Set(this.#game.generate({ seed, floor, templates }).rooms.map((room) => room.template)),
    );
  }

  #favour(room: RoomDocument): readonly RoomTemplate[] {
    const forms = this.#favoured.get(room) ?? makeTemplates([{ ...room, weight: FAVOUR }]);
    this.#favoured.set(room, forms);
    return forms;
  }
}
