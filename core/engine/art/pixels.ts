import type { Point, Rect } from '../maths/geometry.ts';

/** A picture: four bytes a pixel, red, green, blue and opacity, row by row. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

export const blankPixels = (width: number, height: number): Pixels => ({
  width,
  height,
  data: new Uint8Array(width * height * 4),
});

/** The four bytes of #rrggbb or #rrggbbaa. */
export const rgbaOf = (color: string): number[] =>
  [1, 3, 5, 7].map((at) => Number.parseInt(color.slice(at, at + 2) || 'ff', 16));

/** Lays part of one picture over another, with its top left at `at`. What falls outside is left off. */
export function stampPixels(target: Pixels, source: Pixels, part: Rect, at: Point): void {
  const from = source.data;
  const to = target.data;
  const right = Math.min(part.width, target.width - at.x);
  const bottom = Math.min(part.height, target.height - at.y);
  for (let y = Math.max(0, -at.y); y < bottom; y++) {
    for (let x = Math.max(0, -at.x); x < right; x++) {
      const s = ((part.y + y) * source.width + part.x + x) * 4;
      const t = ((at.y + y) * target.width + at.x + x) * 4;
      const over = from[s + 3];
      if (over === 0) continue;
      const under = (to[t + 3] * (255 - over)) / 255;
      for (let c = 0; c < 3; c++) to[t + c] = (from[s + c] * over + to[t + c] * under) / (over + under) + 0.5;
      to[t + 3] = over + under + 0.5;
    }
  }
}

export function cropPixels(source: Pixels, part: Rect): Pixels {
  const piece = blankPixels(part.width, part.height);
  stampPixels(piece, source, part, { x: 0, y: 0 });
  return piece;
}
