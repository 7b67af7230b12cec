import { defineExporter, type Level, TILE_CHARACTERS } from 'cryptfall/sdk';

const NEWLINE = 10;

const MARKER_SIGNS = new Map([
  ['player', 'P'],
  ['boss', 'B'],
  ['chest', 'C'],
  ['shopkeeper', 'N'],
  ['key', 'K'],
]);

/** The tiles as lines of ASCII, each ending in a newline. `signs` has a character for each `Tile`. */
function drawTiles({ width, height, tiles }: Level, signs: string): Uint8Array {
  const codes = Uint8Array.from(signs, (sign) => sign.charCodeAt(0));
  const text = new Uint8Array((width + 1) * height);
  for (let y = 0, from = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++) text[to++] = codes[tiles[from++]];
    text[to++] = NEWLINE;
  }
  return text;
}

export const ascii = defineExporter({
  extension: 'txt',
  description: 'A character a tile, for reading in a terminal.',
  export({ level }) {
    const text = drawTiles(level, ' #.+>');
    for (const { type, x, y } of level.markers) {
      const sign = MARKER_SIGNS.get(type);
      if (sign) text[y * (level.width + 1) + x] = sign.charCodeAt(0);
    }
    return text;
  },
});

export const json = defineExporter({
  extension: 'json',
  description: 'Tiles, rooms, links and markers as data.',
  export({ level }) {
    const { generator, seed, floor, tileset, width, height, rooms, links, markers, extensions } = level;
    const tiles = new TextDecoder().decode(drawTiles(level, TILE_CHARACTERS)).split('\n', height);
    const head = { format: 'cryptfall-level', version: 1, generator, seed, floor, tileset, width, height };
    const fields = Object.entries({ ...head, tiles, rooms, links, markers, extensions });
    return `{\n${fields.map(([name, value]) => `  "${name}": ${itemALine(value)}`).join(',\n')}\n}\n`;
  },
});

/** Keeps the rows of `tiles` readable as a picture, and diffs small. */
function itemALine(value: unknown): string {
  if (!Array.isArray(value) || value.length === 0) return JSON.stringify(value);
  return `[\n    ${value.map((item) => JSON.stringify(item)).join(',\n    ')}\n  ]`;
}
