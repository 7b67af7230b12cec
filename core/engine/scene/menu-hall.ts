import type { Content } from '../../kernel/content.ts';
import type { PaintedLevel } from '../art/brush.ts';
import { type Marker, Tile } from '../level/level.ts';

const SIZE = { width: 32, height: 16 };
/** The tiles of the west half that hold a column or a lamp. The east half mirrors them. */
const COLUMNS = [5, 11].flatMap((y) => [0, 1].flatMap((dy) => [2, 3].map((x) => ({ x, y: y + dy }))));
const LAMPS = [{ x: 5, y: 9 }];

/** The room behind the menus, furnished with whatever the tileset has for columns and standing lamps. */
export function menuHall(content: Content, tileset: string): PaintedLevel {
  const { decor } = content.get('tileset', tileset);
  const standing = Object.keys(decor).filter((look) => decor[look].place === 'standing');
  const furnish = (tiles: typeof LAMPS, look: string | undefined): Marker[] =>
    tiles.flatMap(({ x, y }) => [x, SIZE.width - 1 - x].map((x) => ({ type: 'decor', room: 0, x, y, look })));
  const column = standing.find((look) => decor[look].large);
  const lamp = standing.find((look) => content.get('sprite', decor[look].sprite).light);
  const tiles = new Uint8Array(SIZE.width * SIZE.height).fill(Tile.Floor);
  const areas = new Uint16Array(tiles.length).fill(1);
  const markers = [...furnish(COLUMNS, column), ...furnish(LAMPS, lamp)];
  return { ...SIZE, tiles, areas, rooms: [], links: [], markers, tileset, seed: 'hall', floor: 1 };
}
