import type { DoomMap } from '../map/doom-map.ts';

/**
 * A piece is a linedef, or what splits have left of one. These are the offsets of its numbers: an enum,
 * because the bundler writes an enum's values into the loops that use them.
 */
export enum Piece {
  X1,
  Y1,
  X2,
  Y2,
  From,
  To,
  /** Its linedef's index, doubled, plus one if it runs against the linedef. */
  Side,
  /** How many segs it stands for, or `SPENT`. A line's two sides travel as one until a partition parts them. */
  Segs,
  Size,
}

/** One seg that cannot divide its set, nor therefore any part of that set. */
export const SPENT = 0;

/** A point nearer to a partition than this, in map units, is on it. */
export const ON_LINE = 1e-4;

/** One piece for each linedef that has a length. */
export function piecesOf({ vertexes, linedefs }: DoomMap): { pieces: Float64Array; end: number } {
  const pieces = new Float64Array((linedefs.length * 2 + 8) * Piece.Size);
  let end = 0;
  for (let index = 0; index < linedefs.length; index++) {
    const { from, to, back } = linedefs[index];
    const a = vertexes[from];
    const b = vertexes[to];
    if (a.x === b.x && a.y === b.y) continue;
    pieces[end + Piece.X1] = a.x;
    pieces[end + Piece.Y1] = a.y;
    pieces[end + Piece.X2] = b.x;
    pieces[end + Piece.Y2] = b.y;
    pieces[end + Piece.From] = from;
    pieces[end + Piece.To] = to;
    pieces[end + Piece.Side] = index * 2;
    pieces[end + Piece.Segs] = back < 0 ? 1 : 2;
    end += Piece.Size;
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
  swap(pieces, at + Piece.X1, at + Piece.X2);
  swap(pieces, at + Piece.Y1, at + Piece.Y2);
  swap(pieces, at + Piece.From, at + Piece.To);
  pieces[at + Piece.Side] ^= 1;
}

function swap(numbers: Float64Array, a: number, b: number): void {
  const first = numbers[a];
  numbers[a] = numbers[b];
  numbers[b] = first;
}
