import {
  type GeneratorContext,
  LevelBuilder,
  MAX_LEVEL_SIDE,
  OPPOSITE,
  OUTWARD,
  type Point,
  Refusal,
  type TemplateDoor,
} from 'cryptfall/sdk';
import type { Cell } from './tree.ts';

/** Tiles of void round the level, which tall walls are drawn over. */
const MARGIN = 2;

const facesAlongY = ({ side }: TemplateDoor): boolean => side === 'north' || side === 'south';

/**
 * The grid's columns, or its rows. Each is as large as its largest room, and rooms sit with their doors on
 * its centre line, so that passages are straight wherever the templates allow.
 */
class Bands {
  /** In tiles, across all bands. */
  readonly size: number;
  /** By cell: its room's first tile. */
  readonly starts: number[];
  readonly #first: number;
  readonly #ends: number[] = [];

  constructor(cells: readonly Cell[], axis: 'x' | 'y', gap: number) {
    const first = cells.reduce((least, cell) => Math.min(least, cell[axis]), 0);
    const count = cells.reduce((most, cell) => Math.max(most, cell[axis]), 0) - first + 1;
    const before = new Array<number>(count).fill(0);
    const after = new Array<number>(count).fill(0);
    const anchors = cells.map((cell) => {
      const extent = axis === 'x' ? cell.template.width : cell.template.height;
      const door = cell.doors.find((door) => facesAlongY(door) === (axis === 'x'));
      const anchor = door ? door[axis] + (door.width >> 1) : extent >> 1;
      const band = cell[axis] - first;
      before[band] = Math.max(before[band], anchor);
      after[band] = Math.max(after[band], extent - anchor);
      return anchor;
    });
    let end = MARGIN - gap;
    const lines = before.map((reach, band) => {
      const line = end + gap + reach;
      end = line + after[band];
      this.#ends.push(end);
      return line;
    });
    this.#first = first;
    this.size = end + MARGIN;
    this.starts = cells.map((cell, index) => lines[cell[axis] - first] - anchors[index]);
  }

  /** The first tile of the gap between two neighbouring bands. */
  gapBetween(a: number, b: number): number {
    return this.#ends[Math.min(a, b) - this.#first];
  }
}

/** Gives the cells their places in the world, and joins each to its parent. */
export function layOut(
  cells: readonly Cell[],
  gap: number,
  stage: GeneratorContext<never>['stage'],
): LevelBuilder {
  const columns = new Bands(cells, 'x', gap);
  const rows = new Bands(cells, 'y', gap);
  const excess = Math.max(columns.size, rows.size) / MAX_LEVEL_SIDE;
  if (excess > 1) {
    const fewer = Math.max(6, Math.floor(cells.length / (2 * excess * excess)));
    throw new Refusal(
      `these rooms need ${columns.size}x${rows.size} tiles, and a level's side is at most ${MAX_LEVEL_SIDE}. ` +
        `Try the option rooms=${fewer}.`,
    );
  }
  const level = new LevelBuilder(columns.size, rows.size);
  for (const { template, index } of cells) level.stamp(template, columns.starts[index], rows.starts[index]);
  stage('rooms', () => level.picture());

  /** The middle `width` tiles of a cell's door, in the world. */
  function placed({ index }: Cell, door: TemplateDoor, width: number): TemplateDoor {
    const spare = (door.width >> 1) - (width >> 1);
    const x = columns.starts[index] + door.x + (facesAlongY(door) ? spare : 0);
    const y = rows.starts[index] + door.y + (facesAlongY(door) ? 0 : spare);
    return { x, y, side: door.side, width };
  }

  for (const cell of cells) {
    if (!cell.entrance) continue;
    const { cell: parent, door: exit } = cell.entrance;
    const entry = cell.doors.find(({ side }) => side === OPPOSITE[exit.side]) as TemplateDoor;
    const width = Math.min(exit.width, entry.width, gap - 2);
    const from = placed(parent, exit, width);
    const to = placed(cell, entry, width);
    const gapStart = facesAlongY(exit)
      ? rows.gapBetween(parent.y, cell.y)
      : columns.gapBetween(parent.x, cell.x);
    carvePassage(level, from, to, gapStart + ((gap - width) >> 1));
    level.link(parent.index, from, cell.index, to, { walked: false });
  }
  return level;
}

/** Straight out of both doors, with a dog-leg at `bend` if they are not in line. */
function carvePassage(level: LevelBuilder, from: TemplateDoor, to: TemplateDoor, bend: number): void {
  const { width } = from;
  const [a, b] = [outside(from), outside(to)];
  const [first, last] = from.side === 'south' || from.side === 'east' ? [a, b] : [b, a];
  if (facesAlongY(from) && a.x === b.x) level.carve(first.x, first.y, width, last.y - first.y + 1);
  else if (!facesAlongY(from) && a.y === b.y) level.carve(first.x, first.y, last.x - first.x + 1, width);
  else if (facesAlongY(from)) {
    level.carve(first.x, first.y, width, bend - first.y);
    level.carve(Math.min(a.x, b.x), bend, Math.abs(a.x - b.x) + width, width);
    level.carve(last.x, bend + width, width, last.y - bend - width + 1);
  } else {
    level.carve(first.x, first.y, bend - first.x, width);
    level.carve(bend, Math.min(a.y, b.y), width, Math.abs(a.y - b.y) + width);
    level.carve(bend + width, last.y, last.x - bend - width + 1, width);
  }
}

const outside = ({ x, y, side }: TemplateDoor): Point => ({ x: x + OUTWARD[side].x, y: y + OUTWARD[side].y });
