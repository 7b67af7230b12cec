import type { Point, Rect } from '../maths/geometry.ts';

/** How a tile looks from the camera, which is above and to the south. A `Brow` is the upper half of a tall face. */
export const Surface = Object.freeze({ Rock: 0, Floor: 1, Face: 2, Brow: 3, Top: 4 } as const);
export type Surface = (typeof Surface)[keyof typeof Surface];

/** How far walls reach beyond the floor that they surround. */
export const WALL_REACH = 3;

/**
 * The walls that some floor implies. They are worked out from the floor alone, so a room that is shown by
 * itself gets whole, tall walls, whatever lies next to it in the level. Each tile has the area that it faces.
 */
export class Relief {
  readonly bounds: Rect;
  readonly #surfaces: Uint8Array;
  readonly #areas: Uint32Array;

  constructor(bounds: Rect) {
    this.bounds = bounds;
    this.#surfaces = new Uint8Array(bounds.width * bounds.height);
    this.#areas = new Uint32Array(bounds.width * bounds.height);
  }

  at(x: number, y: number): Surface {
    return (this.#surfaces[this.#index(x, y)] ?? Surface.Rock) as Surface;
  }

  areaAt(x: number, y: number): number {
    return this.#areas[this.#index(x, y)] ?? 0;
  }

  /** A number of a tile's own, for sets and maps. */
  keyOf({ x, y }: Point): number {
    return this.#index(x, y);
  }

  set(x: number, y: number, surface: Surface, area: number): void {
    const index = this.#index(x, y);
    if (index < 0) return;
    this.#surfaces[index] = surface;
    this.#areas[index] = area;
  }

  each(visit: (x: number, y: number, surface: Surface) => void): void {
    const { x: left, y: top, width, height } = this.bounds;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const surface = this.#surfaces[y * width + x] as Surface;
        if (surface !== Surface.Rock) visit(left + x, top + y, surface);
      }
    }
  }

  /** Call once all the floor is set. */
  raiseWalls(isTall: (area: number) => boolean): void {
    this.each((x, y, surface) => {
      if (surface !== Surface.Floor || this.at(x, y - 1) === Surface.Floor) return;
      const area = this.areaAt(x, y);
      this.set(x, y - 1, Surface.Face, area);
      const thick = this.at(x, y - 2) === Surface.Rock && this.at(x, y - 3) === Surface.Rock;
      if (thick && isTall(area)) this.set(x, y - 2, Surface.Brow, area);
    });
    this.each((x, y, surface) => {
      if (surface === Surface.Top) return;
      for (let dy = -1; dy <= 1; dy++)
        for (let dx = -1; dx <= 1; dx++)
          if (this.at(x + dx, y + dy) === Surface.Rock)
            this.set(x + dx, y + dy, Surface.Top, this.areaAt(x, y));
    });
  }

  #index(x: number, y: number): number {
    const { x: left, y: top, width, height } = this.bounds;
    return x < left || y < top || x >= left + width || y >= top + height ? -1 : (y - top) * width + x - left;
  }
}
