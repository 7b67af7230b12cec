import { TILE_CHARACTERS, Tile } from './level.ts';
import type { RoomTemplate } from './template.ts';

const stencils = new WeakMap<RoomTemplate, Int32Array>();

/**
 * A template as runs of one tile, four numbers each: x, y, length and tile. Doors are wall until they are
 * linked, and a corner that was left out of the drawing is filled in.
 */
export function stencilOf(template: RoomTemplate): Int32Array {
  let stencil = stencils.get(template);
  if (!stencil) {
    stencil = cut(template.rows);
    stencils.set(template, stencil);
  }
  return stencil;
}

function cut(rows: readonly string[]): Int32Array {
  const runs: number[] = [];
  rows.forEach((row, y) => {
    const besideFloor = (x: number): boolean =>
      rows
        .slice(Math.max(0, y - 1), y + 2)
        .some((near) => /[.>]/.test(near.slice(Math.max(0, x - 1), x + 2)));
    const solid = row.replaceAll('D', 'W').replace(/_/g, (_, x: number) => (besideFloor(x) ? 'W' : '_'));
    for (const { 0: run, index } of solid.matchAll(/(.)\1*/g)) {
      const tile = TILE_CHARACTERS.indexOf(run[0]);
      if (tile !== Tile.Void) runs.push(index, y, run.length, tile);
    }
  });
  return Int32Array.from(runs);
}
