// What plugins hand to a run is checked and copied here, so that nonsense fails in the plugin's own call.
import type { Point } from '../maths/geometry.ts';
import { arc, circle, lane, type Shape } from '../maths/shapes.ts';

const LARGEST = 1e9;

const isNumber = (value: unknown): value is number => typeof value === 'number' && Math.abs(value) <= LARGEST;

export function finite(value: unknown, name: string): number {
  if (isNumber(value)) return value;
  throw new TypeError(`${name} must be a number between -${LARGEST} and ${LARGEST}, not ${String(value)}`);
}

export function text(value: unknown, name: string): string {
  if (typeof value === 'string') return value;
  throw new TypeError(`${name} must be text, not ${String(value)}`);
}

export function color(value: unknown, name: string): string {
  if (typeof value === 'string' && /^#(?:[0-9a-f]{2}){3,4}$/i.test(value)) return value;
  throw new TypeError(`${name} must be a colour such as #ff0000, not ${String(value)}`);
}

export function optional<T>(
  check: (value: unknown, name: string) => T,
  value: unknown,
  name: string,
): T | undefined {
  return value === undefined ? undefined : check(value, name);
}

export function point(value: Point, name: string): Point {
  const x = value?.x;
  const y = value?.y;
  if (isNumber(x) && isNumber(y)) return { x, y };
  throw new TypeError(`${name} must have a number for x and for y, not ${String(x)} and ${String(y)}`);
}

export function shape(value: Shape): Shape {
  const at = point(value, 'the shape');
  switch (value.type) {
    case 'circle':
      return circle(at, finite(value.radius, 'radius'));
    case 'lane':
      return lane(
        at,
        finite(value.angle, 'angle'),
        finite(value.length, 'length'),
        finite(value.width, 'width'),
      );
    case 'arc':
      return arc(
        at,
        finite(value.angle, 'angle'),
        finite(value.radius, 'radius'),
        finite(value.spread, 'spread'),
      );
    default:
      throw new TypeError('a shape must be a circle, a lane or an arc');
  }
}

export function underLimit(count: number, limit: number, what: string): void {
  if (count >= limit) throw new RangeError(`there can be at most ${limit} ${what}`);
}
