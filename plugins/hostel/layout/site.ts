import type { Rect } from 'cryptfall/sdk';
import { type Frame, TILE } from '../elements/frame.ts';
import type { Part } from './layout.ts';

/** How much of a site had been taken at some time. */
type Progress = readonly [plots: number, parts: number];

/**
 * The land, in tiles, and what has been built on it. The house front runs along y = 0 and faces south;
 * all that is south of it is kept for the front lawn and the street.
 */
export class Site {
  readonly plots: Rect[] = [];
  readonly parts: Part[] = [];

  get progress(): Progress {
    return [this.plots.length, this.parts.length];
  }

  undo([plots, parts]: Progress): void {
    this.plots.length = plots;
    this.parts.length = parts;
  }

  /** Records an element at a frame that is measured in tiles. The plan is taken over, not copied. */
  add<Kind extends Part[0]>(
    kind: Kind,
    { x, y, rotation }: Frame,
    plan: Extract<Part, { 0: Kind }>[1],
  ): void {
    const placed = Object.assign(plan, { position: { x: x * TILE, y: y * TILE }, rotation });
    this.parts.push([kind, placed] as unknown as Part);
  }

  /** Whether a floor would leave space for a wall between itself and every other. */
  fits({ x, y, width, height }: Rect, apartFrom?: Rect): boolean {
    if (y < 0) return false;
    for (const plot of this.plots) {
      if (x > plot.x + plot.width || plot.x > x + width || plot === apartFrom) continue;
      if (y <= plot.y + plot.height && plot.y <= y + height) return false;
    }
    return true;
  }

  /** Takes all of the floors, or none. They may touch each other. */
  claim(...floors: Rect[]): boolean {
    if (!floors.every((floor) => this.fits(floor))) return false;
    this.plots.push(...floors);
    return true;
  }
}
