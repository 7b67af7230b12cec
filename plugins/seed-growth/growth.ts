import { clamp, type GridSize, type Random } from 'cryptfall/sdk';
import { Ground, type Plot } from './ground.ts';
import type { GrowthOptions } from './schemas.gen.ts';
import type { Sowing } from './sowing.ts';

/** How often a seed that lands on another rolls off before it is thrown again. */
const ROLLS = 2;

/** The seeds of one level, which grow a side at a time into rooms. The first is the boss room. */
export class Seedbed {
  readonly plots: Plot[] = [];
  readonly #size: GridSize;
  readonly #ground: Ground;
  readonly #options: GrowthOptions;
  readonly #random: Random;

  constructor(sowing: Sowing, options: GrowthOptions, random: Random) {
    this.#size = sowing.field;
    this.#ground = new Ground(sowing.field);
    this.#options = options;
    this.#random = random;
    const { boss, roomSize, combatShare, gap } = options;
    const drawGap = (): number => (random.chance(gap.snug) ? gap.least : sowing.widestGap);
    this.#reserve(boss.width, boss.height, drawGap());
    const fights = Math.ceil((sowing.seeds - 1) * combatShare);
    for (let seed = 1; seed < sowing.seeds; seed++) {
      const side = seed <= fights ? Math.max(roomSize.combat, roomSize.least) : roomSize.least;
      this.#plant(side, drawGap());
    }
  }

  /** The rooms take turns, until each has reached its own cap or is hemmed in on every side. */
  grow(): void {
    const random = this.#random;
    const { most } = this.#options.roomSize;
    const growing = this.plots.slice(1).map((plot) => ({
      plot,
      widest: random.int(plot.width, most),
      tallest: random.int(plot.height, most),
      /** A bit for each side that can still move: north, east, south, west. */
      free: 0b1111,
      side: random.int(0, 3),
    }));
    while (growing.length > 0) {
      let left = 0;
      for (const room of growing) {
        do room.side = (room.side + 1) & 3;
        while (!(room.free & (1 << room.side)));
        const { plot, side } = room;
        const capped = side & 1 ? plot.width >= room.widest : plot.height >= room.tallest;
        if (capped || !this.#push(plot, side)) room.free ^= 1 << side;
        if (room.free) growing[left++] = room;
      }
      growing.length = left;
    }
  }

  /** The boss room is thrown over a wider area and pushed back in, so it tends to lie along an edge. */
  #reserve(width: number, height: number, gap: number): void {
    const [x, y] = [this.#size.width - width, this.#size.height - height].map((spare) =>
      clamp(this.#random.int(-spare >> 1, spare + (spare >> 1)), 1, spare - 1),
    );
    const plot = { x, y, width, height, gap };
    this.#ground.claim(plot);
    this.plots.push(plot);
  }

  /** A seed that finds no place in half its tries asks for a narrower and narrower gap, and in the end withers. */
  #plant(side: number, wanted: number): void {
    const { effort, gap: gaps } = this.#options;
    const ground = this.#ground;
    const plot = { x: 0, y: 0, width: side, height: side, gap: wanted };
    for (let left = effort.plantings; left > 0; left--) {
      plot.gap = gaps.least + Math.floor((wanted - gaps.least) * Math.min(1, (2 * left) / effort.plantings));
      plot.x = this.#random.int(1, this.#size.width - side - 1);
      plot.y = this.#random.int(1, this.#size.height - side - 1);
      for (let rolls = 0; rolls <= ROLLS && ground.holds(plot); rolls++) {
        const obstacle = ground.claim(plot);
        if (!obstacle) {
          this.plots.push(plot);
          return;
        }
        rollOff(plot, obstacle);
      }
    }
  }

  #push(plot: Plot, side: number): boolean {
    moveSide(plot, side, 1);
    if (this.#ground.holds(plot) && !this.#ground.claim(plot)) return true;
    moveSide(plot, side, -1);
    return false;
  }
}

function moveSide(plot: Plot, side: number, outward: number): void {
  if (side & 1) plot.width += outward;
  else plot.height += outward;
  if (side === 0) plot.y -= outward;
  if (side === 3) plot.x -= outward;
}

/** Moves a seed the shortest way that takes it clear of another plot. */
function rollOff(seed: Plot, other: Plot): void {
  const gap = Math.max(seed.gap, other.gap);
  const west = seed.x + seed.width + gap - other.x;
  const east = other.x + other.width + gap - seed.x;
  const north = seed.y + seed.height + gap - other.y;
  const south = other.y + other.height + gap - seed.y;
  if (Math.min(west, east) < Math.min(north, south)) seed.x += west < east ? -west : east;
  else seed.y += north < south ? -north : south;
}
