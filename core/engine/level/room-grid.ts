import type { RoomDocument } from '../kinds/schemas.gen.ts';
import type { Point } from '../maths/geometry.ts';
import { Tile } from './level.ts';
import { STANDING_MARKERS } from './markers.ts';
import type { TemplateMarker } from './template.ts';

/** The longest side of a room template, in tiles. */
export const MAX_ROOM_SIDE = 256;

type LegendEntry = Partial<RoomDocument['legend'][string]>;

/** A `room` document, with or without its defaults. */
export interface RoomSource
  extends Pick<RoomDocument, 'type' | 'tiles'>,
    Partial<Pick<RoomDocument, 'weight' | 'rotate' | 'tileset' | 'floors'>> {
  readonly legend?: Readonly<Record<string, LegendEntry>>;
}

/** Something wrong with a room. */
export interface RoomFault {
  readonly code: string;
  readonly message: string;
  /** The line of the `tiles` text and the character in it, both counted from 0. */
  readonly row: number;
  readonly column: number;
  /** Set when the fault is in this entry of `legend`, not in `tiles`. */
  readonly legend?: string;
}

interface Meaning {
  readonly tile: Tile;
  readonly marker?: string;
  readonly group?: number;
  readonly look?: string;
}

export const MARKER_CHARACTERS: Readonly<Record<string, string>> = {
  player: 'P',
  boss: 'B',
  chest: 'C',
  shopkeeper: 'N',
  stairs: '>',
};

const ground = (marker?: string): Tile => (marker === 'stairs' ? Tile.Stairs : Tile.Floor);

const BUILT_IN = new Map<string, Meaning>([
  ['W', { tile: Tile.Wall }],
  ['.', { tile: Tile.Floor }],
  ['D', { tile: Tile.Door }],
  ['_', { tile: Tile.Void }],
]);
for (let group = 0; group < 10; group++)
  BUILT_IN.set(`${group}`, { tile: Tile.Floor, marker: 'spawn', group });
for (const [marker, sign] of Object.entries(MARKER_CHARACTERS))
  BUILT_IN.set(sign, { tile: ground(marker), marker });

/** A room's characters read into tiles and markers, with the faults found so far. */
export class RoomGrid {
  readonly faults: RoomFault[] = [];
  readonly markers: TemplateMarker[] = [];
  readonly width: number;
  readonly height: number;
  /** Empty when the text is not a rectangle of a size that can be read. */
  readonly tiles: Uint8Array = new Uint8Array(0);
  readonly #blankRowsAbove: number;

  constructor({ tiles, legend = {} }: RoomSource) {
    const lines = tiles.split('\n').map((line) => line.trimEnd());
    this.#blankRowsAbove = Math.max(0, lines.findIndex(Boolean));
    const rows = lines.slice(this.#blankRowsAbove, lines.findLastIndex(Boolean) + 1).map((line) => [...line]);
    this.width = commonestLength(rows);
    this.height = rows.length;
    const meanings = this.#readLegend(legend);
    if (!this.#hasUsableSize()) return;
    const read = new Uint8Array(this.width * this.height);
    const unknown = new Set<string>();
    rows.forEach((row, y) => {
      if (row.length !== this.width) {
        const message = `this row has ${row.length} tiles, but the room is ${this.width} wide. Add or remove tiles; "_" is one outside the walls.`;
        this.fault('ragged-row', { x: Math.min(row.length, this.width), y }, message);
      }
      for (let x = 0; x < Math.min(row.length, this.width); x++) {
        const meaning = meanings.get(row[x]);
        if (meaning) read[y * this.width + x] = this.#place(meaning, x, y);
        else if (!unknown.has(row[x])) {
          unknown.add(row[x]);
          this.fault('unknown-tile', { x, y }, unknownTile(row[x]));
        }
        if (!meaning) read[y * this.width + x] = this.#guess(x, y);
      }
    });
    if (rows.every((row) => row.length === this.width)) this.tiles = read;
  }

  /** Beyond the edges is the void. */
  at(x: number, y: number): number {
    return x < 0 || y < 0 || x >= this.width || y >= this.height ? Tile.Void : this.tiles[y * this.width + x];
  }

  fault(code: string, { x, y }: Point, message: string): void {
    this.faults.push({ code, message, row: y + this.#blankRowsAbove, column: x });
  }

  /** What an unknown character most likely stood for, so that it causes no second fault. */
  #guess(x: number, y: number): Tile {
    return x === 0 || y === 0 || x === this.width - 1 || y === this.height - 1 ? Tile.Wall : Tile.Floor;
  }

  #hasUsableSize(): boolean {
    const { width, height } = this;
    if (Math.min(width, height) >= 3 && Math.max(width, height) <= MAX_ROOM_SIDE) return true;
    const remedy = height === 1 ? ' Write "tiles: |" and then a row a line.' : '';
    const message = `this room is ${width}x${height} tiles; each side must be from 3 to ${MAX_ROOM_SIDE}.${remedy}`;
    this.fault('room-size', { x: 0, y: 0 }, message);
    return false;
  }

  #place({ tile, marker, group, look }: Meaning, x: number, y: number): Tile {
    if (look) this.markers.push({ type: 'decor', x, y, look });
    if (marker)
      this.markers.push(group === undefined ? { type: marker, x, y } : { type: marker, x, y, group });
    return tile;
  }

  #readLegend(legend: Readonly<Record<string, LegendEntry>>): Map<string, Meaning> {
    const meanings = new Map(BUILT_IN);
    for (const [sign, entry] of Object.entries(legend)) {
      const { tile, marker, look } = entry;
      const message = legendFault(sign, entry);
      if (message) this.faults.push({ code: 'bad-legend', message, row: 0, column: 0, legend: sign });
      if (BUILT_IN.has(sign)) continue;
      const group = marker === 'spawn' ? 0 : undefined;
      meanings.set(sign, { tile: tile === 'wall' ? Tile.Wall : ground(marker), marker, group, look });
    }
    return meanings;
  }
}

function legendFault(sign: string, { tile, marker = '' }: LegendEntry): string | undefined {
  const quoted = JSON.stringify(sign);
  if ([...sign.trim()].length !== 1) return `a legend's key is one visible character, not ${quoted}.`;
  if (BUILT_IN.has(sign)) return `${quoted} already has a meaning in every room. Choose another character.`;
  if (marker === 'key')
    return 'keys are placed by the generator, together with their locks. Choose another marker.';
  if (marker === 'decor') return 'decor is placed with "look", not with "marker".';
  if (tile === 'wall' && STANDING_MARKERS.has(marker))
    return `a ${marker} marker needs floor under it, not wall.`;
  return undefined;
}

function unknownTile(sign: string): string {
  const start = `${JSON.stringify(sign)} is not a tile.`;
  if (sign.trim() === '') return `${start} Use "." for floor and "_" for nothing.`;
  const meant = sign === '#' ? 'W' : sign.toUpperCase();
  if (BUILT_IN.has(meant)) return `${start} Did you mean "${meant}"?`;
  return `${start} Use W . D _ 0-9 P B C N >, or add it to the room's legend.`;
}

/** The width that most rows agree on, so that the odd row is blamed even when it is the first. */
function commonestLength(rows: readonly (readonly string[])[]): number {
  const counts = new Map<number, number>();
  let best = rows[0]?.length ?? 0;
  for (const { length } of rows) {
    const count = (counts.get(length) ?? 0) + 1;
    counts.set(length, count);
    if (length > 0 && count > (counts.get(best) ?? 0)) best = length;
  }
  return best;
}
