import { distance, type Point as Position } from 'cryptfall/sdk';
import { Point } from '../geometry/point.ts';
import type { DoomMap } from '../map/doom-map.ts';
import { choosePartition } from './partition.ts';
import { copyPiece, ON_LINE, Piece, piecesOf, SPENT, turnPiece } from './pieces.ts';
import { Words } from './words.ts';

/** The numbers in one record of each lump. */
export const SEG_WORDS = 6;
export const SUBSECTOR_WORDS = 2;
const NODE_WORDS = 14;
/** Marks a node's child as a subsector. */
const LEAF = 0x8000;

/** A binary space partition, each list laid out as its lump is. */
export interface BspTree {
  /** The map's vertexes, then those made by splits. */
  readonly vertexes: readonly Position[];
  readonly segs: Int16Array;
  readonly subsectors: Int16Array;
  readonly nodes: Int16Array;
}

/** Divides any map into convex subsectors. */
export const buildNodes = (map: DoomMap): BspTree => new NodeBuilder(map).build();

/**
 * Pieces live on one stack. The set being divided is always on top: its right half is packed down in place
 * and its left half is laid over that, to be dealt with first.
 */
class NodeBuilder {
  readonly #map: DoomMap;
  readonly #vertexes: Position[];
  readonly #segs: Words;
  readonly #subsectors: Words;
  readonly #nodes: Words;
  readonly #end: number;
  #stack: Float64Array;
  #spare: Float64Array;
  /** Where `#split` left the boundary between the halves. */
  #middle = 0;
  /** The bounding box of the subtree that was finished last. */
  #top = 0;
  #bottom = 0;
  #left = 0;
  #right = 0;

  constructor(map: DoomMap) {
    const { pieces, end } = piecesOf(map);
    this.#map = map;
    this.#vertexes = map.vertexes.slice();
    this.#stack = pieces;
    this.#spare = new Float64Array(end);
    this.#end = end;
    this.#segs = new Words(map.linedefs.length * 2 * SEG_WORDS);
    this.#subsectors = new Words(map.linedefs.length * SUBSECTOR_WORDS);
    this.#nodes = new Words(map.linedefs.length * NODE_WORDS);
  }

  build(): BspTree {
    this.#divide(0, this.#end);
    return {
      vertexes: this.#vertexes,
      segs: this.#segs.written,
      subsectors: this.#subsectors.written,
      nodes: this.#nodes.written,
    };
  }

  /** Returns the subtree's number as a child. */
  #divide(start: number, end: number): number {
    const partition = choosePartition(this.#stack, start, end);
    if (partition < 0) return this.#addSubsector(start, end);
    // The whole linedef, not the piece: its ends are whole numbers, so the engine gets the very same line.
    const side = this.#stack[partition + Piece.Side];
    const line = this.#map.linedefs[side >> 1];
    const { x, y } = this.#vertexes[side & 1 ? line.to : line.from];
    const to = this.#vertexes[side & 1 ? line.from : line.to];
    const leftEnd = this.#split(start, end, partition);
    const middle = this.#middle;
    const leftChild = this.#divide(middle, leftEnd);
    const top = this.#top;
    const bottom = this.#bottom;
    const left = this.#left;
    const right = this.#right;
    const rightChild = this.#divide(start, middle);
    const nodes = this.#nodes;
    nodes.pair(x, y).pair(to.x - x, to.y - y);
    nodes.pair(this.#top, this.#bottom).pair(this.#left, this.#right);
    nodes.pair(top, bottom).pair(left, right).pair(rightChild, leftChild);
    this.#top = Math.max(this.#top, top);
    this.#bottom = Math.min(this.#bottom, bottom);
    this.#left = Math.min(this.#left, left);
    this.#right = Math.max(this.#right, right);
    return nodes.length / NODE_WORDS - 1;
  }

  /** Sorts a set into the two sides of a piece's line, cutting what crosses it. Returns the new top. */
  #split(start: number, end: number, partition: number): number {
    if (2 * end - start > this.#stack.length) {
      const larger = new Float64Array(4 * end);
      larger.set(this.#stack);
      this.#stack = larger;
    }
    const stack = this.#stack;
    const spare = this.#spare;
    let nx = stack[partition + Piece.Y2] - stack[partition + Piece.Y1];
    let ny = stack[partition + Piece.X1] - stack[partition + Piece.X2];
    const length = Math.sqrt(nx * nx + ny * ny);
    nx /= length;
    ny /= length;
    const origin = stack[partition + Piece.X1] * nx + stack[partition + Piece.Y1] * ny;
    const near = ON_LINE;
    let right = start;
    let left = 0;
    for (let i = start; i < end; i += Piece.Size) {
      const a = stack[i + Piece.X1] * nx + stack[i + Piece.Y1] * ny - origin;
      const b = stack[i + Piece.X2] * nx + stack[i + Piece.Y2] * ny - origin;
      let onRight = a > near || b > near;
      let onLeft = a < -near || b < -near;
      const cut = onRight && onLeft;
      let along = false;
      if (!onRight && !onLeft) {
        along =
          (stack[i + Piece.Y2] - stack[i + Piece.Y1]) * nx > (stack[i + Piece.X2] - stack[i + Piece.X1]) * ny;
        onRight = along || stack[i + Piece.Segs] === 2;
        onLeft = !along || stack[i + Piece.Segs] === 2;
        stack[i + Piece.Segs] = SPENT;
      }
      if (onLeft) copyPiece(stack, i, spare, left);
      if (onRight && right !== i) copyPiece(stack, i, stack, right);
      if (cut)
        this.#cut(
          a / (a - b),
          a > 0 ? stack : spare,
          a > 0 ? right : left,
          a > 0 ? spare : stack,
          a > 0 ? left : right,
        );
      else if (onLeft && onRight) turnPiece(along ? spare : stack, along ? left : right);
      if (onLeft) left += Piece.Size;
      if (onRight) right += Piece.Size;
    }
    if (left > 256) stack.set(spare.subarray(0, left), right);
    else for (let i = 0; i < left; i += Piece.Size) copyPiece(spare, i, stack, right + i);
    this.#middle = right;
    return right + left;
  }

