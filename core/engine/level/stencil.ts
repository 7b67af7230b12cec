import type { Point, Rect } from '../maths/geometry.ts';
import { Flaw } from './checks/flaw.ts';
import { Survey } from './checks/survey.ts';
import { type LevelDraft, TILE_CHARACTERS, Tile } from './level.ts';
import type { RoomTemplate, TemplateMarker } from './template.ts';

/** A template in the form that is quickest to stamp. */
export interface Stencil {
  readonly width: number;
  readonly height: number;
  /** A byte a tile. Doors are wall until they are linked, and corners left out of the drawing are filled in. */
  readonly tiles: Uint8Array;
  /**
   * Three words for every four tiles of a row, which void pads out: the tiles, and then 16 bits for each
   * that are set where there is floor.
   */
  readonly words: Int32Array;
  readonly markers: readonly TemplateMarker[];
  /** Of the floor. */
  readonly bounds: Rect;
  readonly stairs: readonly Point[];
  /** Whether its floor is one piece, walled in and within `bounds`. A template made in code need not be. */
  readonly sound: boolean;
}

const stencils = new WeakMap<RoomTemplate, Stencil>();

export function stencilOf(template: RoomTemplate): Stencil {
  let stencil = stencils.get(template);
  if (!stencil) {
    stencil = cut(template);
    stencils.set(template, stencil);
  }
  return stencil;
}

function cut({ width, height, rows, markers, floor: given }: RoomTemplate): Stencil {
  const bounds = { x: given.x, y: given.y, width: given.width, height: given.height };
  const stairs: Point[] = [];
  const tiles = new Uint8Array(width * height);
  const areas = new Uint16Array(width * height);
  const besideFloor = (x: number, y: number): boolean =>
    rows.slice(Math.max(0, y - 1), y + 2).some((row) => /[.>]/.test(row.slice(Math.max(0, x - 1), x + 2)));
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const tile = TILE_CHARACTERS.indexOf(rows[y][x]);
      tiles[at] = tile === Tile.Door || (tile === Tile.Void && besideFloor(x, y)) ? Tile.Wall : tile;
      if (tiles[at] >= Tile.Floor) areas[at] = 1;
      if (tiles[at] === Tile.Stairs) stairs.push({ x, y });
    }
  }
  return {
    width,
    height,
    tiles,
    words: wordsOf(tiles, width),
    markers: markers.map(({ type, x, y, group, key, look }) => ({ type, x, y, group, key, look })),
    bounds,
    stairs,
    sound: isSound({ width, height, tiles, areas }, bounds),
  };
}

function wordsOf(tiles: Uint8Array, width: number): Int32Array {
  const groupsARow = (width + 3) >> 2;
  const words = new Int32Array(3 * groupsARow * (tiles.length / width));
  tiles.forEach((tile, at) => {
    const x = at % width;
    const group = 3 * (Math.floor(at / width) * groupsARow + (x >> 2));
    words[group] |= tile << (8 * (x & 3));
    if (tile >= Tile.Floor) words[group + (x & 2 ? 2 : 1)] |= 0xffff << (16 * (x & 1));
  });
  return words;
}

function isSound(ground: Pick<LevelDraft, 'width' | 'height' | 'tiles' | 'areas'>, bounds: Rect): boolean {
  try {
    new Survey({ ...ground, rooms: [{ type: 'combat', ...bounds }] });
    return true;
  } catch (error) {
    if (error instanceof Flaw) return false;
    throw error;
  }
}
