import { atan2, cos, sin, TAU } from './elementary.ts';

/** x runs east and y south. Angles are radians, clockwise from east. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

export function distance(a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return Math.sqrt(dx * dx + dy * dy);
}

export const angleTo = (from: Point, to: Point): number => atan2(to.y - from.y, to.x - from.x);

/** The shorter turn from one angle to another, between -π and π. */
export const turnBetween = (from: number, to: number): number =>
  to - from - TAU * Math.round((to - from) / TAU);

export const ahead = (from: Point, angle: number, length: number): Point => ({
  x: from.x + cos(angle) * length,
  y: from.y + sin(angle) * length,
});
