import { distance, type Point as Position } from 'cryptfall/sdk';
import { Rectangle } from './rectangle.ts';

/** A stretch between two points. As in Doom, its front is on its right. */
export class Line {
  constructor(
    readonly from: Position,
    readonly to: Position,
  ) {}

  get length(): number {
    return distance(this.from, this.to);
  }

  get bounds(): Rectangle {
    return Rectangle.between(this.from, this.to);
  }

  /** Positive for a point on its right, negative on its left, zero in line with it. */
  side({ x, y }: Position): number {
    const { from, to } = this;
    return (x - from.x) * (to.y - from.y) - (y - from.y) * (to.x - from.x);
  }

  /** Grows from zero at `from` as a point moves along the line. */
  progress({ x, y }: Position): number {
    const { from, to } = this;
    return (x - from.x) * (to.x - from.x) + (y - from.y) * (to.y - from.y);
  }

  /** Its ends count. */
  contains(point: Position): boolean {
    if (this.side(point) !== 0) return false;
    const progress = this.progress(point);
    return progress >= 0 && progress <= this.progress(this.to);
  }

  /** Whether each passes through the other. Touching is not crossing. */
  crosses(other: Line): boolean {
    return this.side(other.from) * this.side(other.to) < 0 && other.side(this.from) * other.side(this.to) < 0;
  }
}
