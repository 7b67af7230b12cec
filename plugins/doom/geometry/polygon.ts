import type { Point as Position } from 'cryptfall/sdk';
import { Line } from './line.ts';
import { forEachOverlap, Rectangle } from './rectangle.ts';

type Relation = 'apart' | 'inside' | 'overlapping';

/** A closed outline. It may be given either way round, and is kept clockwise: the inside is on the right. */
export class Polygon {
  readonly points: readonly Position[];
  readonly bounds: Rectangle;
  readonly area: number;
  #edges: readonly Line[] | undefined;

  constructor(outline: readonly Position[] | Rectangle) {
    if (outline instanceof Rectangle && outline.width > 0 && outline.height > 0) {
      this.points = outline.corners;
      this.bounds = outline;
      this.area = outline.width * outline.height;
      return;
    }
    const given = outline instanceof Rectangle ? outline.corners : outline;
    const points = given.filter(({ x, y }, i) => x !== given.at(i - 1)?.x || y !== given.at(i - 1)?.y);
    let doubleArea = 0;
    points.forEach((a, i) => {
      const b = points[(i + 1) % points.length];
      doubleArea += (b.x - a.x) * (b.y + a.y);
    });
    this.points = doubleArea < 0 ? points.reverse() : points;
    this.bounds = Rectangle.around(points);
    this.area = Math.abs(doubleArea) / 2;
  }

  get edges(): readonly Line[] {
    this.#edges ??= this.points.map((point, i, all) => new Line(point, all[(i + 1) % all.length]));
    return this.#edges;
  }

  get #fillsBounds(): boolean {
    return this.area === this.bounds.width * this.bounds.height;
  }

  /** Two edges that cross, touch or double back on each other. A simple polygon has none. */
  findCrossing(): readonly [Line, Line] | undefined {
    if (this.points.length === 4 && this.area > 0 && this.#fillsBounds) return undefined;
    const { edges } = this;
    let found: [Line, Line] | undefined;
    forEachOverlap(
      edges.map((edge) => edge.bounds.grown(1)),
      (i, j) => {
        const [a, b] = [edges[i], edges[j]];
        // Every corner ends one edge, and may lie on no other but the next.
        const touch = (a.to !== b.from && b.contains(a.to)) || (b.to !== a.from && a.contains(b.to));
        if (touch || a.crosses(b)) found ??= [a, b];
      },
    );
    return found;
  }

  /** For a point on the outline the answer may be either. */
  contains(point: Position): boolean {
    let inside = false;
    for (const edge of this.edges) {
      const rises = edge.to.y > point.y;
      if (rises !== edge.from.y > point.y && rises === edge.side(point) < 0) inside = !inside;
    }
    return inside;
  }

  /** Where this polygon lies from one that is at least as large. Shared edges and corners change nothing. */
  relationTo(larger: Polygon): Relation {
    if (!this.bounds.overlaps(larger.bounds)) return 'apart';
    if (larger.#fillsBounds) {
      if (larger.bounds.encloses(this.bounds)) return 'inside';
      if (this.#fillsBounds) return 'overlapping';
    }
    const near = larger.edges.filter((edge) => edge.bounds.grown(1).overlaps(this.bounds));
    if (near.length === 0) return larger.contains(this.points[0]) ? 'inside' : 'apart';
    let inside: boolean | undefined;
    for (const edge of this.edges) {
      if (near.some((other) => other.crosses(edge))) return 'overlapping';
      const touching = near.filter((other) => edge.contains(other.from)).map((other) => other.from);
      const stops = [edge.from, ...touching.sort((a, b) => edge.progress(a) - edge.progress(b)), edge.to];
      for (let i = 1; i < stops.length; i++) {
        if (edge.progress(stops[i - 1]) === edge.progress(stops[i])) continue;
        const middle = { x: (stops[i - 1].x + stops[i].x) / 2, y: (stops[i - 1].y + stops[i].y) / 2 };
        const shared = near.find((other) => other.contains(middle));
        const within = shared
          ? shared.progress(edge.to) > shared.progress(edge.from)
          : larger.contains(middle);
        if (inside === !within) return 'overlapping';
        inside = within;
      }
    }
    return inside ? 'inside' : 'apart';
  }
}
