import { TILE_SIZE } from '../level/level.ts';
import { distance, type Point, type Rect } from '../maths/geometry.ts';
import { type Doorway, doorTiles, type Layout, tileCentre } from './layout.ts';

/** Every walker's foot box is 6x6, so whatever one can reach, all can. */
const HALF = 3;
const FAR_EDGE = HALF - 1 / 1024;
const LONGEST_STEP = 3;

export const Ground = Object.freeze({ Solid: 0, Floor: 1, OpenDoor: 2 } as const);

interface Mover {
  x: number;
  y: number;
}

const tileOf = (pixel: number): number => Math.floor(pixel / TILE_SIZE);

/** The ground of the area that the hero is in, and collision with it. Positions are game pixels. */
export class Arena {
  /** In tiles: the area's floor and a ring of walls and doors round it. */
  readonly bounds: Rect;
  /** One `Ground` a tile of `bounds`. */
  readonly cells: Uint8Array;
  readonly #doorways = new Map<number, Doorway>();

  constructor(layout: Layout, area: number, isOpen: (doorway: Doorway) => boolean) {
    const inner = layout.boundsOf(area);
    const bounds = { x: inner.x - 1, y: inner.y - 1, width: inner.width + 2, height: inner.height + 2 };
    this.bounds = bounds;
    this.cells = new Uint8Array(bounds.width * bounds.height);
    for (let y = inner.y; y < inner.y + inner.height; y++) {
      for (let x = inner.x; x < inner.x + inner.width; x++) {
        if (layout.areaAt(x, y) === area) this.cells[this.#cellOf(x, y)] = Ground.Floor;
      }
    }
    for (const doorway of layout.doorwaysOf(area)) {
      for (const { x, y } of doorTiles(doorway.door)) {
        this.#doorways.set(this.#cellOf(x, y), doorway);
        if (isOpen(doorway)) this.cells[this.#cellOf(x, y)] = Ground.OpenDoor;
      }
    }
  }

  /** An index into `cells`, or -1 beyond them. */
  cellAt(x: number, y: number): number {
    return this.#cellOf(tileOf(x), tileOf(y));
  }

  centreOf(cell: number): Point {
    const { x, y, width } = this.bounds;
    return tileCentre({ x: x + (cell % width), y: y + Math.floor(cell / width) });
  }

  doorwayAt(x: number, y: number): Doorway | undefined {
    return this.#doorways.get(this.cellAt(x, y));
  }

  isSolid(x: number, y: number): boolean {
    return this.#blocks(tileOf(x), tileOf(y));
  }

  isFree(x: number, y: number): boolean {
    const left = tileOf(x - HALF);
    const right = tileOf(x + FAR_EDGE);
    const top = tileOf(y - HALF);
    const bottom = tileOf(y + FAR_EDGE);
    return !(
      this.#blocks(left, top) ||
      this.#blocks(right, top) ||
      this.#blocks(left, bottom) ||
      this.#blocks(right, bottom)
    );
  }

  canSee(from: Point, to: Point): boolean {
    const steps = Math.ceil(distance(from, to) / LONGEST_STEP);
    for (let i = 1; i < steps; i++) {
      if (this.isSolid(from.x + ((to.x - from.x) * i) / steps, from.y + ((to.y - from.y) * i) / steps))
        return false;
    }
    return true;
  }

  /** How far a walker can go along the unit vector (dx, dy), up to `most`. */
  freeRun({ x, y }: Point, dx: number, dy: number, most: number): number {
    for (let gone = 0; gone < most; gone += LONGEST_STEP) {
      const next = Math.min(gone + LONGEST_STEP, most);
      if (!this.isFree(x + dx * next, y + dy * next)) return gone;
    }
    return most;
  }

  nearestFree(point: Point, accept?: (centre: Point) => boolean): Point {
    let best: Point | undefined;
    let least = Infinity;
    for (let cell = 0; cell < this.cells.length; cell++) {
      if (this.cells[cell] !== Ground.Floor) continue;
      const centre = this.centreOf(cell);
      const away = distance(point, centre);
      if (away < least && (!accept || accept({ ...centre }))) [best, least] = [centre, away];
    }
    return best ?? (accept ? this.nearestFree(point) : point);
  }

  /** Moves as far as the walls allow, along them and round their corners. False if one was in the way. */
  slide(mover: Mover, dx: number, dy: number): boolean {
    const steps = Math.ceil(Math.max(Math.abs(dx), Math.abs(dy)) / LONGEST_STEP);
    let clear = true;
    for (let i = 0; i < steps; i++) {
      const stepX = dx / steps;
      const stepY = dy / steps;
      if (this.isFree(mover.x + stepX, mover.y)) mover.x += stepX;
      else clear = this.#meetWall(mover, 'x', stepX, stepY);
      if (this.isFree(mover.x, mover.y + stepY)) mover.y += stepY;
      else clear = this.#meetWall(mover, 'y', stepY, stepX);
    }
    return clear;
  }

  /** Stops flush with the wall. Heading squarely at a corner, the mover is eased toward the open side. */
  #meetWall(mover: Mover, axis: 'x' | 'y', step: number, sideStep: number): false {
    if (step === 0) return false;
    const wall = tileOf(mover[axis] + step + (step > 0 ? FAR_EDGE : -HALF));
    mover[axis] = step > 0 ? wall * TILE_SIZE - HALF : (wall + 1) * TILE_SIZE + HALF;
    if (Math.abs(sideStep) > Math.abs(step) / 2) return false;
    const side = axis === 'x' ? 'y' : 'x';
    for (const lane of [tileOf(mover[side] - HALF), tileOf(mover[side] + FAR_EDGE)]) {
      if (axis === 'x' ? this.#blocks(wall, lane) : this.#blocks(lane, wall)) continue;
      const offset = (lane + 0.5) * TILE_SIZE - mover[side];
      mover[side] += Math.sign(offset) * Math.min(Math.abs(offset), Math.abs(step));
    }
    return false;
  }

  #cellOf(tileX: number, tileY: number): number {
    const { x, y, width, height } = this.bounds;
    const column = tileX - x;
    const row = tileY - y;
    return column >= 0 && row >= 0 && column < width && row < height ? row * width + column : -1;
  }

  #blocks(tileX: number, tileY: number): boolean {
    const cell = this.#cellOf(tileX, tileY);
    return cell < 0 || this.cells[cell] === Ground.Solid;
  }
}
