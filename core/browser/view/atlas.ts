import { BufferImageSource, Rectangle, Texture } from 'pixi.js';
import type { Art } from '../../engine/art/art.ts';
import { blankPixels, type Pixels } from '../../engine/art/pixels.ts';
import type { Placement } from '../../engine/art/placement.ts';
import { type Assets, feetOf, middleOf, spriteFrames } from '../../engine/art/sprites.ts';
import type { SpriteDocument, TilesetDocument } from '../../engine/kinds/schemas.gen.ts';
import type { Point } from '../../engine/maths/geometry.ts';
import { rgbOf } from './colors.ts';

/** A sprite, ready to draw. */
export interface Sheet {
  readonly sprite: SpriteDocument;
  readonly pixels: readonly Pixels[];
  readonly frames: readonly Texture[];
  /** Each frame in pure white, for a hit's flash. */
  readonly silhouettes: readonly Texture[];
  readonly feet: Point;
  readonly middle: Point;
  /** 0xrrggbb, if it has a light. */
  readonly lightColor: number;
}

/** Keeps a turned or stretched frame from picking up its neighbours. */
const GUTTER = 1;

function whiteShape(width: number, height: number, opacityAt: (x: number, y: number) => number): Pixels {
  const pixels = blankPixels(width, height);
  pixels.data.fill(255);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) pixels.data[(y * width + x) * 4 + 3] = 255 * opacityAt(x, y);
  return pixels;
}

/** `opacityAt` is given the distance from the middle: 1 at the edge. */
const whiteDisc = (size: number, opacityAt: (away: number) => number): Pixels =>
  whiteShape(size, size, (x, y) =>
    opacityAt(Math.min(1, Math.hypot(x + 0.5 - size / 2, y + 0.5 - size / 2) / (size / 2))),
  );

const DOT = whiteShape(1, 1, () => 1);
const DISC = whiteDisc(32, (away) => Number(away < 1));
const HALO = whiteDisc(128, (away) => (1 - away) ** 1.6);

const silhouetteOf = ({ width, height, data }: Pixels): Pixels =>
  whiteShape(width, height, (x, y) => data[(y * width + x) * 4 + 3] / 255);

function spritesOf({
  floor,
  face,
  top,
  rock,
  rims,
  shadows,
  stairs,
  doors,
  decor,
}: TilesetDocument): Set<string | undefined> {
  const furniture = Object.values(decor).flatMap(({ sprite, large }) => [sprite, large]);
  return new Set([floor, face, top, rock, rims, shadows, stairs, ...Object.values(doors), ...furniture]);
}

