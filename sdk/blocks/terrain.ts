import type { Rect } from '../../core/engine/maths/geometry.ts';
import type { GridSize } from './grid.ts';

export const BLOCKED = 1;
/** Just outside a north or south wall. */
export const ALONG_ROW = 2;
/** Just outside an east or west wall. */
export const ALONG_COLUMN = 4;
export const BY_CORNER = 8;

/** Spare cells round the map, so that marking a room at its edge needs no clipping. */
const RIM = 2;

/**
 * What the router knows of each tile. A corridor is the trail of a square brush, and a cell here describes
 * the brush with its north-west tile there: so every obstacle reaches further north and west by its excess.
 */
export class Terrain {
  readonly cells: Uint8Array;
  readonly stride: number;
  readonly brush: number;
  readonly #excess: number;
  readonly #rim: number;

  constructor({ width, height }: GridSize, brush: number) {
    this.brush = brush;
    this.#excess = brush - 1;
    this.#rim = RIM + this.#excess;
    this.stride = width + 2 * this.#rim;
    this.cells = new Uint8Array(this.stride * (height + 2 * this.#rim));
    // The edge of the map is kept for walls. A door there opens on the rim, which is blocked too.
    for (let out = 0; out <= brush; out++) {
      this.#outline(-out, -out, width - brush + out, height - brush + out);
    }
  }

  cellAt(x: number, y: number): number {
    return (y + this.#rim) * this.stride + x + this.#rim;
  }

  /** Of the floor only the edge is marked, which a door in a shared wall would open on. */
  addRoom({ x, y, width, height }: Rect): void {
    const west = x - this.#excess;
    const north = y - this.#excess;
    const east = x + width - 1;
    const south = y + height - 1;
    for (let depth = -1; depth < this.brush; depth++) {
      this.#outline(west + depth, north + depth, east - depth, south - depth);
    }
    this.#edge(this.cellAt(west, north - 2), 1, east - west + 1, ALONG_ROW);
    this.#edge(this.cellAt(west, south + 2), 1, east - west + 1, ALONG_ROW);
    this.#edge(this.cellAt(west - 2, north), this.stride, south - north + 1, ALONG_COLUMN);
    this.#edge(this.cellAt(east + 2, north), this.stride, south - north + 1, ALONG_COLUMN);
  }

  /** Blocks the rectangle and the wall round it. */
  block({ x, y, width, height }: Rect): void {
    for (let row = y - 1 - this.#excess; row <= y + height; row++) {
      this.#line(this.cellAt(x - 1 - this.#excess, row), 1, width + 2 + this.#excess, BLOCKED);
    }
  }

  /** The tiles beside one wall, and the two at each end that lead to its corners. */
  #edge(first: number, step: number, length: number, mark: number): void {
    this.#line(first - 2 * step, step, 2, BY_CORNER);
    this.#line(first, step, length, mark);
    this.#line(first + length * step, step, 2, BY_CORNER);
  }

  #outline(west: number, north: number, east: number, south: number): void {
    this.#line(this.cellAt(west, north), 1, east - west + 1, BLOCKED);
    this.#line(this.cellAt(west, south), 1, east - west + 1, BLOCKED);
    this.#line(this.cellAt(west, north), this.stride, south - north + 1, BLOCKED);
    this.#line(this.cellAt(east, north), this.stride, south - north + 1, BLOCKED);
  }

  #line(first: number, step: number, length: number, mark: number): void {
    const { cells } = this;
    for (let cell = first, end = first + length * step; cell < end; cell += step) cells[cell] |= mark;
  }
}
