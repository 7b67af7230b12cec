import type { Point } from '../../core/engine/maths/geometry.ts';
import type { GridSize } from './grid.ts';

/** East, south, west and north. */
const STEP_X = [1, 0, -1, 0];
const STEP_Y = [0, 1, 0, -1];

/**
 * The closed outlines of the tiles that share each label above zero, as corners on the grid's lines.
 * A hole has an outline of its own, which runs the other way round.
 */
export function outlinesOf({ width, height }: GridSize, labels: ArrayLike<number>): Map<number, Point[][]> {
  const outlines = new Map<number, Point[][]>();
  const northEdgeDone = new Uint8Array(width * height);

  /** Goes round from the north edge of a tile, keeping the label on its right. */
  function follow(startX: number, startY: number, label: number): Point[] {
    const has = (x: number, y: number): boolean =>
      x >= 0 && y >= 0 && x < width && y < height && labels[y * width + x] === label;
    const corners: Point[] = [];
    let [x, y, heading] = [startX, startY, 0];
    do {
      if (heading === 0) northEdgeDone[y * width + x] = 1;
      const left = (heading + 3) & 3;
      const aheadX = x + STEP_X[heading];
      const aheadY = y + STEP_Y[heading];
      const turnsRight = !has(aheadX, aheadY);
      const turnsLeft = !turnsRight && has(aheadX + STEP_X[left], aheadY + STEP_Y[left]);
      if (turnsRight || turnsLeft)
        corners.push({ x: x + (heading < 2 ? 1 : 0), y: y + (heading % 3 ? 1 : 0) });
      if (turnsRight) heading = (heading + 1) & 3;
      else {
        x = aheadX + (turnsLeft ? STEP_X[left] : 0);
        y = aheadY + (turnsLeft ? STEP_Y[left] : 0);
        if (turnsLeft) heading = left;
      }
    } while (x !== startX || y !== startY || heading !== 0);
    return corners;
  }

  for (let at = 0; at < labels.length; at++) {
    const label = labels[at];
    if (label === 0 || northEdgeDone[at] || (at >= width && labels[at - width] === label)) continue;
    const outline = follow(at % width, Math.floor(at / width), label);
    if (!outlines.get(label)?.push(outline)) outlines.set(label, [outline]);
  }
  return outlines;
}
