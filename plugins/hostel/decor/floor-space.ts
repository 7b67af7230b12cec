import type { Rect } from 'cryptfall/sdk';

/** What a tile of a room may be given over to. */
export const Use = Object.freeze({ solid: 1, furnished: 2, lane: 4, opening: 8, stood: 16 } as const);

/** The tiles of one room and of the walls round it, while it is being furnished. */
export class FloorSpace {
  readonly width: number;
  readonly height: number;
  readonly #uses: Uint8Array;
  readonly #stride: number;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.#stride = width + 2;
    this.#uses = new Uint8Array(this.#stride * (height + 2)).fill(Use.solid);
    for (let y = 0; y < height; y++) {
      for (let at = this.#index(0, y), end = at + width; at < end; at++) this.#uses[at] = 0;
    }
  }

  /** What lies outside the room is ignored. */
  reserve(x: number, y: number, width: number, height: number, use: number): void {
    const [right, top] = [Math.min(this.width, x + width), Math.min(this.height, y + height)];
    for (let row = Math.max(0, y); row < top; row++) {
      for (let column = Math.max(0, x); column < right; column++) this.#uses[this.#index(column, row)] |= use;
    }
  }

  /** Whether a box lies in the room, with none of these uses on it. */
  isFree(x: number, y: number, width: number, height: number, uses: number): boolean {
    if (x < 0 || y < 0 || x + width > this.width || y + height > this.height) return false;
    for (let row = y; row < y + height; row++) {
      for (let at = this.#index(x, row), end = at + width; at < end; at++)
        if (this.#uses[at] & uses) return false;
    }
    return true;
  }

  /** Filling a box cuts nothing off so long as the open tiles round it make one unbroken run. */
  staysWhole({ x, y, width, height }: Rect): boolean {
    const uses = this.#uses;
    let at = this.#index(x - 1, y - 1);
    let changes = 0;
    for (let side = 0; side < 4; side++) {
      const step = (side & 1 ? this.#stride : 1) * (side & 2 ? -1 : 1);
      for (let left = (side & 1 ? height : width) + 1; left > 0; left--, at += step) {
        changes += (uses[at] ^ uses[at + step]) & Use.solid;
      }
    }
    return changes <= 2;
  }

  #index(x: number, y: number): number {
    return (y + 1) * this.#stride + x + 1;
  }
}
