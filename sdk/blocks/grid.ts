/** The size of a grid. Its cells are numbered `y * width + x`, like the tiles of a level. */
export interface GridSize {
  readonly width: number;
  readonly height: number;
}

export interface Flood {
  /** For each cell, the steps from the nearest source, or -1 if none reaches it. */
  readonly steps: Int32Array;
  /** For each cell, the index of that source plus one, or 0. */
  readonly labels: Int32Array;
}

export interface Regions {
  /** For each open cell, the index of its region plus one. 0 for the others. */
  readonly labels: Int32Array;
  /** The cells of each region. Regions come in the order of their first cells. */
  readonly regions: Int32Array[];
}

type IsOpen = (cell: number) => boolean;

/** A breadth-first search by steps north, east, south and west, which hands each label on. */
class Spread {
  readonly labels: Int32Array;
  readonly queue: Int32Array;
  length = 0;
  readonly #width: number;
  readonly #isOpen: IsOpen;

  constructor({ width, height }: GridSize, isOpen: IsOpen) {
    this.labels = new Int32Array(width * height);
    this.queue = new Int32Array(width * height);
    this.#width = width;
    this.#isOpen = isOpen;
  }

  enter(cell: number, label: number): void {
    if (this.labels[cell] !== 0 || !this.#isOpen(cell)) return;
    this.labels[cell] = label;
    this.queue[this.length++] = cell;
  }

  /** Spreads one step from each of the queued cells from `start` on. */
  step(start: number): void {
    const width = this.#width;
    for (let index = start, end = this.length; index < end; index++) {
      const cell = this.queue[index];
      const label = this.labels[cell];
      const x = cell % width;
      if (cell >= width) this.enter(cell - width, label);
      if (x < width - 1) this.enter(cell + 1, label);
      if (cell + width < this.labels.length) this.enter(cell + width, label);
      if (x > 0) this.enter(cell - 1, label);
    }
  }
}

/** Spreads from all the source cells at once through the open cells. A source that is not open is ignored. */
export function flood(grid: GridSize, sources: readonly number[], isOpen: IsOpen): Flood {
  const spread = new Spread(grid, isOpen);
  const steps = new Int32Array(grid.width * grid.height).fill(-1);
  for (const [index, cell] of sources.entries()) spread.enter(cell, index + 1);
  for (let done = 0, distance = 0; done < spread.length; distance++) {
    const start = done;
    while (done < spread.length) steps[spread.queue[done++]] = distance;
    spread.step(start);
  }
  return { steps, labels: spread.labels };
}

/** Splits the open cells into the regions that can be crossed without a diagonal step. */
export function findRegions(grid: GridSize, isOpen: IsOpen): Regions {
  const spread = new Spread(grid, isOpen);
  const regions: Int32Array[] = [];
  for (let cell = 0; cell < spread.labels.length; cell++) {
    const first = spread.length;
    spread.enter(cell, regions.length + 1);
    for (let done = first; done < spread.length; ) {
      const start = done;
      done = spread.length;
      spread.step(start);
    }
    if (spread.length > first) regions.push(spread.queue.subarray(first, spread.length));
  }
  return { labels: spread.labels, regions };
}