  /** Of two copies of a piece, ends the first and starts the second at `share` of its length. */
  #cut(share: number, firsts: Float64Array, first: number, seconds: Float64Array, second: number): void {
    const x = firsts[first + Piece.X1] + share * (firsts[first + Piece.X2] - firsts[first + Piece.X1]);
    const y = firsts[first + Piece.Y1] + share * (firsts[first + Piece.Y2] - firsts[first + Piece.Y1]);
    firsts[first + Piece.X2] = seconds[second + Piece.X1] = x;
    firsts[first + Piece.Y2] = seconds[second + Piece.Y1] = y;
    firsts[first + Piece.To] = seconds[second + Piece.From] = this.#vertexes.length;
    this.#vertexes.push(new Point(Math.round(x) | 0, Math.round(y) | 0));
  }

  #addSubsector(start: number, end: number): number {
    const stack = this.#stack;
    const vertexes = this.#vertexes;
    this.#subsectors.pair((end - start) / Piece.Size, this.#segs.length / SEG_WORDS);
    let top = -LEAF;
    let bottom = LEAF;
    let left = LEAF;
    let right = -LEAF;
    for (let i = start; i < end; i += Piece.Size) {
      const side = stack[i + Piece.Side] | 0;
      const from = stack[i + Piece.From] | 0;
      const to = stack[i + Piece.To] | 0;
      const line = this.#map.linedefs[side >> 1];
      const a = vertexes[from];
      const b = vertexes[to];
      const origin = side & 1 ? line.to : line.from;
      const offset = origin === from ? 0 : Math.round(distance(vertexes[origin], a));
      const angle = binaryAngle(
        stack[i + Piece.X2] - stack[i + Piece.X1],
        stack[i + Piece.Y2] - stack[i + Piece.Y1],
      );
      this.#segs
        .pair(from, to)
        .pair(angle, side >> 1)
        .pair(side & 1, offset);
      top = Math.max(top, a.y, b.y);
      bottom = Math.min(bottom, a.y, b.y);
      left = Math.min(left, a.x, b.x);
      right = Math.max(right, a.x, b.x);
    }
    this.#top = top;
    this.#bottom = bottom;
    this.#left = left;
    this.#right = right;
    return LEAF | (this.#subsectors.length / SUBSECTOR_WORDS - 1);
  }
}

/** In 65,536ths of a turn. */
function binaryAngle(dx: number, dy: number): number {
  if (dy === 0) return dx > 0 ? 0 : 0x8000;
  if (dx === 0) return dy > 0 ? 0x4000 : 0xc000;
  return Math.round((Math.atan2(dy, dx) / Math.PI) * 0x8000);
}
