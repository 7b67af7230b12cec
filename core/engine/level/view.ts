import { deepFreeze } from '../../kernel/freeze.ts';
import type { LevelView } from '../run/api.ts';
import { type Level, Tile } from './level.ts';

/** A level that is safe to show to any plugin. Beyond its edges is the void. */
export function viewLevel({ tiles, areas, ...rest }: Level): LevelView {
  const { width, height } = rest;
  const inside = (x: number, y: number): boolean => x >= 0 && y >= 0 && x < width && y < height;
  return deepFreeze({
    ...rest,
    tileAt: (x, y) => (inside(x, y) ? (tiles[y * width + x] as Tile) : Tile.Void),
    areaAt: (x, y) => (inside(x, y) ? areas[y * width + x] : 0),
  });
}
