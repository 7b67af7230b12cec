import { Refusal } from '../../kernel/refusal.ts';
import type { Random } from '../maths/random.ts';
import type { Link, RoomType } from './level.ts';

type Edge = Pick<Link, 'from' | 'to'>;

export interface RoomGraph {
  /** Each room's floor, in tiles. */
  readonly sizes: readonly number[];
  readonly links: readonly Edge[];
  /** The boss room, if it is already settled. Otherwise a large dead end is chosen. */
  readonly boss?: number;
  /** The share of floors with a treasure room (0.8 unless given) and with a shop (0.5). */
  readonly treasureChance?: number;
  readonly shopChance?: number;
}

const LEAST_COMBAT_ROOMS = 3;
/** In tiles. In a smaller room the wares crowd the doors. */
const ROOMY_SHOP = 48;

export function neighboursOf(roomCount: number, links: readonly Edge[]): number[][] {
  const neighbours = Array.from({ length: roomCount }, (): number[] => []);
  for (const { from, to } of links) {
    neighbours[from].push(to);
    neighbours[to].push(from);
  }
  return neighbours;
}

/** How many links each room is from one room; -1 where there is no way. */
export function hopsFrom(room: number, neighbours: readonly (readonly number[])[]): Int32Array {
  const hops = new Int32Array(neighbours.length).fill(-1);
  hops[room] = 0;
  const queue = [room];
  for (const at of queue) {
    for (const next of neighbours[at]) {
      if (hops[next] >= 0) continue;
      hops[next] = hops[at] + 1;
      queue.push(next);
    }
  }
  return hops;
}

/**
 * Gives each room of a connected graph its type. The start is as far from the boss as can be and the exit is
 * near him. Treasure and shop take small dead ends, as long as three combat rooms are left.
 * A shop takes a room with space for its wares before a dead end.
 */
export function classifyRooms(graph: RoomGraph, random: Random): RoomType[] {
  const { sizes, links, treasureChance = 0.8, shopChance = 0.5 } = graph;
  if (sizes.length < 3) {
    throw new Refusal(
      `a floor needs 3 rooms, for its start, boss and exit, and this one has ${sizes.length}.`,
    );
  }
  const neighbours = neighboursOf(sizes.length, links);
  const deadEnd = (room: number): number => (neighbours[room].length === 1 ? 1 : 0);
  const types = sizes.map((): RoomType => 'combat');

  function assign(type: RoomType, score: (room: number) => number): number {
    let best = -1;
    let bestScore = -Infinity;
    for (let room = 0; room < types.length; room++) {
      if (types[room] !== 'combat') continue;
      const scored = score(room);
      if (scored > bestScore) [best, bestScore] = [room, scored];
    }
    types[best] = type;
    return best;
  }

  const boss = graph.boss ?? assign('boss', (room) => sizes[room] * (1 + deadEnd(room)));
  types[boss] = 'boss';
  const hops = hopsFrom(boss, neighbours);
  // Less than one hop, so it only settles ties: fights get the larger rooms.
  const smallness = (room: number): number => 1 / (1 + sizes[room]);
  assign('start', (room) => hops[room] + smallness(room));
  assign('exit', (room) => 2 * deadEnd(room) - hops[room] + smallness(room));
  let spare = sizes.length - 3 - LEAST_COMBAT_ROOMS;
  const sideRoom = (room: number): number => deadEnd(room) + smallness(room);
  if (random.chance(treasureChance) && spare-- > 0) assign('treasure', sideRoom);
  const shop = (room: number): number => sideRoom(room) + (sizes[room] >= ROOMY_SHOP ? 2 : 0);
  if (random.chance(shopChance) && spare > 0) assign('shop', shop);
  return types;
}
