import type { Point } from '../../maths/geometry.ts';
import { type LevelDraft, Tile } from '../level.ts';
import type { Stencil } from '../stencil.ts';
import type { Findings } from './survey.ts';

export interface Print extends Point {
  readonly stencil: Stencil;
}

/** What has been done to ground whose rooms are all sound stencils, apart and as they were printed. */
export interface Journal {
  readonly width: number;
  /** By room. */
  readonly prints: Print[];
  /** The first tile that each stroke of a corridor dug, and how many tiles they dug in all. */
  readonly strokes: number[];
  dug: number;
  readonly doorTiles: number[];
}

/**
 * Finds what a `Survey` would, from the corridors alone: each stencil was surveyed when it was cut, and
 * digging walls itself in. Undefined at anything amiss, which is for a survey to name.
 */
export function traceJournal(draft: LevelDraft, journal: Journal): Findings | undefined {
  const { width, rooms, areas } = draft;
  const { prints, strokes, doorTiles } = journal;
  if (width !== journal.width || rooms.length !== prints.length) return undefined;
  if (rooms.length + strokes.length > 0xffff) return undefined;
  const stairsTiles: number[] = [];
  for (let room = 0; room < rooms.length; room++) {
    const { stencil, x, y } = prints[room];
    const [given, floor] = [rooms[room], stencil.bounds];
    if (given.x !== x + floor.x || given.y !== y + floor.y) return undefined;
    if (given.width !== floor.width || given.height !== floor.height) return undefined;
    for (const stairs of stencil.stairs) stairsTiles.push((y + stairs.y) * width + x + stairs.x);
  }
  const corridors = numberCorridors(draft, journal);
  return corridors && { areas, corridors, doorTiles, stairsTiles };
}

/** Floods the corridors in a survey's order, and returns their first tiles. If it cannot, `areas` is as it was. */
function numberCorridors(
  { width, tiles, areas, rooms }: LevelDraft,
  { strokes, dug }: Journal,
): number[] | undefined {
  const corridors: number[] = [];
  const found = new Int32Array(dug);
  const steps = Int32Array.of(-width, -1, 1, width);
  const { Wall: wall, Door: door } = Tile;
  let count = 0;
  let amiss = false;
  for (const first of new Int32Array(strokes).sort()) {
    if (areas[first] !== 0) continue;
    const area = rooms.length + corridors.push(first);
    areas[first] = area;
    found[count++] = first;
    for (let index = count - 1; index < count; index++) {
      for (let side = 0, at = found[index]; side < 4; side++) {
        const next = at + steps[side];
        const tile = tiles[next];
        if (tile === wall || tile === door || areas[next] === area) continue;
        if (areas[next] !== 0 || next < first) amiss = true;
        else {
          areas[next] = area;
          found[count++] = next;
        }
      }
    }
  }
  if (!amiss && count === dug) return corridors;
  for (const at of found.subarray(0, count)) areas[at] = 0;
  return undefined;
}
