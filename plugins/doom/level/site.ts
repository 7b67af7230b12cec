import { type Content, type Level, type Point as Position, Tile } from 'cryptfall/sdk';
import { Point } from '../geometry/point.ts';
import type { DoomThemeDocument } from '../schemas.gen.ts';

/** The side of a tile, in map units: a flat's, and twice the player's width. */
const TILE = 64;
/** The floor of every door and corridor. Each room is at most a step above or below it. */
export const THRESHOLD = 16;

const DEFAULT_THEME = 'doom:stone';

/** A level as the ground for a Doom map. A tile is named by its index, and the map is centred on the origin. */
export class Site {
  /** East, south, west and north, as steps between tiles. */
  readonly steps: readonly number[];
  readonly around: readonly number[];
  /** For a room's floor, how many tiles it is from anything else: 1 at the walls. */
  readonly depths: Uint16Array;
  /** The tiles on which a thing stands. */
  readonly taken = new Set<number>();

  constructor(
    readonly level: Level,
    readonly content: Content,
  ) {
    const { width } = level;
    this.steps = [1, width, -1, -width];
    this.around = [...this.steps, width + 1, width - 1, -width - 1, -width + 1];
    this.depths = this.#measureDepths();
  }

  tileAt({ x, y }: Position): number {
    return y * this.level.width + x;
  }

  /** The index of the room whose floor it is, or -1. */
  roomAt(tile: number): number {
    const area = this.level.areas[tile];
    return area <= this.level.rooms.length ? area - 1 : -1;
  }

  isWalkable(tile: number): boolean {
    return this.level.tiles[tile] >= Tile.Floor;
  }

  /** From tiles, or parts of them, to map units. */
  place(x: number, y: number): Point {
    return new Point((x - (this.level.width >> 1)) * TILE, ((this.level.height >> 1) - y) * TILE);
  }

  centreOf(tile: number): Point {
    const { width } = this.level;
    return this.place((tile % width) + 0.5, Math.floor(tile / width) + 0.5);
  }

  /** The theme of a room or, given -1, of the level. */
  themeOf(room: number): DoomThemeDocument {
    const tileset = this.content.get('tileset', this.level.rooms[room]?.tileset ?? this.level.tileset);
    return this.content.get('doom-theme', tileset.doomTheme ?? DEFAULT_THEME);
  }

  #measureDepths(): Uint16Array {
    const { width, tiles } = this.level;
    const depths = new Uint16Array(tiles.length);
    const nearest = (tile: number, way: number): number => {
      const row = tile + way * width;
      return 1 + Math.min(depths[tile + way], depths[row - 1], depths[row], depths[row + 1]);
    };
    for (let tile = 0; tile < tiles.length; tile++)
      if (this.roomAt(tile) >= 0) depths[tile] = nearest(tile, -1);
    for (let tile = tiles.length - 1; tile >= 0; tile--) {
      if (depths[tile] > 0) depths[tile] = Math.min(depths[tile], nearest(tile, 1));
    }
    return depths;
  }
}
