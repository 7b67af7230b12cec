import type { Point as Position, Rect } from 'cryptfall/sdk';
import { Point } from './point.ts';

/** (x, y) is its south-west corner. */
export class Rectangle implements Rect {
  declare readonly x: number;
  declare readonly y: number;
  declare readonly width: number;
  declare readonly height: number;

  constructor(x: number, y: number, width: number, height: number) {
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
  }

  static between(a: Position, b: Position): Rectangle {
    return new Rectangle(Math.min(a.x, b.x), Math.min(a.y, b.y), Math.abs(a.x - b.x), Math.abs(a.y - b.y));
  }

  static around(points: readonly Position[]): Rectangle {
    let { x: west, y: south } = points[0] ?? { x: 0, y: 0 };
    let east = west;
    let north = south;
    for (const { x, y } of points) {
      if (x < west) west = x;
      else if (x > east) east = x;
      if (y < south) south = y;
      else if (y > north) north = y;
    }
    return new Rectangle(west, south, east - west, north - south);
  }

  get centre(): Point {
    return new Point(this.x + this.width / 2, this.y + this.height / 2);
  }

  /** Clockwise from the south-west. */
  get corners(): Point[] {
    const { x, y, width, height } = this;
    return [
      new Point(x, y),
      new Point(x, y + height),
      new Point(x + width, y + height),
      new Point(x + width, y),
    ];
  }

  grown(margin: number): Rectangle {
    return new Rectangle(this.x - margin, this.y - margin, this.width + 2 * margin, this.height + 2 * margin);
  }

  /** Whether they share more than an edge. */
  overlaps({ x, y, width, height }: Rect): boolean {
    return x < this.x + this.width && this.x < x + width && y < this.y + this.height && this.y < y + height;
  }

  encloses({ x, y, width, height }: Rect): boolean {
    return (
      x >= this.x && y >= this.y && x + width <= this.x + this.width && y + height <= this.y + this.height
    );
  }
}

/** Calls `visit` with the indices of every two boxes that share more than an edge. */
export function forEachOverlap(boxes: readonly Rect[], visit: (a: number, b: number) => void): void {
  const count = boxes.length;
  // A west edge and an index in one number sort without a comparison function.
  const keys = new Float64Array(count);
  for (let i = 0; i < count; i++) keys[i] = boxes[i].x * count + i;
  keys.sort();
  const sorted = new Int32Array(count * 4);
  for (let i = 0; i < count; i++) {
    const index = keys[i] - Math.floor(keys[i] / count) * count;
    const { x, y, height } = boxes[index];
    sorted[i * 4] = x;
    sorted[i * 4 + 1] = y;
    sorted[i * 4 + 2] = y + height;
    sorted[i * 4 + 3] = index;
  }
  for (let a = 0; a < sorted.length; a += 4) {
    const east = sorted[a] + boxes[sorted[a + 3]].width;
    const south = sorted[a + 1];
    const north = sorted[a + 2];
    for (let b = a + 4; b < sorted.length && sorted[b] < east; b += 4) {
      if (sorted[b + 1] < north && south < sorted[b + 2]) visit(sorted[a + 3], sorted[b + 3]);
    }
  }
}
