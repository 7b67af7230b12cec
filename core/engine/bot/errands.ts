import { TILE_SIZE } from '../level/level.ts';
import { distance, type Point } from '../maths/geometry.ts';
import type { Arena } from '../run/arena.ts';
import { doorTiles, tileCentre } from '../run/layout.ts';
import type { Prop } from '../run/state.ts';
import type { World } from '../run/world.ts';
import { nextDoor } from './route.ts';

/** Ticks after which it gives up on a prop that will not be taken. */
const PATIENCE = 900;
const PATIENCE_BESIDE = 20;

interface Exit {
  readonly arena: Arena;
  readonly keys: number;
  /** Where to stand, and what to walk into from there. */
  readonly front: Point;
  readonly door: Point;
}

/** What the bot does when there is nothing to fight: gather what lies about, then move on. */
export class Errands {
  readonly #world: World;
  readonly #wasted = new Map<number, number>();
  #exit: Exit | undefined;

  constructor(world: World) {
    this.#world = world;
  }

  /** The nearest prop worth having. */
  prize(): Prop | undefined {
    const { props, state } = this.#world;
    const { hero, gold } = state;
    let best: Prop | undefined;
    for (const prop of props.here) {
      if (!prop.lure || (prop.lure === 'heal' && hero.hp >= hero.maxHp) || (prop.price ?? 0) > gold) continue;
      if ((this.#wasted.get(prop.id) ?? 0) > PATIENCE) continue;
      if (!best || distance(hero, prop) < distance(hero, best)) best = prop;
    }
    if (best) {
      const cost = distance(hero, best) < 2 ? PATIENCE / PATIENCE_BESIDE : 1;
      this.#wasted.set(best.id, (this.#wasted.get(best.id) ?? 0) + cost);
    }
    return best;
  }

  /** The point to walk straight at, on the way to the next door or the stairs. */
  onward(): Point {
    const { state, arena, pathfinder } = this.#world;
    if (this.#exit?.arena !== arena || this.#exit.keys !== state.keys.length) this.#exit = this.#chooseExit();
    const { front, door } = this.#exit;
    return distance(state.hero, door) <= TILE_SIZE + 1 ? door : pathfinder.waypoint(state.hero, front);
  }

  #chooseExit(): Exit {
    const world = this.#world;
    const { state, arena, level, roomIndex } = world;
    const doorway = nextDoor(world);
    const stairs = level.markers.find(({ type, room }) => type === 'stairs' && room === roomIndex);
    const tile = doorway
      ? doorTiles(doorway.door).map(tileCentre)
      : [stairs ? tileCentre(stairs) : { ...state.hero }];
    const [door, front] = tile
      .map((centre) => [centre, arena.nearestFree(centre)])
      .reduce((best, pair) => (distance(pair[0], pair[1]) < distance(best[0], best[1]) ? pair : best));
    return { arena, keys: state.keys.length, front, door };
  }
}
