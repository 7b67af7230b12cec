import { type Content, defineExporter, type Level, type Pixels, TILE_SIZE } from 'cryptfall/sdk';
import { encode } from 'fast-png';
import { figuresOf } from './figures.ts';
import { Mosaic, type Piece, paintWhole } from './mosaic.ts';

const PALETTE_SIZE = 256;

export const png = defineExporter({
  extension: 'png',
  description: "A picture, drawn with the game's own tiles.",
  export: ({ level, content }) =>
    levelPng(
      level,
      content,
      (paintWhole('png', level, content) as Piece[]).concat(figuresOf(level, content)),
    ),
});

export function levelPng(
  level: Level,
  content: Content,
  placements: readonly Piece[],
  scale = 1,
): Uint8Array {
  const mosaic = new Mosaic(level, content);
  return gridPng(mosaic.lay(placements), level.width, mosaic.squares, scale);
}

/** A PNG of squares in rows of `columns`. It has a palette if they use few enough colours. */
export function gridPng(
  cells: Uint32Array,
  columns: number,
  squares: readonly Pixels[],
  scale = 1,
): Uint8Array {
  const seen = new Set<number>();
  const used = new Map<number, Uint32Array>();
  for (const square of cells) {
    if (used.has(square)) continue;
    const pixels = new Uint32Array(squares[square].data.buffer);
    for (const color of pixels) seen.add(color);
    used.set(square, pixels);
  }
  // fast-png writes a palette's opacities rightly only when the opaque colours come last.
  const sorted = [...seen].sort((a, b) => bytesOf(a)[3] - bytesOf(b)[3]);
  const colors = new Map(sorted.map((color, index) => [color, index]));
  const indexed = colors.size <= PALETTE_SIZE;
  const side = TILE_SIZE * scale;
  const stamps: Uint32Array[] = [];
  for (const [square, pixels] of used) {
    const values = enlarged(indexed ? pixels.map((color) => colors.get(color) ?? 0) : pixels, scale);
    stamps[square] = indexed ? new Uint32Array(new Uint8Array(values).buffer) : values;
  }
  const size = { width: columns * side, height: (cells.length / columns) * side };
  const data = new Uint8Array(assemble(cells, columns, stamps, side).buffer);
  const zlib = { level: data.length > 4_000_000 ? 1 : 6 } as const;
  if (!indexed) return encode({ ...size, data, channels: 4 }, { zlib });
  return encode({ ...size, data, channels: 1, palette: sorted.map(bytesOf) }, { zlib });
}

const bytesOf = (color: number): number[] => [...new Uint8Array(Uint32Array.of(color).buffer)];

function enlarged(pixels: Uint32Array, scale: number): Uint32Array {
  const side = TILE_SIZE * scale;
  const large = new Uint32Array(side * side);
  for (let y = 0; y < side; y++) {
    const row = Math.floor(y / scale) * TILE_SIZE;
    for (let x = 0; x < side; x++) large[y * side + x] = pixels[row + Math.floor(x / scale)];
  }
  return large;
}

/** Copies each cell's stamp, which is `side` lines of words, into one picture. */
function assemble(
  cells: Uint32Array,
  columns: number,
  stamps: readonly Uint32Array[],
  side: number,
): Uint32Array {
  const words = stamps[cells[0]].length / side;
  const picture = new Uint32Array(cells.length * side * words);
  let to = 0;
  for (let first = 0; first < cells.length; first += columns) {
    for (let line = 0; line < side; line++) {
      for (let cell = first; cell < first + columns; cell++) {
        const stamp = stamps[cells[cell]];
        for (let from = line * words, end = from + words; from < end; from++) picture[to++] = stamp[from];
      }
    }
  }
  return picture;
}
