import { decompressSync } from 'fflate';
import { fileSite } from '../../kernel/diagnostics/problems.ts';
import { quote } from '../../kernel/diagnostics/wording.ts';
import type { Parser } from '../../kernel/packs/read-pack.ts';
import { MARKER_CHARACTERS, MAX_ROOM_SIDE } from './room-grid.ts';

/** The parts of Tiled's JSON map format that a room uses. */
interface Classed {
  readonly name?: string;
  readonly type?: string;
  readonly class?: string;
  readonly properties?: readonly { readonly name: string; readonly value: unknown }[];
}

interface Layer extends Classed {
  readonly data?: readonly number[] | string;
  readonly compression?: string;
  readonly layers?: readonly Layer[];
  readonly objects?: readonly (Classed & {
    x: number;
    y: number;
    width?: number;
    height?: number;
    gid?: number;
  })[];
}

interface Tileset {
  readonly firstgid: number;
  readonly source?: string;
  readonly tiles?: readonly (Classed & { readonly id: number })[];
}

interface TiledMap extends Layer {
  readonly width: number;
  readonly height: number;
  readonly tilewidth: number;
  readonly tileheight: number;
  readonly infinite?: boolean;
  readonly orientation: string;
  readonly tilesets: readonly Tileset[];
}

/** The top four bits of a tile's number flip and turn it. */
const WITHOUT_FLIPS = 0x0fffffff;

const SIGNS = new Map(
  Object.entries({ wall: 'W', floor: '.', door: 'D', void: '_', spawn: '0', ...MARKER_CHARACTERS }),
);

class Unusable extends Error {}

/** The character for a class or name such as `wall`, `Doors` or `spawn 2`. */
function signOf(word = ''): string | undefined {
  const name = word.trim().toLowerCase();
  return /^spawns?[ _-]?(\d)$/.exec(name)?.[1] ?? SIGNS.get(name) ?? SIGNS.get(name.replace(/s$/, ''));
}

const fieldsOf = ({ properties = [] }: Classed): Record<string, unknown> =>
  Object.fromEntries(properties.map(({ name, value }) => [name, value]));

/** Reads a map saved by Tiled as a `room` document. The map's custom properties are the document's fields. */
export const parseTiledRoom: Parser = ({ file, text }, problems, readBeside) => {
  try {
    const map: TiledMap = JSON.parse(text);
    const id = /([^/]*)\.\w+$/.exec(file)?.[1].replace(/[^\p{L}\p{N}_.-]+/gu, '-');
    const tiles = drawRows(map, signsOfTiles(map, readBeside));
    return [
      {
        index: 0,
        data: { kind: 'room', id, ...(map.class && { type: map.class }), ...fieldsOf(map), tiles },
      },
    ];
  } catch (error) {
    const message =
      error instanceof Unusable
        ? error.message
        : 'this is not a whole Tiled map. Save it again as "JSON map files (*.tmj)".';
    problems.error('bad-map', fileSite(file), message);
    return [];
  }
};

/** By tile number. A tileset is inside the map, or in a .tsj or .tsx file of the pack. */
function signsOfTiles(
  { tilesets }: TiledMap,
  readBeside: (path: string) => string,
): Map<number, string | undefined> {
  const signs = new Map<number, string | undefined>();
  for (const { firstgid, source, tiles: embedded = [] } of tilesets) {
    const text = source ? readBeside(source) : '';
    if (source && !text)
      throw new Unusable(
        `its tileset ${quote(source)} is not in the pack. Move it in, or embed it in the map.`,
      );
    const tiles: Tileset['tiles'] = text.startsWith('{') ? JSON.parse(text).tiles : embedded;
    for (const tile of tiles ?? []) signs.set(firstgid + tile.id, signOf(tile.type ?? tile.class));
    for (const [, id, name] of text.matchAll(/<tile id="(\d+)" (?:type|class)="([^"]*)"/g))
      signs.set(firstgid + Number(id), signOf(name));
  }
  return signs;
}

/** Later layers cover earlier ones. A tile means what its class says, or else what its layer's name does. */
function drawRows(map: TiledMap, signs: ReadonlyMap<number, string | undefined>): string {
  const { width, height } = map;
  if (map.infinite || map.orientation !== 'orthogonal') {
    throw new Unusable(
      'a room is an orthogonal map of fixed size. Change "Orientation" and "Infinite" in Map Properties.',
    );
  }
  if (!(Math.max(width, height) <= MAX_ROOM_SIDE)) {
    throw new Unusable(
      `this map is ${width}x${height} tiles, and a room's sides are at most ${MAX_ROOM_SIDE}.`,
    );
  }
  const grid = new Array<string>(width * height).fill('_');
  const draw = (layer: Layer): void => {
    const fallback = signOf(layer.class) ?? signOf(layer.name);
    const numbers = tileNumbers(layer, grid.length);
    for (let at = 0; at < numbers.length; at++) {
      if (numbers[at] !== 0) grid[at] = signs.get(numbers[at] & WITHOUT_FLIPS) ?? fallback ?? grid[at];
    }
    for (const object of layer.objects ?? []) {
      const { type = object.class, name, gid = 0, width: across = 0, height: down = 0 } = object;
      const sign = signOf(type) ?? signs.get(gid & WITHOUT_FLIPS) ?? signOf(name) ?? fallback;
      if (!sign && type)
        throw new Unusable(
          `an object has the class ${quote(type)}. Use one of ${[...SIGNS.keys()].join(', ')}.`,
        );
      // A tile object hangs from its bottom left corner; any other, from its top left.
      const x = Math.floor((object.x + across / 2) / map.tilewidth);
      const y = Math.floor((object.y + (gid ? -down : down) / 2) / map.tileheight);
      if (!sign) continue;
      if (!(x >= 0 && y >= 0 && x < width && y < height))
        throw new Unusable(`an object lies off the map, at tile ${x}, ${y}. Move it in.`);
      const { group = sign } = sign === '0' ? fieldsOf(object) : {};
      if (String(group).length !== 1)
        throw new Unusable(`a spawn point's "group" is 0 to 9, not ${quote(group)}.`);
      grid[y * width + x] = String(group);
    }
    layer.layers?.forEach(draw);
  };
  map.layers?.forEach(draw);
  if (grid.every((sign) => sign === '_')) {
    throw new Unusable(
      'no tile here has a meaning. Give tiles the class wall, floor or door, or name the layers so.',
    );
  }
  return Array.from({ length: height }, (_, y) => grid.slice(y * width, (y + 1) * width).join('')).join('\n');
}

function tileNumbers({ data = [], compression }: Layer, count: number): ArrayLike<number> {
  if (typeof data !== 'string') return data.slice(0, count);
  if (compression === 'zstd')
    throw new Unusable('Zstandard layers cannot be read. Set "Tile Layer Format" to CSV in Map Properties.');
  const stored = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
  const bytes = compression ? decompressSync(stored, { out: new Uint8Array(count * 4) }) : stored;
  const view = new DataView(bytes.buffer);
  return Array.from({ length: count }, (_, at) => view.getUint32(at * 4, true));
}
