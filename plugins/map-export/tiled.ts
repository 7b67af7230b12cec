import {
  defineExporter,
  doorRect,
  type Level,
  type Pixels,
  type PlacementLayer,
  type Rect,
  TILE_SIZE,
} from 'cryptfall/sdk';
import { doorsOf } from './doors.ts';
import { figuresOf } from './figures.ts';
import { Mosaic, paintWhole } from './mosaic.ts';
import { gridPng } from './png.ts';

const LAYERS: readonly PlacementLayer[] = ['floor', 'wall', 'detail', 'standing'];
const SHEET_COLUMNS = 32;

type Facts = Readonly<Record<string, string | number | undefined>>;

export const tiled = defineExporter({
  extension: 'tmj',
  description: 'A map for the Tiled editor, with its tileset image beside it.',
  export({ level, content, name, attach }) {
    const { width, height, generator, seed, floor } = level;
    const placements = [...paintWhole('tiled', level, content), ...figuresOf(level, content)];
    const mosaic = new Mosaic(level, content);
    const sheet = new Sheet(mosaic.squares);
    const tileLayers = LAYERS.map((layer) => {
      const cells = mosaic.lay(placements.filter((placement) => placement.layer === layer));
      return { type: 'tilelayer', name: layer, width, height, data: sheet.idsOf(cells) };
    });
    let objects = 0;
    const objectLayers = Object.entries(objectsOf(level)).map(([name, list]) => ({
      type: 'objectgroup',
      name,
      draworder: 'topdown',
      // Tiled draws objects over the tiles, so the map opens as the plain picture.
      visible: false,
      objects: list.map((object) => ({ id: ++objects, ...object })),
    }));
    const layers = [...tileLayers, ...objectLayers];
    const image = `${name}-tiles.png`;
    attach(image, sheet.png());
    const map = {
      type: 'map',
      version: '1.8',
      orientation: 'orthogonal',
      renderorder: 'right-down',
      infinite: false,
      width,
      height,
      tilewidth: TILE_SIZE,
      tileheight: TILE_SIZE,
      nextlayerid: layers.length + 1,
      nextobjectid: objects + 1,
      properties: propertiesOf({ generator, seed, floor }),
      tilesets: [{ firstgid: 1, name: level.tileset, image, ...sheet.measures() }],
      layers: layers.map((layer, index) => ({
        id: index + 1,
        x: 0,
        y: 0,
        opacity: 1,
        visible: true,
        ...layer,
      })),
    };
    return `${JSON.stringify(map)}\n`;
  },
});

/** The tileset: each square that a layer shows, once. */
class Sheet {
  readonly #squares: readonly Pixels[];
  /** The square of each tile, in the order of their ids. */
  readonly #tiles: number[] = [];
  readonly #idOfSquare = new Map<number, number>();
  readonly #idOfPixels: Map<string, number>;

  constructor(squares: readonly Pixels[]) {
    this.#squares = squares;
    this.#idOfPixels = new Map([[squares[0].data.join(), 0]]);
  }

  idsOf(cells: Uint32Array): number[] {
    return Array.from(cells, (square) => square && (this.#idOfSquare.get(square) ?? this.#add(square)));
  }

  measures(): Facts {
    const rows = Math.ceil(this.#tiles.length / SHEET_COLUMNS);
    return {
      tilewidth: TILE_SIZE,
      tileheight: TILE_SIZE,
      margin: 0,
      spacing: 0,
      columns: SHEET_COLUMNS,
      tilecount: rows * SHEET_COLUMNS,
      imagewidth: SHEET_COLUMNS * TILE_SIZE,
      imageheight: rows * TILE_SIZE,
    };
  }

  png(): Uint8Array {
    const cells = new Uint32Array(Math.ceil(this.#tiles.length / SHEET_COLUMNS) * SHEET_COLUMNS);
    cells.set(this.#tiles);
    return gridPng(cells, SHEET_COLUMNS, this.#squares);
  }

  #add(square: number): number {
    const pixels = this.#squares[square].data.join();
    const id = this.#idOfPixels.get(pixels) ?? this.#tiles.push(square);
    this.#idOfPixels.set(pixels, id);
    this.#idOfSquare.set(square, id);
    return id;
  }
}

function objectsOf(level: Level): Record<string, object[]> {
  return {
    rooms: level.rooms.map((room, index) =>
      objectOf(`${index} ${room.type}`, room.type, room, { room: index, template: room.template }),
    ),
    doors: doorsOf(level).map((door) => {
      const { side, key, room, to } = door;
      return objectOf('', door.style, doorRect(door), { side, key, room, to });
    }),
    markers: level.markers
      .filter(({ type }) => type !== 'decor')
      .map(({ type, x, y, room, group, key }) => ({
        ...objectOf('', type, { x: x + 0.5, y: y + 0.5, width: 0, height: 0 }, { room, group, key }),
        point: true,
      })),
  };
}

function objectOf(name: string, type: string, { x, y, width, height }: Rect, facts: Facts): object {
  const box = { x: x * TILE_SIZE, y: y * TILE_SIZE, width: width * TILE_SIZE, height: height * TILE_SIZE };
  return { name, type, ...box, rotation: 0, visible: true, properties: propertiesOf(facts) };
}

/** By name, as Tiled saves them. */
function propertiesOf(facts: Facts): object[] {
  return Object.keys(facts)
    .filter((name) => facts[name] !== undefined)
    .sort()
    .map((name) => ({ name, type: typeof facts[name] === 'number' ? 'int' : 'string', value: facts[name] }));
}
