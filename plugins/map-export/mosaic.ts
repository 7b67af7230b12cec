import {
  blankPixels,
  type Content,
  type GridSize,
  type Level,
  type PaintOptions,
  type Pixels,
  type Placement,
  paintLevel,
  placementFrames,
  Refusal,
  stampPixels,
  TILE_SIZE,
} from 'cryptfall/sdk';
import type { Figure } from './figures.ts';

export type Piece = Placement | Figure;

/** The most tiles, width times height, of a level that is drawn in pixels. */
const MAX_PICTURE_TILES = 2_000_000;

/** How many ways a rectangle can be placed and sized in a square. */
const PLACES = TILE_SIZE * TILE_SIZE * TILE_SIZE * TILE_SIZE;

/** `paintLevel`, for a level that is small enough for the format. */
export function paintWhole(
  format: string,
  level: Level,
  content: Content,
  options?: PaintOptions,
): Placement[] {
  if (level.width * level.height > MAX_PICTURE_TILES) {
    throw new Refusal(
      `${format} draws levels of up to ${MAX_PICTURE_TILES} tiles, and this one is ${level.width}x${level.height}. ` +
        'Make a smaller one, such as 1024x1024, or use svg or json.',
    );
  }
  return paintLevel(level, content, options);
}

/**
 * Pictures as grids of tile-sized squares. A level repeats a few thousand squares however large it is, so
 * each is drawn only once.
 */
export class Mosaic {
  /** The first is blank. */
  readonly squares: Pixels[] = [blankPixels(TILE_SIZE, TILE_SIZE)];
  readonly #size: GridSize;
  readonly #frameOf: (placement: Placement) => Pixels;
  /** By frame, then by the piece of it and where that falls in a square, then by the square beneath. */
  readonly #results = new Map<Pixels, Map<number, Map<number, number>>>();

  constructor(size: GridSize, content: Content) {
    this.#size = size;
    this.#frameOf = placementFrames(content);
  }

  /** For each tile, the index of the square that these placements make there. */
  lay(placements: readonly Piece[]): Uint32Array {
    const { width, height } = this.#size;
    const cells = new Uint32Array(width * height);
    for (const placement of placements) {
      const { x, y, part } = placement;
      const frame = 'pixels' in placement ? placement.pixels : this.#frameOf(placement);
      const right = Math.min(width * TILE_SIZE, x + part.width);
      const bottom = Math.min(height * TILE_SIZE, y + part.height);
      for (let top = Math.max(0, y); top < bottom; top = nextEdge(top)) {
        for (let left = Math.max(0, x); left < right; left = nextEdge(left)) {
          const cell = Math.floor(top / TILE_SIZE) * width + Math.floor(left / TILE_SIZE);
          const piece = {
            x: part.x + left - x,
            y: part.y + top - y,
            width: Math.min(right, nextEdge(left)) - left,
            height: Math.min(bottom, nextEdge(top)) - top,
          };
          cells[cell] = this.#cover(cells[cell], frame, piece, left % TILE_SIZE, top % TILE_SIZE);
        }
      }
    }
    return cells;
  }

  #cover(beneath: number, frame: Pixels, piece: Placement['part'], x: number, y: number): number {
    const place = ((y * TILE_SIZE + x) * TILE_SIZE + piece.width - 1) * TILE_SIZE + piece.height - 1;
    const results = entryOf(
      entryOf(this.#results, frame),
      (piece.y * frame.width + piece.x) * PLACES + place,
    );
    let result = results.get(beneath);
    if (result === undefined) {
      const square = { ...this.squares[beneath], data: this.squares[beneath].data.slice() };
      stampPixels(square, frame, piece, { x, y });
      result = this.squares.push(square) - 1;
      results.set(beneath, result);
    }
    return result;
  }
}

const nextEdge = (pixel: number): number => pixel - (pixel % TILE_SIZE) + TILE_SIZE;

function entryOf<K, K2, V>(maps: Map<K, Map<K2, V>>, key: K): Map<K2, V> {
  let map = maps.get(key);
  if (!map) {
    map = new Map();
    maps.set(key, map);
  }
  return map;
}
