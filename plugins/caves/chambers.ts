import { findRegions, type GridSize, type Rect, type Regions } from 'cryptfall/sdk';
import type { Cave } from './cave.ts';

/** No two chambers touch, even at a corner. A chamber's label is its index plus one. */
export type Chambers = Regions;

/** A chamber starts from a tile at least this far from rock. */
const LEAST_DEPTH = 3;
/** Tiles between the starts of two chambers. */
const SPACING = 11;

/**
 * Think of distance from rock as the depth of a lake, and fill it from its deepest places. Where two
 * pools meet is a narrows, and there a wall goes up.
 */
export function splitAtNarrows(cave: Cave): Chambers {
  const { width } = cave;
  const depths = depthsOf(cave);
  const pools = startPools(cave, depths);
  const shores: number[][] = Array.from({ length: 256 }, () => []);
  for (let cell = 0; cell < pools.length; cell++) if (pools[cell]) shores[depths[cell]].push(cell);
  const sides = [-width, 1, width, -1];
  for (let depth = shores.length - 1; depth > 0; depth--) {
    for (const cell of shores[depth]) {
      for (let side = 0; side < 4; side++) {
        const next = cell + sides[side];
        if (pools[next] || depths[next] === 0) continue;
        pools[next] = pools[cell];
        shores[Math.min(depth, depths[next])].push(next);
      }
    }
  }
  const around = [...sides, -width - 1, -width + 1, width - 1, width + 1];
  const open = new Uint8Array(pools.length);
  for (let cell = 0; cell < pools.length; cell++) {
    if (pools[cell] === 0) continue;
    open[cell] = 1;
    for (let side = 0; side < 8; side++) {
      const other = pools[cell + around[side]];
      if (other > 0 && other < pools[cell]) open[cell] = 0;
    }
  }
  return findRegions(cave, (cell) => open[cell] === 1);
}

/** Steps to the nearest rock: one sweep from the north-west, and one back. */
function depthsOf({ width, rock }: Cave): Uint8Array {
  const depths = new Uint8Array(rock.length);
  for (let cell = 0; cell < rock.length; cell++) {
    if (!rock[cell]) depths[cell] = Math.min(depths[cell - 1], depths[cell - width], 254) + 1;
  }
  for (let cell = rock.length - 1; cell >= 0; cell--) {
    if (!rock[cell]) depths[cell] = Math.min(depths[cell], depths[cell + 1] + 1, depths[cell + width] + 1);
  }
  return depths;
}

/** Numbers the lair 1, and then the deepest tiles that are not near an earlier one. */
function startPools({ width, height, lair, lairCells }: Cave, depths: Uint8Array): Int32Array {
  const pools = new Int32Array(depths.length);
  const crowded = new Uint8Array(depths.length);
  function crowd(x: number, y: number, across: number): void {
    for (let row = Math.max(0, y - SPACING + 1); row < Math.min(height, y + SPACING); row++) {
      crowded.fill(1, row * width + Math.max(0, x - across + 1), row * width + Math.min(width, x + across));
    }
  }
  for (const cell of lairCells) pools[cell] = 1;
  crowd(lair.x, lair.y, SPACING + 4);
  const deep: number[][] = Array.from({ length: 256 }, () => []);
  for (let cell = 0; cell < depths.length; cell++)
    if (depths[cell] >= LEAST_DEPTH) deep[depths[cell]].push(cell);
  let count = 1;
  for (const cells of deep.reverse()) {
    for (const cell of cells) {
      if (crowded[cell]) continue;
      pools[cell] = ++count;
      crowd(cell % width, Math.floor(cell / width), SPACING);
    }
  }
  return pools;
}

export function boundsOf(cells: Int32Array, { width }: GridSize): Rect {
  let [left, right, last] = [width, 0, 0];
  for (const cell of cells) {
    left = Math.min(left, cell % width);
    right = Math.max(right, cell % width);
    last = Math.max(last, cell);
  }
  const top = Math.floor(cells[0] / width);
  return { x: left, y: top, width: right - left + 1, height: Math.floor(last / width) - top + 1 };
}
