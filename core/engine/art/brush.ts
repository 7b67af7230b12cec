import type { Content } from '../../kernel/content.ts';
import type { SpriteDocument, TilesetDocument } from '../kinds/schemas.gen.ts';
import { type Level, TILE_SIZE } from '../level/level.ts';
import type { Point, Rect } from '../maths/geometry.ts';
import { seedState } from '../maths/random.ts';
import type { Placement, PlacementLayer } from './placement.ts';
import type { Relief } from './relief.ts';
import { animationOf, frameCount } from './sprites.ts';

/** The level fields that painting reads. */
export type PaintedLevel = Pick<
  Level,
  'width' | 'height' | 'tiles' | 'areas' | 'rooms' | 'links' | 'markers' | 'tileset' | 'seed' | 'floor'
>;

interface Stroke {
  readonly layer?: PlacementLayer;
  /** Nothing is laid if the sprite lacks it, unless there is a `fallback`. */
  readonly animation?: string;
  readonly fallback?: boolean;
  /** Pixels from the middle of the tile's south edge to the sprite's anchor. */
  readonly offset?: Point;
  /** Cuts off what sticks out of the tile. */
  readonly confined?: boolean;
}

interface Sheet {
  readonly sprite: SpriteDocument;
  readonly frames: number;
  /** Its tile-sized parts, by their first pixel. All placements of one share it. */
  readonly parts: Map<number, Rect>;
}

const wrap = (value: number, size: number): number => ((value % size) + size) % size;

/** Lays sprites on the tiles of a relief, each in the tileset of its area. */
export class Brush {
  readonly relief: Relief;
  readonly #level: PaintedLevel;
  readonly #content: Content;
  readonly #salt: number;
  readonly #layers: Record<PlacementLayer, Placement[]> = { floor: [], wall: [], detail: [], standing: [] };
  readonly #tilesets = new Map<number, TilesetDocument>();
  readonly #sprites = new Map<string, Sheet>();

  constructor(level: PaintedLevel, content: Content, relief: Relief) {
    this.relief = relief;
    this.#level = level;
    this.#content = content;
    this.#salt = seedState(level.seed, level.floor, 'art')[0];
  }

  tilesetOf(area: number): TilesetDocument {
    let tileset = this.#tilesets.get(area);
    if (!tileset) {
      tileset = this.#content.get('tileset', this.#level.rooms[area - 1]?.tileset ?? this.#level.tileset);
      this.#tilesets.set(area, tileset);
    }
    return tileset;
  }

  tilesetAt({ x, y }: Point): TilesetDocument {
    return this.tilesetOf(this.relief.areaAt(x, y));
  }

  sprite(id: string): SpriteDocument {
    return this.#sheet(id).sprite;
  }

  /** A number from 0 up to 1 that depends on the level, the place and the purpose, and on nothing else. */
  roll({ x, y }: Point, purpose: number): number {
    let bits =
      this.#salt ^ Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(purpose, 0x61c88647);
    bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 0x100000000;
  }

  /** The tile's share of a repeating sprite. `source` is the tile of the endless texture to take. */
  texture(id: string, tile: Point, layer: PlacementLayer, source: Point = tile): void {
    const { sprite, frames, parts } = this.#sheet(id);
    const x = source.x * TILE_SIZE;
    const y = source.y * TILE_SIZE;
    const repeat = { x: Math.floor(x / sprite.width), y: Math.floor(y / sprite.height) };
    const [left, top] = [wrap(x, sprite.width), wrap(y, sprite.height)];
    const part = parts.get(top * sprite.width + left) ?? {
      x: left,
      y: top,
      width: TILE_SIZE,
      height: TILE_SIZE,
    };
    parts.set(top * sprite.width + left, part);
    this.piece(id, tile, part, { x: 0, y: 0 }, layer, Math.floor(this.roll(repeat, 1) * frames));
  }

  /** Part of a frame, with its top left `at` pixels from the tile's. */
  piece(
    id: string,
    tile: Point,
    part: Rect,
    at: Point,
    layer: PlacementLayer,
    frame = 0,
    animation?: string,
  ): void {
    const sprite = this.sprite(id);
    const width = Math.min(part.width, sprite.width - part.x);
    const height = Math.min(part.height, sprite.height - part.y);
    if (width <= 0 || height <= 0) return;
    this.#layers[layer].push({
      sprite: id,
      tileset: this.tilesetAt(tile).id,
      frame: frame | 0,
      part: width === part.width && height === part.height ? part : { x: part.x, y: part.y, width, height },
      // One number that is stored as a fraction would make V8 rebuild every placement before it.
      x: (tile.x * TILE_SIZE + at.x) | 0,
      y: (tile.y * TILE_SIZE + at.y) | 0,
      layer,
      animation,
    });
  }

  /** A whole sprite. Unless it has an anchor, it stands on the middle of the tile's south edge. */
  stamp(id: string | undefined, tile: Point, stroke: Stroke = {}): void {
    if (id === undefined) return;
    const { sprite, frames } = this.#sheet(id);
    const { layer = 'detail', offset = { x: 0, y: 0 } } = stroke;
    const asked = animationOf(sprite, stroke.animation);
    if (!asked && stroke.animation !== undefined && !stroke.fallback) return;
    const animation = asked ?? animationOf(sprite, 'idle');
    const frame = animation?.frames[0] ?? Math.floor(this.roll(tile, 2) * frames);
    const plays = animation && animation.frames.length > 1 ? (asked ? stroke.animation : 'idle') : undefined;
    const anchor = sprite.anchor ?? { x: sprite.width >> 1, y: sprite.height };
    const at = { x: TILE_SIZE / 2 + offset.x - anchor.x, y: TILE_SIZE + offset.y - anchor.y };
    const cut = stroke.confined ? { x: Math.max(0, -at.x), y: Math.max(0, -at.y) } : { x: 0, y: 0 };
    const size = stroke.confined ? { width: TILE_SIZE, height: TILE_SIZE } : sprite;
    const part = { x: cut.x, y: cut.y, width: size.width, height: size.height };
    this.piece(id, tile, part, { x: at.x + cut.x, y: at.y + cut.y }, layer, frame, plays);
  }

  /** Everything laid, back to front. */
  finish(): Placement[] {
    const { floor, wall, detail, standing } = this.#layers;
    standing.sort((a, b) => a.y + a.part.height - (b.y + b.part.height));
    return floor.concat(wall, detail, standing);
  }

  #sheet(id: string): Sheet {
    let sheet = this.#sprites.get(id);
    if (!sheet) {
      const sprite = this.#content.get('sprite', id);
      sheet = { sprite, frames: frameCount(sprite, this.#content), parts: new Map() };
      this.#sprites.set(id, sheet);
    }
    return sheet;
  }
}
