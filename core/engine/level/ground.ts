import type { Journal } from './checks/trace.ts';
import { Tile } from './level.ts';
import type { Stencil } from './stencil.ts';

/** A level's tiles and areas, with the strokes that dig them. Callers keep within its edges. */
export class Ground {
  readonly tiles: Uint8Array;
  areas: Uint16Array | Uint32Array;
  /** Kept for as long as the rooms are sound stencils that nothing has cut into. It spares a survey. */
  journal: Journal | undefined;
  readonly #width: number;
  readonly #tileWords: DataView;
  /** Undefined once `areas` has been widened. */
  #areaWords: DataView | undefined;

  constructor(width: number, height: number) {
    this.#width = width;
    this.journal = { width, prints: [], strokes: [], dug: 0, doorTiles: [] };
    // Fresh memory that is read before it is written is paged in twice. Filling it first halves that cost.
    this.tiles = new Uint8Array(width * height).fill(0);
    this.areas = new Uint16Array(width * height).fill(0);
    this.#tileWords = new DataView(this.tiles.buffer);
    this.#areaWords = new DataView(this.areas.buffer);
  }

  /** Makes space for more than 65,535 areas. */
  widenAreas(): void {
    this.areas = Uint32Array.from(this.areas);
    this.#areaWords = undefined;
    this.journal = undefined;
  }

  /** Prints a room. Onto void it goes four tiles at a time; elsewhere, tile by tile. */
  print(stencil: Stencil, x: number, y: number, area: number): void {
    const { width, height, tiles, words } = stencil;
    if (stencil.sound) this.journal?.prints.push({ stencil, x, y });
    else this.journal = undefined;
    const tileWords = this.#tileWords;
    const areaWords = this.#areaWords;
    const twice = (area << 16) | area;
    const wordsARow = 3 * ((width + 3) >> 2);
    const fits =
      areaWords !== undefined && (y + height - 1) * this.#width + x + width + 3 <= this.tiles.length;
    for (let row = 0; row < height; row++) {
      const first = (y + row) * this.#width + x;
      const end = first + width;
      let to = first;
      for (
        let from = row * wordsARow;
        fits && to < end && tileWords.getInt32(to, true) === 0;
        from += 3, to += 4
      ) {
        tileWords.setInt32(to, words[from], true);
        areaWords.setInt32(to * 2, words[from + 1] & twice, true);
        areaWords.setInt32(to * 2 + 4, words[from + 2] & twice, true);
      }
      for (; to < end; to++) this.#printTile(to, tiles[row * width + to - first], area);
    }
  }

  #printTile(at: number, tile: number, area: number): void {
    if (this.tiles[at] >= Tile.Floor) this.journal = undefined;
    if (tile >= Tile.Floor) this.#lay(at, 1, tile, area);
    else if (tile === Tile.Wall) this.wall(at, 1);
  }

  /** Lays a row of a room's floor. */
  layFloor(first: number, length: number, area: number): void {
    this.journal = undefined;
    this.#lay(first, length, Tile.Floor, area);
  }

  layStairs(at: number): void {
    this.journal = undefined;
    this.tiles[at] = Tile.Stairs;
  }

  #lay(first: number, length: number, tile: number, area: number): void {
    const { tiles, areas } = this;
    for (let at = first, end = first + length; at < end; at++) {
      if (areas[at] !== 0) this.#refuseOverlap(at, area);
      tiles[at] = tile;
      areas[at] = area;
    }
  }

  /** Turns the void in a row to wall. */
  wall(first: number, length: number): void {
    const { tiles } = this;
    for (let at = first, end = first + length; at < end; at++) if (tiles[at] === 0) tiles[at] = Tile.Wall;
  }

  /** Turns the void in and around a rectangle to wall. */
  surround(x: number, y: number, width: number, height: number): void {
    for (let row = y - 1; row <= y + height; row++) this.wall(row * this.#width + x - 1, width + 2);
  }

  /** Turns the wall in a rectangle to floor. */
  hollow(x: number, y: number, width: number, height: number): void {
    const { tiles } = this;
    let dug = 0;
    for (let row = y; row < y + height; row++) {
      const first = row * this.#width + x;
      for (let at = first; at < first + width; at++) {
        if (tiles[at] !== Tile.Wall) continue;
        tiles[at] = Tile.Floor;
        if (dug++ === 0) this.journal?.strokes.push(at);
      }
    }
    if (this.journal) this.journal.dug += dug;
  }

  /** Sets a tile that belongs to no area. */
  put(at: number, tile: Tile): void {
    const old = this.tiles[at];
    if (tile === Tile.Door && old === Tile.Wall) this.journal?.doorTiles.push(at);
    else if (tile !== old) this.journal = undefined;
    this.tiles[at] = tile;
    this.areas[at] = 0;
  }

  #refuseOverlap(at: number, area: number): never {
    const place = `(${at % this.#width}, ${Math.floor(at / this.#width)})`;
    throw new RangeError(`room ${area - 1} overlaps room ${this.areas[at] - 1} at ${place}`);
  }
}
