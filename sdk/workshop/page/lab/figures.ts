import { Tile } from '../../../../core/engine/level/level.ts';
import type { Specimen } from '../../calls.ts';

export type Figures = Readonly<Record<string, number>>;

/** What each figure counts. */
export const FIGURES: Readonly<Record<string, string>> = {
  Rooms: 'Rooms of every type.',
  Loops: 'Links beyond those that a tree would need.',
  'Dead ends': 'Rooms with one link.',
  'To boss': 'Links on the shortest way from the start to the boss.',
  Floor: 'Tiles that can be walked on.',
  'Corridor %': 'The share of those that are in no room.',
  ms: 'The time that it took to generate and check.',
};

export function figuresOf({ level: { rooms, links, tiles, areas }, milliseconds }: Specimen): Figures {
  const neighbours = rooms.map((): number[] => []);
  for (const { from, to } of links) {
    neighbours[from].push(to);
    neighbours[to].push(from);
  }
  const depths = new Map([[rooms.findIndex(({ type }) => type === 'start'), 0]]);
  for (const [room, depth] of depths)
    for (const next of neighbours[room] ?? []) if (!depths.has(next)) depths.set(next, depth + 1);
  const floor = tiles.reduce((sum, tile) => sum + Number(tile >= Tile.Floor), 0);
  const corridor = (areas as Uint32Array).reduce((sum, area) => sum + Number(area > rooms.length), 0);
  return {
    Rooms: rooms.length,
    Loops: links.length - rooms.length + 1,
    'Dead ends': neighbours.filter(({ length }) => length === 1).length,
    'To boss': depths.get(rooms.findIndex(({ type }) => type === 'boss')) ?? 0,
    Floor: floor,
    'Corridor %': (100 * corridor) / floor,
    ms: milliseconds,
  };
}

export const meanOf = (all: readonly Figures[]): Figures =>
  Object.fromEntries(
    Object.keys(FIGURES).map((name) => [
      name,
      all.reduce((sum, figures) => sum + figures[name], 0) / all.length,
    ]),
  );
