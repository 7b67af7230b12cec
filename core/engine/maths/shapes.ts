import { cos, sin } from './elementary.ts';
import { angleTo, clamp, distance, type Point, turnBetween } from './geometry.ts';

/** A patch of ground that a blow covers. A lane starts at (x, y); an arc is centred there. */
export type Shape =
  | (Point & { readonly type: 'circle'; readonly radius: number })
  | (Point & {
      readonly type: 'lane';
      readonly angle: number;
      readonly length: number;
      readonly width: number;
    })
  | (Point & {
      readonly type: 'arc';
      readonly angle: number;
      readonly radius: number;
      readonly spread: number;
    });

export const circle = ({ x, y }: Point, radius: number): Shape => ({ type: 'circle', x, y, radius });

export function lane({ x, y }: Point, angle: number, length: number, width: number): Shape {
  return { type: 'lane', x, y, angle, length, width };
}

/** `spread` is the whole angle that it covers. */
export function arc({ x, y }: Point, angle: number, radius: number, spread: number): Shape {
  return { type: 'arc', x, y, angle, radius, spread };
}

/** How far outside the shape a point lies; negative inside, by the shortest way out. */
export function clearance(shape: Shape, point: Point): number {
  if (shape.type === 'lane') {
    const dx = point.x - shape.x;
    const dy = point.y - shape.y;
    const along = dx * cos(shape.angle) + dy * sin(shape.angle);
    const past = Math.abs(along - shape.length / 2) - shape.length / 2;
    const aside = Math.abs(dy * cos(shape.angle) - dx * sin(shape.angle)) - shape.width / 2;
    return past > 0 && aside > 0 ? Math.sqrt(past * past + aside * aside) : Math.max(past, aside);
  }
  const away = distance(shape, point);
  if (shape.type === 'circle' || shape.spread >= 2 * Math.PI) return away - shape.radius;
  const beyond = Math.abs(turnBetween(shape.angle, angleTo(shape, point))) - shape.spread / 2;
  return Math.max(away - shape.radius, away * sin(clamp(beyond, -Math.PI / 2, Math.PI / 2)));
}
