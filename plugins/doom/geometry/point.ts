import type { Point as Position } from 'cryptfall/sdk';

/** A place on a Doom map, in map units. Unlike a level's, its y runs north. */
export class Point implements Position {
  declare readonly x: number;
  declare readonly y: number;

  constructor(x: number, y: number) {
    this.x = x;
    this.y = y;
  }

  plus(x: number, y: number): Point {
    return new Point(this.x + x, this.y + y);
  }

  equals(other: Position): boolean {
    return this.x === other.x && this.y === other.y;
  }
}

export const describePoint = ({ x, y }: Position): string => `(${x}, ${y})`;