/** Every frame of every sprite in one texture, so that any number of them take one draw call. */
export class Atlas {
  /** In the order of `Art.sprites`. */
  readonly sheets: readonly Sheet[];
  /** One white pixel, a hard disc and a soft one. */
  readonly dot: Texture;
  readonly disc: Texture;
  readonly halo: Texture;
  readonly #source = new BufferImageSource({
    resource: new Uint8Array(4),
    width: 1,
    height: 1,
    format: 'rgba8unorm',
    scaleMode: 'nearest',
    alphaMode: 'premultiply-alpha-on-upload',
  });
  readonly #byId = new Map<string, Sheet>();
  readonly #decoded = new Map<string, { recipe: string; rows?: string; pixels: Pixels[]; white: Pixels[] }>();
  readonly #parts = new Map<string, Texture>();
  readonly #unpacked: { pixels: Pixels; texture: Texture }[] = [];

  /** Sprites that are drawn as they were in `previous` are not decoded again. */
  constructor({ sprites, tilesets, images }: Art, longestSide: number, previous?: Atlas) {
    const assets: Assets = { asset: (path) => images[path] };
    const addSheet = (key: string, sprite: SpriteDocument, recolor?: SpriteDocument['palette']): Sheet => {
      const { width, height, palette, rows, image } = sprite;
      const recipe = JSON.stringify([width, height, palette, recolor]);
      const known = image === undefined && previous && previous.#decoded.get(key);
      const isSame = known && known.recipe === recipe && known.rows === rows;
      const pixels = isSame ? known.pixels : spriteFrames(sprite, assets, recolor);
      const white = isSame ? known.white : recolor ? [] : pixels.map(silhouetteOf);
      if (image === undefined) this.#decoded.set(key, { recipe, rows, pixels, white });
      return this.#addSheet(key, sprite, pixels, white);
    };
    this.dot = this.#add(DOT);
    this.disc = this.#add(DISC);
    this.halo = this.#add(HALO);
    this.sheets = sprites.map((sprite) => addSheet(sprite.id, sprite));
    for (const tileset of tilesets.filter(({ palette }) => Object.keys(palette).length > 0)) {
      const own = spritesOf(tileset);
      for (const sprite of sprites.filter(({ id, image }) => own.has(id) && image === undefined))
        addSheet(`${sprite.id} ${tileset.id}`, sprite, tileset.palette);
    }
    this.#pack(longestSide);
  }

  /** In the tileset's colours, if one is given. */
  find(sprite: string | undefined, tileset?: string): Sheet | undefined {
    return (tileset && this.#byId.get(`${sprite} ${tileset}`)) || this.#byId.get(sprite ?? '');
  }

  partOf(sheet: Sheet, { part }: Placement, frame: number): Texture {
    const whole = sheet.frames[frame];
    if (part.width === whole.frame.width && part.height === whole.frame.height) return whole;
    const x = whole.frame.x + part.x;
    const y = whole.frame.y + part.y;
    const key = `${x} ${y} ${part.width} ${part.height}`;
    const texture =
      this.#parts.get(key) ??
      new Texture({ source: this.#source, frame: new Rectangle(x, y, part.width, part.height) });
    this.#parts.set(key, texture);
    return texture;
  }

  destroy(): void {
    this.#source.destroy();
  }

  #add(pixels: Pixels): Texture {
    const texture = new Texture({
      source: this.#source,
      frame: new Rectangle(0, 0, pixels.width, pixels.height),
    });
    this.#unpacked.push({ pixels, texture });
    return texture;
  }

  #addSheet(key: string, sprite: SpriteDocument, pixels: Pixels[], white: Pixels[]): Sheet {
    const sheet = {
      sprite,
      pixels,
      frames: pixels.map((frame) => this.#add(frame)),
      silhouettes: white.map((frame) => this.#add(frame)),
      feet: feetOf(sprite),
      middle: middleOf(sprite),
      lightColor: sprite.light ? rgbOf(sprite.light.color) : 0,
    };
    this.#byId.set(key, sheet);
    return sheet;
  }

  /** In shelves, the tallest frames first. */
  #pack(longestSide: number): void {
    const frames = this.#unpacked.splice(0).sort((a, b) => b.pixels.height - a.pixels.height);
    const area = frames.reduce(
      (sum, { pixels }) => sum + (pixels.width + GUTTER) * (pixels.height + GUTTER),
      0,
    );
    const width = Math.min(longestSide, Math.max(1024, Math.ceil(Math.sqrt(area) * 1.1)));
    let [x, y, height] = [0, 0, 0];
    for (const { pixels, texture } of frames) {
      if (x + pixels.width > width) [x, y] = [0, height];
      texture.frame.x = x;
      texture.frame.y = y;
      x += pixels.width + GUTTER;
      height = Math.max(height, y + pixels.height + GUTTER);
    }
    if (height > longestSide)
      throw new RangeError(`the sprites of these mods do not fit a texture of ${longestSide} pixels a side.`);
    const words = new Uint32Array(width * height);
    for (const { pixels, texture } of frames) {
      const from = new Uint32Array(pixels.data.buffer);
      for (let row = 0, read = 0; row < pixels.height; row++) {
        const start = (texture.frame.y + row) * width + texture.frame.x;
        for (let at = start; at < start + pixels.width; at++) words[at] = from[read++];
      }
    }
    this.#source.resource = new Uint8Array(words.buffer);
    this.#source.resize(width, height);
    for (const { texture } of frames) texture.updateUvs();
  }
}
