import type { Art } from '../../../core/engine/art/art.ts';
import type { PaintedLevel } from '../../../core/engine/art/brush.ts';
import { type PaintOptions, paintLevel } from '../../../core/engine/art/paint.ts';
import type { Pixels } from '../../../core/engine/art/pixels.ts';
import { renderPlacements } from '../../../core/engine/art/render.ts';
import { animationOf, frameAt, spriteFrames } from '../../../core/engine/art/sprites.ts';
import type { TilesetDocument } from '../../../core/engine/kinds/schemas.gen.ts';
import { TILE_SIZE, Tile } from '../../../core/engine/level/level.ts';
import { parseRoom } from '../../../core/engine/level/parse-room.ts';
import { RoomGrid, type RoomSource } from '../../../core/engine/level/room-grid.ts';
import type { Content } from '../../../core/kernel/content.ts';
import { Index } from '../../../core/kernel/registry.ts';

/** Draws sprites, rooms and levels with the game's own painter, from the art of the last load. */
export class Gallery {
  readonly tilesets: readonly TilesetDocument[];
  readonly #content: Content;

  constructor({ sprites, tilesets, images }: Art) {
    const indexes = { sprite: new Index('sprite', sprites), tileset: new Index('tileset', tilesets) };
    type Kind = keyof typeof indexes;
    this.tilesets = tilesets;
    this.#content = {
      get: (kind: Kind, id: string) => indexes[kind].get(id),
      find: (kind: Kind, id: string) => indexes[kind].find(id),
      all: (kind: Kind) => indexes[kind].all,
      asset: (path: string) => images[path],
    } as Content;
  }

  frames(id: string): Pixels[] {
    const sprite = this.#content.find('sprite', id);
    return sprite ? spriteFrames(sprite, this.#content) : [];
  }

  /** The frame that stands for a sprite. */
  portrait(id: string): Pixels | undefined {
    const sprite = this.#content.find('sprite', id);
    return sprite && this.frames(id)[frameAt(animationOf(sprite, 'idle'), 0)];
  }

  /** Undefined if it names a tileset that a reload has taken away. */
  level(level: PaintedLevel, options?: PaintOptions): Pixels | undefined {
    const named = [level, ...level.rooms].map(({ tileset }) => tileset ?? level.tileset);
    if (!named.every((id) => this.#content.find('tileset', id))) return undefined;
    const bounds = { x: 0, y: 0, width: level.width * TILE_SIZE, height: level.height * TILE_SIZE };
    return renderPlacements(paintLevel(level, this.#content, options), this.#content, bounds);
  }

  /** Faults and all, tile for tile. */
  room(room: RoomSource, floorTileset = ''): Pixels | undefined {
    const { width, height, tiles, markers } = new RoomGrid(room);
    if (tiles.length === 0) return undefined;
    const level: PaintedLevel = {
      width,
      height,
      tiles,
      areas: Uint32Array.from(tiles, (tile) => Number(tile >= Tile.Floor && tile !== Tile.Door)),
      rooms: [{ type: room.type, x: 0, y: 0, width, height }],
      links: [],
      markers: markers.map((marker) => ({ ...marker, room: 0 })),
      tileset: room.tileset ?? floorTileset,
      seed: '1',
      floor: 1,
    };
    const { doors = [] } = parseRoom(room);
    return this.level(level, { doors: doors.map((door) => ({ ...door, style: 'plain', state: 'closed' })) });
  }
}
