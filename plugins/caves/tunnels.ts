import { DisjointSets, type Edge, type Point, type Random } from 'cryptfall/sdk';
import type { Cave } from './cave.ts';
import type { Chambers } from './chambers.ts';

/** A straight cut between two chambers, running east or south from (x, y). Its weight is its length. */
export interface Tunnel extends Edge, Point {
  readonly east: boolean;
}

export interface Network {
  /** The chambers that are joined to the lair. The others are filled in. */
  readonly kept: readonly number[];
  /** Their `from` and `to` are places in `kept`. */
  readonly tunnels: readonly Tunnel[];
}

/** In tiles. */
const LEAST_CHAMBER = 50;
const LONGEST_TUNNEL = 20;

/** Joins chambers by the shortest tunnels that touch nothing else, and adds a few more for loops. */
export function planTunnels(cave: Cave, chambers: Chambers, loops: number, random: Random): Network {
  const { width, lair } = cave;
  const { labels, regions } = chambers;
  for (const cells of regions) if (cells.length < LEAST_CHAMBER) for (const cell of cells) labels[cell] = 0;
  const joined = new DisjointSets(regions.length);
  const boss = labels[lair.y * width + lair.x] - 1;
  const settled = new Set<number>();
  const dug = new Uint8Array(labels.length);
  const tunnels: Tunnel[] = [];
  // The lair's tunnels come last, so that it is a dead end unless a chamber has no other way in.
  const rank = ({ from, to, weight }: Tunnel): number =>
    from === boss || to === boss ? LONGEST_TUNNEL + weight : weight;
  for (const tunnel of findCuts(cave, labels).sort((a, b) => rank(a) - rank(b))) {
    const { from, to, x, y, east, weight } = tunnel;
    const pair = Math.min(from, to) * regions.length + Math.max(from, to);
    if (settled.has(pair)) continue;
    const [along, across] = east ? [1, width] : [width, 1];
    const cells = Array.from({ length: weight }, (_, i) => y * width + x + i * along);
    if (cells.some((cell) => dug[cell] || dug[cell - across] || dug[cell + across])) continue;
    settled.add(pair);
    if (!joined.join(from, to) && (from === boss || to === boss || !random.chance(loops))) continue;
    for (const cell of cells) dug[cell] = 1;
    tunnels.push(tunnel);
  }
  const kept: number[] = [];
  const places = regions.map((_, chamber) =>
    joined.find(chamber) === joined.find(boss) ? kept.push(chamber) - 1 : -1,
  );
  return {
    kept,
    tunnels: tunnels
      .filter(({ from }) => places[from] >= 0)
      .map((tunnel) => ({ ...tunnel, from: places[tunnel.from], to: places[tunnel.to] })),
  };
}

/** Every straight line of rock from one chamber to another that has rock on both sides all the way. */
function findCuts({ width }: Cave, labels: Int32Array): Tunnel[] {
  const cuts: Tunnel[] = [];
  function tryCut(mouth: number, along: number, across: number): void {
    for (
      let length = 0, cell = mouth + along;
      length <= LONGEST_TUNNEL && cell < labels.length;
      length++, cell += along
    ) {
      if (labels[cell] === labels[mouth] || (along === 1 && cell % width === 0)) return;
      if (labels[cell] > 0) {
        const [x, y] = [(mouth + along) % width, Math.floor((mouth + along) / width)];
        cuts.push({ from: labels[mouth] - 1, to: labels[cell] - 1, x, y, east: along === 1, weight: length });
        return;
      }
      if (labels[cell - across] || labels[cell + across]) return;
    }
  }
  for (let cell = 0; cell < labels.length; cell++) {
    if (labels[cell] === 0) continue;
    if (labels[cell + 1] === 0) tryCut(cell, 1, width);
    if (labels[cell + width] === 0) tryCut(cell, width, 1);
  }
  return cuts;
}
