import 'pixi.js/text';
import latin from '@fontsource/jersey-15/files/jersey-15-latin-400-normal.woff2' with { type: 'bytes' };
import latinExtended from '@fontsource/jersey-15/files/jersey-15-latin-ext-400-normal.woff2' with {
  type: 'bytes',
};
import { type Renderer, TextStyle, Texture } from 'pixi.js';
import type { TextStyle as Style } from '../../engine/scene/draw.ts';
import { INK, WHITE } from './colors.ts';

/*! The typeface is Jersey 15, Copyright 2023 The Soft Type Project Authors, under the SIL Open Font
License 1.1: https://openfontlicense.org */
const FAMILY = 'Jersey';
/** Its letters are small for their nominal size. */
const ENLARGED = { sizeAdjust: '125%' } as FontFaceDescriptors;

/** The most texts kept from one frame for the next. */
const MOST_KEPT = 192;
const DEFAULT_SIZE = 8;
/** Larger text is drawn at this many display pixels and stretched. */
const LARGEST_RASTER = 256;

export async function loadFonts(): Promise<void> {
  for (const bytes of [latinExtended, latin])
    document.fonts.add(await new FontFace(FAMILY, bytes, ENLARGED).load());
}

/** Pictures of text, white with an ink shadow, at the display's resolution. Each is drawn once while in use. */
export class Lettering {
  readonly #renderer: Renderer;
  readonly #texts = new Map<string, { readonly pooled: Texture; readonly texture: Texture; frame: number }>();
  #scale = 1;
  #frame = 0;

  constructor(renderer: Renderer) {
    this.#renderer = renderer;
  }

  /** Scale it by `pixelOf`. */
  textureOf(text: string, { size = DEFAULT_SIZE, align = 'left', width }: Style): Texture {
    const key = `${size} ${align} ${width} ${text}`;
    let entry = this.#texts.get(key);
    if (!entry) {
      const scale = Math.min(this.#scale, LARGEST_RASTER / size);
      // Laid out in display pixels, so that glyphs fall on whole ones.
      const style = new TextStyle({
        fontFamily: [FAMILY, 'sans-serif'],
        fontSize: size * scale,
        lineHeight: Math.round(size * scale),
        fill: WHITE,
        align,
        wordWrap: width !== undefined,
        wordWrapWidth: (width ?? 0) * scale,
        breakWords: true,
        dropShadow: {
          color: INK,
          alpha: 0.9,
          blur: 0,
          angle: Math.PI / 2,
          distance: Math.max(1, Math.round((size * scale) / 12)),
        },
      });
      const pooled = this.#renderer.canvasText.getTexture({ text, style, resolution: 1 });
      // The pool hands an object out again at another size, and a sprite that still has it would not notice.
      entry = {
        pooled,
        texture: new Texture({ source: pooled.source, frame: pooled.frame.clone() }),
        frame: 0,
      };
      this.#texts.set(key, entry);
    }
    entry.frame = this.#frame;
    return entry.texture;
  }

  /** The game pixels that one pixel of such a text covers. */
  pixelOf({ size = DEFAULT_SIZE }: Style): number {
    return 1 / Math.min(this.#scale, LARGEST_RASTER / size);
  }

  /** `scale` is the display pixels in a game pixel. */
  beginFrame(scale: number): void {
    const rescaled = scale !== this.#scale;
    if (rescaled || this.#texts.size > MOST_KEPT) {
      for (const [key, { pooled, texture, frame }] of this.#texts) {
        if (!rescaled && frame === this.#frame) continue;
        this.#renderer.canvasText.returnTexture(pooled);
        texture.destroy();
        this.#texts.delete(key);
      }
    }
    this.#scale = scale;
    this.#frame++;
  }
}
