// A room in the editor, and the strokes that make another from it.
import type { RoomDocument } from '../../../../core/engine/kinds/schemas.gen.ts';
import { MAX_ROOM_SIDE, type RoomSource } from '../../../../core/engine/level/room-grid.ts';
import { clamp, type Point } from '../../../../core/engine/maths/geometry.ts';
import { tidyRows } from '../../../../core/kernel/entries/coerce.ts';

export type Legend = NonNullable<RoomSource['legend']>;

export interface Draft extends Pick<RoomDocument, 'type' | 'tiles' | 'weight' | 'rotate' | 'tileset'> {
  readonly legend: Legend;
}

/** One character of `tiles`. With `meaning`, the room's legend may still lack it. */
export interface Brush {
  readonly sign: string;
  readonly name: string;
  readonly meaning?: Legend[string];
}

const SHORTEST_SIDE = 3;

export const draftOf = ({ type, tiles, weight, rotate, tileset, legend }: Draft): Draft => ({
  type,
  tiles: tidyRows(tiles),
  weight,
  rotate,
  tileset,
  legend,
});

export const rowsOf = ({ tiles }: Draft): string[][] => tiles.split('\n').map((row) => [...row]);

const withRows = (draft: Draft, rows: readonly string[][]): Draft => ({
  ...draft,
  tiles: rows.map((row) => row.join('')).join('\n'),
});

export function painted(draft: Draft, tiles: readonly Point[], { sign, meaning }: Brush): Draft {
  const rows = rowsOf(draft);
  for (const { x, y } of tiles) if (rows[y]?.[x]) rows[y][x] = sign;
  const legend = meaning && !draft.legend[sign] ? { ...draft.legend, [sign]: meaning } : draft.legend;
  return withRows({ ...draft, legend }, rows);
}

export function rectangle(a: Point, b: Point): Point[] {
  const tiles: Point[] = [];
  for (let y = Math.min(a.y, b.y); y <= Math.max(a.y, b.y); y++)
    for (let x = Math.min(a.x, b.x); x <= Math.max(a.x, b.x); x++) tiles.push({ x, y });
  return tiles;
}

/** A quick drag reports only some of the tiles that it crosses. */
export function line(a: Point, b: Point): Point[] {
  const steps = Math.max(Math.abs(b.x - a.x), Math.abs(b.y - a.y), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(a.x + ((b.x - a.x) * step) / steps),
    y: Math.round(a.y + ((b.y - a.y) * step) / steps),
  }));
}

/** The tiles that have the same character as one, and join it side by side. */
export function patchAt(draft: Draft, start: Point): Point[] {
  const rows = rowsOf(draft);
  const sign = rows[start.y][start.x];
  const patch: Point[] = [];
  const visit = (x: number, y: number): void => {
    if (rows[y]?.[x] !== sign) return;
    rows[y][x] = '';
    patch.push({ x, y });
  };
  visit(start.x, start.y);
  for (const { x, y } of patch) {
    visit(x - 1, y);
    visit(x + 1, y);
    visit(x, y - 1);
    visit(x, y + 1);
  }
  return patch;
}

/** The tiles, and their images in both of the room's axes. */
export function mirrored(draft: Draft, tiles: readonly Point[]): Point[] {
  const rows = rowsOf(draft);
  const [right, bottom] = [rows[0].length - 1, rows.length - 1];
  return tiles.flatMap(({ x, y }) => [x, right - x].flatMap((x) => [y, bottom - y].map((y) => ({ x, y }))));
}

const transposed = (rows: readonly string[][]): string[][] =>
  rows[0].map((_, x) => rows.map((row) => row[x]));

/** Rows come and go just inside the south wall, which moves with its doors. A new row has only walls and floor. */
function withHeight(rows: readonly string[][], wanted: number): string[][] {
  const height = clamp(Math.round(wanted), SHORTEST_SIDE, MAX_ROOM_SIDE);
  const inner = rows.slice(0, -1);
  const plain = inner[inner.length - 1].map((sign, x, row) => {
    const isOuter = [row[x - 1], row[x + 1]].some((beside) => beside === undefined || beside === '_');
    return sign === '_' ? '_' : isOuter || (sign === 'W' && rows[rows.length - 1][x] === 'W') ? 'W' : '.';
  });
  return [...Array.from({ length: height - 1 }, (_, y) => inner[y] ?? plain), rows[rows.length - 1]];
}

export const resized = (draft: Draft, width: number, height: number): Draft =>
  withRows(draft, transposed(withHeight(transposed(withHeight(rowsOf(draft), height)), width)));

/** A sound room to start from. */
export const BLANK: Draft = {
  type: 'combat',
  weight: 1,
  rotate: true,
  legend: {},
  tiles: [
    'WWWWWWWWDDWWWWWWWW',
    'W................W',
    'W..0..........1..W',
    'W................W',
    'W................W',
    'D................D',
    'D................D',
    'W................W',
    'W................W',
    'W..1..........0..W',
    'W................W',
    'WWWWWWWWDDWWWWWWWW',
  ].join('\n'),
};
