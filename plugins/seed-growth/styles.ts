import type { Door, Random, RoomType } from 'cryptfall/sdk';
import { BOSS, type Corridor } from './layout.ts';
import type { GrowthOptions } from './schemas.gen.ts';

const KEYS = ['blue', 'red', 'yellow'];

interface Styling {
  /** For both doors of each link. */
  readonly styles: readonly Pick<Door, 'style' | 'key'>[];
  readonly keys: readonly { readonly key: string; readonly room: number }[];
}

/** The shortest way from the start to every room. */
class Ways {
  /** Rooms, the nearest first. */
  readonly order: number[];
  /** By room: the room before it, the link from there, and how many links it has. */
  readonly before: number[];
  readonly via: number[];
  readonly doors: number[];
  readonly #depth: number[];
  readonly #links: readonly Corridor[];

  constructor(types: readonly RoomType[], links: readonly Corridor[]) {
    const linksOf = types.map((): number[] => []);
    links.forEach(({ from, to }, link) => {
      linksOf[from].push(link);
      linksOf[to].push(link);
    });
    this.#links = links;
    this.order = [types.indexOf('start')];
    this.before = types.map(() => -1);
    this.via = types.map(() => -1);
    this.doors = linksOf.map(({ length }) => length);
    this.#depth = types.map((type) => (type === 'start' ? 0 : -1));
    for (const room of this.order) {
      for (const link of linksOf[room]) {
        const next = links[link].from + links[link].to - room;
        if (this.#depth[next] >= 0) continue;
        this.#depth[next] = this.#depth[room] + 1;
        this.before[next] = room;
        this.via[next] = link;
        this.order.push(next);
      }
    }
  }

  /** Whether no room's shortest way needs this link. */
  isSpare(link: number): boolean {
    const { from, to } = this.#links[link];
    return this.via[from] !== link && this.via[to] !== link;
  }

  /** The rooms on the way to one, without the start. */
  to(goal: number): number[] {
    const way: number[] = [];
    for (let room = goal; this.before[room] >= 0; room = this.before[room]) way.push(room);
    return way.reverse();
  }

  /** The links that a loop offers a way round. */
  avoidable(): Set<number> {
    const found = new Set<number>();
    this.#links.forEach(({ from, to }, link) => {
      if (!this.isSpare(link)) return;
      for (let deeper = from, other = to; deeper !== other; deeper = this.before[deeper]) {
        if (this.#depth[deeper] < this.#depth[other]) [deeper, other] = [other, deeper];
        found.add(this.via[deeper]);
      }
    });
    return found;
  }
}

/**
 * Secrets hide only spare links and treasure at dead ends. Locks go on links that the way to the boss cannot
 * avoid, the last at his door, and each key lies between its lock and the one before.
 */
export function styleDoors(
  types: readonly RoomType[],
  links: readonly Corridor[],
  options: GrowthOptions,
  random: Random,
): Styling {
  const ways = new Ways(types, links);
  const isHoard = (room: number): boolean => types[room] === 'treasure' && ways.doors[room] === 1;
  const styles = links.map(({ from, to }, link): Styling['styles'][number] => {
    const optional = ways.isSpare(link) || isHoard(from) || isHoard(to);
    if (optional && random.chance(options.secrets)) return { style: 'secret' };
    return { style: random.chance(options.archways) ? 'archway' : 'plain' };
  });

  const way = ways.to(BOSS);
  const avoidable = ways.avoidable();
  const gates = way.map((room) => ways.via[room]).filter((link) => !avoidable.has(link));
  const locks = Math.min(options.locks, gates.length);
  for (let lock = 0; lock < locks; lock++) {
    styles[gates[Math.ceil(((lock + 1) * gates.length) / locks) - 1]] = { style: 'locked', key: KEYS[lock] };
  }

  // Each key goes as far off the way to the boss as it can, so that finding it takes some exploring.
  // Players leave the exit until last, so it holds a key only if no other room can.
  const onTheWay = new Set(way);
  const locksPassed = types.map(() => 0);
  const detour = types.map(() => 0);
  const keyRooms = [ways.order[0]];
  for (const room of ways.order.slice(1)) {
    const { style } = styles[ways.via[room]];
    const passed = locksPassed[ways.before[room]] + (style === 'locked' ? 1 : 0);
    locksPassed[room] = passed;
    detour[room] = onTheWay.has(room) ? 0 : detour[ways.before[room]] + 1;
    const further = types[room] !== 'exit' && detour[room] >= detour[keyRooms[passed]];
    if (style === 'locked' || (further && style !== 'secret')) keyRooms[passed] = room;
  }
  return { styles, keys: keyRooms.slice(0, locks).map((room, lock) => ({ key: KEYS[lock], room })) };
}
