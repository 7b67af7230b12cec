import { convertIndexedToRgb, type DecodedPng, decode, hasPngSignature } from 'fast-png';
import { blankPixels, type Pixels } from './pixels.ts';

/** The longest side of a sprite's PNG. */
export const LARGEST_SHEET = 2048;

/** The size in a PNG's header, which is known before any pixel is unpacked. */
export function pngSize(bytes: Uint8Array): { width: number; height: number } | undefined {
  if (bytes.length < 24 || !hasPngSignature(bytes)) return undefined;
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  return { width: header.getUint32(16), height: header.getUint32(20) };
}

/** A grey picture of up to 256 levels is an indexed one whose palette is a ramp. */
function greyRamp({ depth, transparency }: DecodedPng): number[][] {
  const levels = 1 << depth;
  return Array.from({ length: levels }, (_, level) => {
    const grey = Math.round((level * 255) / (levels - 1));
    return [grey, grey, grey, level === transparency?.[0] ? 0 : 255];
  });
}

/** A PNG of any colour type and depth. */
export function pngPixels(bytes: Uint8Array): Pixels {
  const png = decode(bytes);
  const palette = png.channels > 1 || png.depth > 8 ? undefined : (png.palette ?? greyRamp(png));
  const samples = palette ? convertIndexedToRgb({ ...png, palette }) : png.data;
  const channels = palette ? palette[0].length : png.channels;
  const clear = palette ? undefined : png.transparency;
  const shift = png.depth === 16 ? 8 : 0;
  const pixels = blankPixels(png.width, png.height);
  for (let from = 0, to = 0; to < pixels.data.length; from += channels, to += 4) {
    for (let c = 0; c < 3; c++) pixels.data[to + c] = samples[from + (channels < 3 ? 0 : c)] >> shift;
    if (channels % 2 === 0) pixels.data[to + 3] = samples[from + channels - 1] >> shift;
    else pixels.data[to + 3] = clear?.every((value, c) => samples[from + c] === value) ? 0 : 255;
  }
  return pixels;
}
