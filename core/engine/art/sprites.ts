import type { Content } from '../../kernel/content.ts';
import type { SpriteDocument } from '../kinds/schemas.gen.ts';
import type { Point } from '../maths/geometry.ts';
import { blankPixels, cropPixels, type Pixels, rgbaOf } from './pixels.ts';
import { pngPixels, pngSize } from './png.ts';

/** Where sprites' PNG files come from. */
export type Assets = Pick<Content, 'asset'>;
type Animation = SpriteDocument['animations'][string];

export const CLEAR = '.';

/** One frame's share of a line of `rows`. `row` and `column` count from 0 in the whole text. */
interface Strip {
  readonly characters: readonly string[];
  readonly row: number;
  readonly column: number;
}

/** The lines of `rows` that are not blank, each cut into its frames' strips. */
export function stripsOf(rows: string): Strip[][] {
  return rows
    .split('\n')
    .map((line, row) =>
      Array.from(line.matchAll(/\S+/g), (match) => ({ characters: [...match[0]], row, column: match.index })),
    )
    .filter((strips) => strips.length > 0);
}

export function frameCount({ width, height, rows, image }: SpriteDocument, assets: Assets): number {
  if (image === undefined) return (rows?.match(/\S+/g)?.length ?? 0) / height;
  const sheet = pngSize(assets.asset(image));
  return sheet ? (sheet.width / width) * (sheet.height / height) : 0;
}

function framesOfRows(
  { width, height, rows = '' }: SpriteDocument,
  palette: SpriteDocument['palette'],
): Pixels[] {
  const wordOf = (color: string): number => new Uint32Array(Uint8Array.from(rgbaOf(color)).buffer)[0];
  const colors = new Map(Object.entries(palette).map(([character, color]) => [character, wordOf(color)]));
  colors.delete(CLEAR);
  const lines = rows.match(/\S.*/g) ?? [];
  const frames: Pixels[] = [];
  for (let top = 0; top < lines.length; top += height) {
    const band = lines.slice(top, top + height).map((line) => line.match(/\S+/g) ?? []);
    for (let index = 0; index < band[0].length; index++) {
      const frame = blankPixels(width, height);
      const words = new Uint32Array(frame.data.buffer);
      let at = 0;
      for (const strips of band)
        for (const character of strips[index]) words[at++] = colors.get(character) ?? 0;
      frames.push(frame);
    }
  }
  return frames;
}

/** Every frame of a sprite. `recolor`, such as a tileset's palette, overrides the sprite's own. */
export function spriteFrames(
  sprite: SpriteDocument,
  assets: Assets,
  recolor: SpriteDocument['palette'] = {},
): Pixels[] {
  if (sprite.image === undefined) return framesOfRows(sprite, { ...sprite.palette, ...recolor });
  const { width, height } = sprite;
  const sheet = pngPixels(assets.asset(sprite.image));
  const frames: Pixels[] = [];
  for (let y = 0; y < sheet.height; y += height)
    for (let x = 0; x < sheet.width; x += width) frames.push(cropPixels(sheet, { x, y, width, height }));
  return frames;
}

export const animationOf = (
  { animations }: SpriteDocument,
  name: string | undefined,
): Animation | undefined =>
  name !== undefined && Object.hasOwn(animations, name) ? animations[name] : undefined;

/** The frame shown some seconds into an animation. Without one it is the first. */
export function frameAt(animation: Animation | undefined, time: number): number {
  if (!animation) return 0;
  const { frames, fps, loop } = animation;
  const step = Math.max(0, Math.floor(time * fps));
  return frames[loop ? step % frames.length : Math.min(step, frames.length - 1)];
}

/** The anchor of a sprite that stands on the floor. */
export const feetOf = ({ anchor, width, height }: SpriteDocument): Point =>
  anchor ?? { x: width >> 1, y: height - Math.min(2, height >> 1) };

/** The anchor of a sprite that flies. */
export const middleOf = ({ anchor, width, height }: SpriteDocument): Point =>
  anchor ?? { x: width >> 1, y: height >> 1 };
