// Levels as plans: a pixel a tile, coloured by what each room is for.
import { blankPixels, type Pixels, rgbaOf } from '../../../core/engine/art/pixels.ts';
import type { Level, RoomType } from '../../../core/engine/level/level.ts';

export const ROOM_COLORS: Readonly<Record<RoomType, string>> = {
  start: '#ddd3b8',
  combat: '#74729a',
  corridor: '#514e70',
  treasure: '#ffb545',
  shop: '#7cb860',
  boss: '#d23c3c',
  exit: '#3a7fc4',
};

/** By `Tile`. */
const TILE_COLORS = ['#00000000', '#26233a', '#514e70', '#96623a', '#c8fbf4'].map(rgbaOf);

type Planned = Pick<Level, 'width' | 'height' | 'tiles'> & Partial<Pick<Level, 'areas' | 'rooms'>>;

/** A level with a side longer than `longest` is sampled. */
export function planOf({ width, height, tiles, areas, rooms = [] }: Planned, longest = 1024): Pixels {
  const step = Math.ceil(Math.max(width, height) / longest);
  const plan = blankPixels(Math.ceil(width / step), Math.ceil(height / step));
  const roomColors = rooms.map(({ type }) => rgbaOf(ROOM_COLORS[type]));
  for (let y = 0; y < plan.height; y++) {
    for (let x = 0; x < plan.width; x++) {
      const at = (y * width + x) * step;
      const color = roomColors[(areas?.[at] ?? 0) - 1] ?? TILE_COLORS[tiles[at]] ?? [];
      plan.data.set(color, (y * plan.width + x) * 4);
    }
  }
  return plan;
}
