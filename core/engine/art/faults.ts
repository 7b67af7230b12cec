import type { SpriteDocument } from '../kinds/schemas.gen.ts';
import { LARGEST_SHEET, pngPixels, pngSize } from './png.ts';
import { type Assets, CLEAR, frameCount, stripsOf } from './sprites.ts';

/** What is wrong with a sprite, and where. */
interface SpriteFault {
  readonly code: string;
  readonly message: string;
  /** The field, from the top of the document. */
  readonly path: readonly (string | number)[];
  /** Within `rows`, from 0. */
  readonly row?: number;
  readonly column?: number;
}

function* rowFaults({ width, height, palette }: SpriteDocument, rows: string): Generator<SpriteFault> {
  const path = ['rows'];
  const lines = stripsOf(rows);
  if (lines.length === 0 || lines.length % height !== 0) {
    const message = `there are ${lines.length} rows, but "height" is ${height}. Draw ${height} for each band of frames.`;
    yield { code: 'sprite-size', message, path };
    return;
  }
  const unknown = new Set<string>();
  for (const [line, strips] of lines.entries()) {
    const misfit = strips.find(({ characters }) => characters.length !== width);
    const expected = lines[line - (line % height)].length;
    if (misfit) {
      const message = `this row of a frame has ${misfit.characters.length} pixels, but "width" is ${width}. Use "." for clear pixels, and a space between frames.`;
      yield { code: 'sprite-size', message, path, row: misfit.row, column: misfit.column };
      return;
    }
    if (strips.length !== expected) {
      const message = `this row crosses ${strips.length} frames, but the first of its band crosses ${expected}.`;
      yield { code: 'sprite-size', message, path, row: strips[0].row, column: strips[0].column };
      return;
    }
    for (const { characters, row, column } of strips) {
      for (const [x, character] of characters.entries()) {
        if (character === CLEAR || Object.hasOwn(palette, character) || unknown.has(character)) continue;
        unknown.add(character);
        const message = `${JSON.stringify(character)} has no colour. Add it to "palette".`;
        yield { code: 'unknown-color', message, path, row, column: column + x };
      }
    }
  }
}

function imageFault({ width, height }: SpriteDocument, bytes: Uint8Array): SpriteFault | undefined {
  const path = ['image'];
  const sheet = pngSize(bytes);
  if (!sheet) return { code: 'bad-image', message: 'this file is not a PNG. Export it as one.', path };
  const size = `the image is ${sheet.width}x${sheet.height}`;
  if (Math.max(sheet.width, sheet.height) > LARGEST_SHEET)
    return { code: 'sprite-size', message: `${size}, but ${LARGEST_SHEET} a side is the most.`, path };
  if (sheet.width % width !== 0 || sheet.height % height !== 0) {
    const message = `${size}, which is not a whole number of ${width}x${height} frames. Check "width" and "height".`;
    return { code: 'sprite-size', message, path };
  }
  try {
    pngPixels(bytes);
  } catch (error) {
    const message = `this PNG cannot be read (${(error as Error).message}). Export it again, without interlacing.`;
    return { code: 'bad-image', message, path };
  }
}

function* animationFaults({ animations }: SpriteDocument, count: number): Generator<SpriteFault> {
  for (const [name, { frames }] of Object.entries(animations)) {
    const index = frames.findIndex((frame) => frame >= count);
    if (index < 0) continue;
    const message = `there is no frame ${frames[index]}. Frames count from 0, and the last is ${count - 1}.`;
    yield { code: 'missing-frame', message, path: ['animations', name, 'frames', index] };
  }
}

/** What the schema cannot see. A sprite without these faults can be drawn. */
export function spriteFaults(sprite: SpriteDocument, assets: Assets): SpriteFault[] {
  const { rows, image } = sprite;
  let faults: SpriteFault[];
  // An image wins over rows, so that a pack can redraw any sprite by setting that one field.
  if (image !== undefined) faults = [imageFault(sprite, assets.asset(image)) ?? []].flat();
  else if (rows !== undefined) faults = [...rowFaults(sprite, rows)];
  else faults = [{ code: 'missing-field', message: 'a sprite needs "rows" or an "image".', path: [] }];
  return faults.length > 0 ? faults : [...animationFaults(sprite, frameCount(sprite, assets))];
}
