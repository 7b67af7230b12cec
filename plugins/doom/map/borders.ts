import { type Point as Position, Refusal } from 'cryptfall/sdk';
import type { Line } from '../geometry/line.ts';
import { describePoint } from '../geometry/point.ts';
import type { Region } from './region.ts';
import type { Texture } from './textures.ts';

/** What has been asked for along a line, whichever sectors it turns out to lie between. */
export interface Trim {
  readonly name: string;
  readonly line: Line;
  readonly middle: Texture | undefined;
  readonly special: number;
  readonly tag: number;
  readonly blocking: boolean;
}

/** Told of each stretch with the same regions on either side. With a trim, it runs the way the trim does. */
export type BorderVisitor = (
  from: Position,
  to: Position,
  right: Region | undefined,
  left: Region | undefined,
  trim: Trim | undefined,
) => void;

/** An edge of a region or a trim, as an interval of the endless line that it lies on. */
interface Span {
  readonly start: number;
  readonly end: number;
  readonly first: Position;
  readonly last: Position;
  /** Whether the edge runs from `first` to `last`. */
  readonly forward: boolean;
  readonly region: Region | undefined;
  readonly trim: Trim | undefined;
}

const gcd = (a: number, b: number): number => (b === 0 ? Math.abs(a) : gcd(b, a % b));

/** The same for all edges that are in line with each other. */
function courseOf(first: Position, last: Position): number | string {
  if (first.y === last.y) return first.y * 2;
  if (first.x === last.x) return first.x * 2 + 1;
  const divisor = gcd(last.x - first.x, last.y - first.y);
  const dx = (last.x - first.x) / divisor;
  const dy = (last.y - first.y) / divisor;
  return `${dx} ${dy} ${first.x * dy - first.y * dx}`;
}

/** Cuts all edges where others in line with them start or end, and visits each resulting stretch once. */
export function forEachBorder(
  regions: readonly Region[],
  trims: readonly Trim[],
  visit: BorderVisitor,
): void {
  const courses = new Map<number | string, Span[]>();
  const add = (from: Position, to: Position, region: Region | undefined, trim: Trim | undefined): void => {
    const upright = from.x === to.x;
    const forward = upright ? from.y < to.y : from.x < to.x;
    const first = forward ? from : to;
    const last = forward ? to : from;
    const start = upright ? first.y : first.x;
    const span = { start, end: upright ? last.y : last.x, first, last, forward, region, trim };
    const course = courseOf(first, last);
    const spans = courses.get(course);
    if (spans) spans.push(span);
    else courses.set(course, [span]);
  };
  for (const region of regions) {
    const { points } = region.polygon;
    for (let i = 0; i < points.length; i++)
      add(points[i], points[(i + 1) % points.length], region, undefined);
  }
  for (const trim of trims) add(trim.line.from, trim.line.to, undefined, trim);
  for (const spans of courses.values()) sweep(sortByStart(spans), visit);
}

/** Shell sort: most lists are a handful of spans, for which the built-in sort is several times slower. */
function sortByStart(spans: Span[]): Span[] {
  for (let gap = Math.ceil(spans.length / 8); gap > 0; gap = gap === 1 ? 0 : Math.ceil(gap / 3)) {
    for (let i = gap; i < spans.length; i++) {
      const span = spans[i];
      let at = i;
      for (; at >= gap && spans[at - gap].start > span.start; at -= gap) spans[at] = spans[at - gap];
      spans[at] = span;
    }
  }
  return spans;
}

/** Walks one course. The spans from `open` up to `next` are those that cover the present stretch. */
function sweep(spans: Span[], visit: BorderVisitor): void {
  let open = 0;
  let next = 0;
  let at = 0;
  let from = spans[0].first;
  while (open < spans.length) {
    if (open === next) {
      at = spans[next].start;
      from = spans[next].first;
    }
    while (next < spans.length && spans[next].start === at) next++;
    let to = spans[open].last;
    let end = spans[open].end;
    if (next < spans.length && spans[next].start < end) {
      to = spans[next].first;
      end = spans[next].start;
    }
    let right: Region | undefined;
    let left: Region | undefined;
    let outermost: Region | undefined;
    let trimmed: Span | undefined;
    for (let i = open; i < next; i++) {
      const span = spans[i];
      if (span.end < end) {
        to = span.last;
        end = span.end;
      }
      const { region } = span;
      if (!region) trimmed = span;
      else {
        const { area } = region.polygon;
        if (!outermost || area > outermost.polygon.area) outermost = region;
        if (span.forward && (!right || area < right.polygon.area)) right = region;
        if (!span.forward && (!left || area < left.polygon.area)) left = region;
      }
    }
    if (!outermost) {
      throw new Refusal(
        `${trimmed?.trim?.name} leaves the edges of the sectors at ${describePoint(from)}. Draw it along an edge.`,
      );
    }
    right ??= outermost.parent;
    left ??= outermost.parent;
    if (trimmed && !trimmed.forward) visit(to, from, left, right, trimmed.trim);
    else visit(from, to, right, left, trimmed?.trim);
    for (let i = open; i < next; i++) if (spans[i].end === end) spans[i] = spans[open++];
    at = end;
    from = to;
  }
}
