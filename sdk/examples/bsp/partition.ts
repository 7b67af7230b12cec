import { type Random, type Rect, Refusal } from 'cryptfall/sdk';

/** Tiles between a room's floor and the edge of its leaf: the wall, and half of a corridor with its walls. */
export const MARGIN = 3;

const longerSide = ({ width, height }: Rect): number => Math.max(width, height);

/** Cuts the longest leaf in two, until there are `count` leaves. */
export function partition(whole: Rect, count: number, leastSide: number, random: Random): Rect[] {
  const leaves = [whole];
  while (leaves.length < count) {
    const leaf = leaves.reduce((a, b) => (longerSide(b) > longerSide(a) ? b : a));
    const length = longerSide(leaf);
    if (length < 2 * leastSide) {
      throw new Refusal(`${count} rooms do not fit. Raise tilesARoom, or lower leastSide.`);
    }
    const least = Math.max(leastSide, Math.floor(length * 0.4));
    const cut = random.int(least, length - least);
    const halves =
      leaf.width === length
        ? [
            { ...leaf, width: cut },
            { ...leaf, x: leaf.x + cut, width: length - cut },
          ]
        : [
            { ...leaf, height: cut },
            { ...leaf, y: leaf.y + cut, height: length - cut },
          ];
    leaves.splice(leaves.indexOf(leaf), 1, ...halves);
  }
  return leaves;
}
