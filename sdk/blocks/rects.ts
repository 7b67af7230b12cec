import type { Rect } from '../../core/engine/maths/geometry.ts';
import type { Edge } from './spanning-tree.ts';

/** The rectangle with `margin` more tiles on every side. */
export const padRect = ({ x, y, width, height }: Rect, margin: number): Rect => ({
  x: x - margin,
  y: y - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

/** How many columns or rows part two rectangles, whichever is more. Negative if they overlap. */
export const gapBetween = (a: Rect, b: Rect): number =>
  Math.max(b.x - a.x - a.width, a.x - b.x - b.width, b.y - a.y - a.height, a.y - b.y - b.height);

/**
 * Every pair of rectangles with a gap of `reach` or less, weighted by the distance between their centres:
 * the edges to give to `spanningTree`. `from` is the lower index.
 */
export function nearbyPairs(rects: readonly Rect[], reach: number): Edge[] {
  const westToEast = rects.map((_, index) => index).sort((a, b) => rects[a].x - rects[b].x);
  const pairs: Edge[] = [];
  for (let i = 0; i < rects.length; i++) {
    const first = westToEast[i];
    const a = rects[first];
    for (let j = i + 1; j < rects.length; j++) {
      const second = westToEast[j];
      const b = rects[second];
      if (b.x > a.x + a.width + reach) break;
      if (gapBetween(a, b) > reach) continue;
      const dx = b.x - a.x + (b.width - a.width) / 2;
      const dy = b.y - a.y + (b.height - a.height) / 2;
      const weight = Math.sqrt(dx * dx + dy * dy);
      pairs.push({ from: Math.min(first, second), to: Math.max(first, second), weight });
    }
  }
  return pairs;
}
