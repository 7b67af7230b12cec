import { type GridSize, gapBetween } from 'cryptfall/sdk';

/** A room's floor while it grows. */
export interface Plot {
  x: number;
  y: number;
  width: number;
  height: number;
  /** No other floor may come nearer than this. */
  gap: number;
}

/** Patches are 16 tiles square. */
const PATCH_BITS = 4;

/** Knows which plots lay claim to each patch of the level, so that a plot is compared only with those near it. */
export class Ground {
  readonly #size: GridSize;
  readonly #columns: number;
  readonly #patches: Plot[][] = [];

  constructor(size: GridSize) {
    this.#size = size;
    this.#columns = (size.width >> PATCH_BITS) + 1;
    for (let left = this.#columns * ((size.height >> PATCH_BITS) + 1); left > 0; left--)
      this.#patches.push([]);
  }

  /** Whether the plot leaves space for its walls. */
  holds({ x, y, width, height }: Plot): boolean {
    return x >= 1 && y >= 1 && x + width < this.#size.width && y + height < this.#size.height;
  }

  /** Claims the floor and gap of a plot that the ground holds. If that would crowd another, returns it instead. */
  claim(plot: Plot): Plot | undefined {
    const { x, y, width, height, gap } = plot;
    const size = this.#size;
    const west = Math.max(0, x - gap) >> PATCH_BITS;
    const east = Math.min(size.width, x + width + gap - 1) >> PATCH_BITS;
    const north = Math.max(0, y - gap) >> PATCH_BITS;
    const south = Math.min(size.height, y + height + gap - 1) >> PATCH_BITS;
    let known = 0;
    for (let row = north; row <= south; row++) {
      for (let column = west; column <= east; column++) {
        const patch = this.#patches[row * this.#columns + column];
        for (let index = 0; index < patch.length; index++) {
          const other = patch[index];
          if (other === plot) known++;
          else if (gapBetween(plot, other) < Math.max(gap, other.gap)) return other;
        }
      }
    }
    if (known === (south - north + 1) * (east - west + 1)) return undefined;
    for (let row = north; row <= south; row++) {
      for (let column = west; column <= east; column++) {
        const patch = this.#patches[row * this.#columns + column];
        if (!patch.includes(plot)) patch.push(plot);
      }
    }
    return undefined;
  }
}
