import type { DoomMap } from '../map/doom-map.ts';

// A piece is a linedef, or what splits have left of one. These are the offsets of its numbers.
export const X1 = 0;
export const Y1 = 1;
export const X2 = 2;
export const Y2 = 3;
export const FROM = 4;
export const TO = 5;
/** Its linedef's index, doubled, plus one if it runs against the linedef. */
export const SIDE = 6;
/** How many segs it stands for, or `SPENT`. Both sides of a line travel as one piece until a partition parts them. */
export const SEGS = 7;
export const PIECE = 8;

/** One seg that cannot divide its set, nor therefore any part of that set. */
export const SPENT = 0;

/** A point nearer to a partition than this, in map units, is on it. */
export const ON_LINE = 1e-4;

/** One piece for each linedef that has a length. */
export function piecesOf({ vertexes, linedefs }: DoomMap): { pieces: Float64Array; end: number } {
  const pieces = new Float64Array((linedefs.length * 2 + 8) * PIECE);
  let end = 0;
  for (let index = 0; index < linedefs.length; index++) {
    const { from, to, back } = linedefs[index];
    const a = vertexes[from];
    const b = vertexes[to];
    if (a.x === b.x && a.y === b.y) continue;
    pieces[end + X1] = a.x;
    pieces[end + Y1] = a.y;
    pieces[end + X2] = b.x;
    pieces[end + Y2] = b.y;
    pieces[end + FROM] = from;
    pieces[end + TO] = to;
    pieces[end + SIDE] = index * 2;
    pieces[end + SEGS] = back < 0 ? 1 : 2;
    end += PIECE;
  }
  return { pieces, end };
}

export function copyPiece(source: Float64Array, from: number, target: Float64Array, to: number): void {
  target[to] = source[from];
  target[to + 1] = source[from + 1];
  target[to + 2] = source[from + 2];
  target[to + 3] = source[from + 3];
  target[to + 4] = source[from + 4];
  target[to + 5] = source[from + 5];
  target[to + 6] = source[from + 6];
  target[to + 7] = source[from + 7];
}

/** Makes a piece the other side of its line. */
export function turnPiece(pieces: Float64Array, at: number): void {
  swap(pieces, at + X1, at + X2);
  swap(pieces, at + Y1, at + Y2);
  swap(pieces, at + FROM, at + TO);
  pieces[at + SIDE] ^= 1;
}

function swap(numbers: Float64Array, a: number, b: number): void {
  const first = numbers[a];
  numbers[a] = numbers[b];
  numbers[b] = first;
}
