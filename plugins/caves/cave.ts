import { type GridSize, type Point, type Random, type Stage, Tile } from 'cryptfall/sdk';
import type { CavesOptions } from './schemas.gen.ts';

export interface Cave extends GridSize {
  /** 1 for rock and 0 for open ground, by cell. The border is rock. */
  readonly rock: Uint8Array;
  /** The middle of an oval that is always open, so that the boss has space to fight. */
  readonly lair: Point;
  readonly lairCells: readonly number[];
}

const STEPS = 4;
/** Half the lair's width and height. */
const LAIR = { x: 10, y: 7 };

/** Scatters rock, then lets each tile follow the majority of the nine around it, a few times over. */
export function erode({ width, height, rock: share }: CavesOptions, random: Random): Cave {
  const lair = {
    x: random.int(LAIR.x + 2, width - LAIR.x - 3),
    y: random.int(LAIR.y + 2, height - LAIR.y - 3),
  };
  const lairCells: number[] = [];
  for (let y = -LAIR.y; y <= LAIR.y; y++) {
    const reach = Math.floor((LAIR.x + 0.5) * Math.sqrt(1 - (y * y) / (LAIR.y * LAIR.y + LAIR.y)));
    for (let x = -reach; x <= reach; x++) lairCells.push((lair.y + y) * width + lair.x + x);
  }
  let rock = new Uint8Array(width * height).fill(1);
  let next = rock.slice();
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) rock[y * width + x] = random.chance(share) ? 1 : 0;
  }
  for (let step = 0; step < STEPS; step++) {
    smooth(rock, next, width);
    [rock, next] = [next, rock];
    for (const cell of lairCells) rock[cell] = 0;
  }
  return { width, height, rock, lair, lairCells };
}

function smooth(rock: Uint8Array, next: Uint8Array, width: number): void {
  for (let row = width; row < rock.length - width; row += width) {
    let left = 3;
    let middle = rock[row + 1 - width] + rock[row + 1] + rock[row + 1 + width];
    for (let cell = row + 1; cell < row + width - 1; cell++) {
      const right = rock[cell + 1 - width] + rock[cell + 1] + rock[cell + 1 + width];
      next[cell] = left + middle + right >= 5 ? 1 : 0;
      left = middle;
      middle = right;
    }
  }
}

export function pictureOf({ width, height, rock }: Cave, isOpen: (cell: number) => boolean): Stage {
  return { width, height, tiles: rock.map((_, cell) => (isOpen(cell) ? Tile.Floor : Tile.Wall)) };
}
