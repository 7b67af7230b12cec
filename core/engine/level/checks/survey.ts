import { type LevelDraft, Tile } from '../level.ts';
import { Flaw, nameOf, placeOf } from './flaw.ts';

/** What a run of tiles is, when it is not floor. Floor is labelled with its piece, from 0 up. */
const VOID = -1;
const WALL = -2;
const DOOR = -3;

const FOUR_FLOORS = Tile.Floor * 0x01010101;

/** The ground that a survey looks at. */
type Site = Pick<LevelDraft, 'width' | 'height' | 'tiles' | 'areas' | 'rooms'>;

export interface Findings {
  /** The draft's areas, now with the corridors numbered. */
  readonly areas: Uint16Array | Uint32Array;
  /** The first tile of each corridor, in the order of their numbers. */
  readonly corridors: readonly number[];
  readonly doorTiles: readonly number[];
  readonly stairsTiles: readonly number[];
}

/** One row as runs of like tiles. */
class Runs {
  readonly ends: Int32Array;
  readonly labels: Int32Array;

  constructor(width: number) {
    this.ends = new Int32Array(width + 1);
    this.labels = new Int32Array(width + 1);
  }
}

/**
 * One pass over a draft's tiles that finds its connected pieces of floor, and refuses floor that is open to
 * the void or to another area. It works on runs of like tiles, so empty space and wide rooms cost little.
 */
export class Survey implements Findings {
  readonly areas: Uint16Array | Uint32Array;
  readonly corridors: number[] = [];
  readonly doorTiles: number[] = [];
  readonly stairsTiles: number[] = [];

  readonly #draft: Site;
  readonly #tileWords: DataView;
  readonly #areaWords: DataView;
  /** By piece: the piece that it has been joined to, its area in the draft, and its first tile. */
  readonly #parents: number[] = [];
  readonly #owners: number[] = [];
  readonly #firstTiles: number[] = [];
  /** Every run of corridor floor, as its first tile, its length and its piece. */
  readonly #spans: number[] = [];

  constructor(draft: Site) {
    this.#draft = draft;
    this.#tileWords = new DataView(draft.tiles.buffer);
    this.#areaWords = new DataView(draft.areas.buffer);
    let above = new Runs(draft.width);
    let row = new Runs(draft.width);
    const beyond = new Runs(draft.width);
    for (const empty of [above, beyond]) {
      empty.ends[0] = draft.width;
      empty.labels[0] = VOID;
    }
    for (let y = 0; y < draft.height; y++) {
      this.#readRow(y, row, above);
      this.#compare(y, row, above);
      [above, row] = [row, above];
    }
    this.#compare(draft.height, beyond, above);
    this.areas = this.#numberAreas();
  }

