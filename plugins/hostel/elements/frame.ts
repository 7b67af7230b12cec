import { Point, Rectangle } from 'cryptfall/plugins/doom';
import type { Point as Position, Rect } from 'cryptfall/sdk';

/** Map units to one of Cryptfall's tiles. A wall is one tile thick. */
export const TILE = 32;

/** Degrees anticlockwise. */
export type Rotation = 0 | 90 | 180 | 270;

/** A place and a heading to measure from: y runs ahead and x to the right. Unturned, ahead is north. */
export class Frame implements Position {
  declare readonly x: number;
  declare readonly y: number;
  declare readonly rotation: Rotation;

  constructor(x = 0, y = 0, rotation: Rotation = 0) {
    this.x = x;
    this.y = y;
    this.rotation = rotation;
  }

  point(x: number, y: number): Point {
    return new Point(this.#east(x, y), this.#north(x, y));
  }

  rectangle(x: number, y: number, width: number, height: number): Rectangle {
    const west = Math.min(this.#east(x, y), this.#east(x + width, y + height));
    const south = Math.min(this.#north(x, y), this.#north(x + width, y + height));
    return this.rotation % 180 === 0
      ? new Rectangle(west, south, width, height)
      : new Rectangle(west, south, height, width);
  }

  /** The frame at one of its points, turned further. */
  at(x: number, y: number, turn: Rotation = 0): Frame {
    return new Frame(this.#east(x, y), this.#north(x, y), ((this.rotation + turn) % 360) as Rotation);
  }

  /** A rectangle of the map as this frame measures it. */
  measure({ x, y, width, height }: Rect): Rectangle {
    const back = new Frame(0, 0, ((360 - this.rotation) % 360) as Rotation);
    return back.rectangle(x - this.x, y - this.y, width, height);
  }

  #east(x: number, y: number): number {
    const { rotation } = this;
    if (rotation === 0) return this.x + x;
    if (rotation === 180) return this.x - x;
    return rotation === 90 ? this.x - y : this.x + y;
  }

  #north(x: number, y: number): number {
    const { rotation } = this;
    if (rotation === 0) return this.y + y;
    if (rotation === 180) return this.y - y;
    return rotation === 90 ? this.y + x : this.y - x;
  }
}