  #readRow(y: number, { ends, labels }: Runs, above: Runs): void {
    const { width, tiles, areas } = this.#draft;
    const rowStart = y * width;
    const rowEnd = rowStart + width;
    let before = VOID;
    let overhead = 0;
    for (let at = rowStart, run = 0; at < rowEnd; run++) {
      const first = at++;
      const tile = tiles[first];
      let label = DOOR;
      if (tile <= Tile.Wall) {
        at = this.#endOfSolid(at, rowEnd, tile);
        label = tile === Tile.Void ? VOID : WALL;
      } else if (tile === Tile.Door) this.doorTiles.push(first);
      else {
        const area = areas[first];
        if (tile === Tile.Floor) at = this.#endOfFloor(at, rowEnd, area);
        else if (tile === Tile.Stairs) this.stairsTiles.push(first);
        else throw new Flaw(`the tile at ${placeOf(first, width)} is ${tile}, which is not a Tile`);
        while (above.ends[overhead] <= first - rowStart) overhead++;
        label = this.#addSpan(first - rowStart, y, at - first, area, above.labels[overhead]);
      }
      if (before !== WALL && label !== WALL) this.#meet(before, first - 1, label, first);
      ends[run] = at - rowStart;
      labels[run] = before = label;
    }
    this.#meet(before, rowEnd - 1, VOID, rowEnd);
  }

  #endOfSolid(from: number, limit: number, tile: number): number {
    const { tiles } = this.#draft;
    const words = this.#tileWords;
    const four = tile * 0x01010101;
    let at = from;
    while (at + 4 <= limit && words.getInt32(at, true) === four) at += 4;
    while (at < limit && tiles[at] === tile) at++;
    return at;
  }

  #endOfFloor(from: number, limit: number, area: number): number {
    const { tiles, areas } = this.#draft;
    let at = from;
    if (areas.BYTES_PER_ELEMENT === 2) {
      const tileWords = this.#tileWords;
      const areaWords = this.#areaWords;
      const twice = (area << 16) | area;
      for (; at + 4 <= limit && tileWords.getInt32(at, true) === FOUR_FLOORS; at += 4) {
        if (areaWords.getInt32(at * 2, true) !== twice || areaWords.getInt32(at * 2 + 4, true) !== twice)
          break;
      }
    }
    while (at < limit && tiles[at] === Tile.Floor && areas[at] === area) at++;
    return at;
  }

  /** Returns the span's piece: that of the floor above its first tile, or a new one. */
  #addSpan(x: number, y: number, length: number, area: number, overhead: number): number {
    const { width, rooms } = this.#draft;
    const first = y * width + x;
    if (area > rooms.length) {
      throw new Flaw(
        `the floor at ${placeOf(first, width)} is in area ${area}, but there are ${rooms.length} rooms`,
      );
    }
    if (area > 0) {
      const room = rooms[area - 1];
      if (x < room.x || y < room.y || x + length > room.x + room.width || y >= room.y + room.height) {
        throw new Flaw(
          `${nameOf(rooms, area - 1)} has floor outside its rectangle, in the row from (${x}, ${y})`,
        );
      }
    }
    let piece = overhead;
    if (piece < 0 || this.#owners[piece] !== area) {
      piece = this.#parents.length;
      this.#parents.push(piece);
      this.#owners.push(area);
      this.#firstTiles.push(first);
    }
    if (area === 0) this.#spans.push(first, length, piece);
    return piece;
  }

  /** Walks along a row and the one above it together. */
  #compare(y: number, row: Runs, above: Runs): void {
    const { width } = this.#draft;
    const { ends, labels } = row;
    const { ends: endsAbove, labels: labelsAbove } = above;
    const start = y * width;
    for (let x = 0, i = 0, j = 0; x < width; ) {
      const lower = labels[i];
      const upper = labelsAbove[j];
      if (lower !== upper && lower !== WALL && upper !== WALL)
        this.#meet(upper, start - width + x, lower, start + x);
      const end = ends[i];
      const endAbove = endsAbove[j];
      x = Math.min(end, endAbove);
      if (end === x) i++;
      if (endAbove === x) j++;
      if (end !== endAbove || x === width) continue;
      // Both rows change here, so two more pairs of runs touch at a corner.
      if (lower === VOID || labelsAbove[j] === VOID)
        this.#meet(lower, start + x - 1, labelsAbove[j], start - width + x);
      if (upper === VOID || labels[i] === VOID)
        this.#meet(upper, start - width + x - 1, labels[i], start + x);
    }
  }

  /** Two runs touch, at these two tiles. */
  #meet(a: number, tileA: number, b: number, tileB: number): void {
    if (a === b || a === WALL || b === WALL) return;
    const { width, rooms } = this.#draft;
    if (a === VOID || b === VOID) {
      throw new Flaw(
        `the walkable tile at ${placeOf(a === VOID ? tileB : tileA, width)} touches the void; wall it in`,
      );
    }
    if (a === DOOR || b === DOOR) return;
    if (this.#owners[a] !== this.#owners[b]) {
      const [one, other] = [a, b].map((piece) =>
        this.#owners[piece] ? nameOf(rooms, this.#owners[piece] - 1) : 'a corridor',
      );
      throw new Flaw(
        `${one} runs into ${other} at ${placeOf(tileB, width)}; put a wall or a door between them`,
      );
    }
    const rootA = this.#root(a);
    const rootB = this.#root(b);
    this.#parents[Math.max(rootA, rootB)] = Math.min(rootA, rootB);
  }

  #root(piece: number): number {
    const parents = this.#parents;
    let at = piece;
    while (parents[at] !== at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }

  #numberAreas(): Uint16Array | Uint32Array {
    const { width, rooms } = this.#draft;
    const numbers = new Int32Array(this.#parents.length);
    const hasFloor = new Uint8Array(rooms.length);
    this.#owners.forEach((owner, piece) => {
      const parent = this.#parents[piece];
      if (parent !== piece) numbers[piece] = numbers[parent];
      else if (owner === 0) numbers[piece] = rooms.length + this.corridors.push(this.#firstTiles[piece]);
      else if (hasFloor[owner - 1]++ === 0) numbers[piece] = owner;
      else {
        const place = placeOf(this.#firstTiles[piece], width);
        throw new Flaw(`the floor of ${nameOf(rooms, owner - 1)} at ${place} is cut off from the rest of it`);
      }
    });
    if (hasFloor.includes(0)) throw new Flaw(`${nameOf(rooms, hasFloor.indexOf(0))} has no floor in areas`);
    let { areas } = this.#draft;
    if (rooms.length + this.corridors.length > 0xffff) areas = Uint32Array.from(areas);
    const spans = this.#spans;
    for (let i = 0; i < spans.length; i += 3) {
      const number = numbers[spans[i + 2]];
      for (let at = spans[i], end = at + spans[i + 1]; at < end; at++) areas[at] = number;
    }
    return areas;
  }
}
