import FlatQueue from 'flatqueue';
import type { Point } from '../../core/engine/maths/geometry.ts';
import { ALONG_COLUMN, ALONG_ROW, BLOCKED, BY_CORNER, type Terrain } from './terrain.ts';

/** Whole numbers. `tile` is at least 1, and the others at least 0. */
export interface RouteCosts {
  /** For each tile. A diagonal step costs 1.4 times as much, rounded up. */
  readonly tile: number;
  /** For each 90 degree turn. One of 45 degrees costs half. */
  readonly turn: number;
  /** Added for a tile that runs alongside a room's wall. */
  readonly hug: number;
  /** Added for a tile that touches a room's corner, unless a door could open on it. */
  readonly corner: number;
}

/** A tile and a heading, in eighths of a circle clockwise from east. */
export interface Pose extends Point {
  readonly heading: number;
}

/** The end of a path, which leads back to its start. */
export interface Step extends Pose {
  readonly cost: number;
  readonly previous: Step | undefined;
}

export const STEP_X = [1, 1, 0, -1, -1, -1, 0, 1];
export const STEP_Y = [0, 1, 1, 1, 0, -1, -1, -1];
/** Indexed by the difference of two headings, modulo 8. */
const EIGHTHS = [0, 1, 2, 3, 4, 3, 2, 1];
const ALONGSIDE = STEP_X.map((dx, heading) => (dx ? ALONG_ROW : 0) | (STEP_Y[heading] ? ALONG_COLUMN : 0));

/** A* over poses, since what a step costs depends on the heading. */
export class RouteSearch {
  readonly #terrain: Terrain;
  readonly #costs: RouteCosts;
  readonly #diagonal: boolean;
  readonly #diagonalCost: number;
  /** A bit for each heading in which a cell has been settled. All clear between searches. */
  readonly #settled: Uint8Array;
  readonly #open = new FlatQueue<Step>();

  constructor(terrain: Terrain, costs: RouteCosts, diagonal: boolean) {
    this.#terrain = terrain;
    this.#costs = costs;
    this.#diagonal = diagonal;
    this.#diagonalCost = Math.ceil((costs.tile * 7) / 5);
    this.#settled = new Uint8Array(terrain.cells.length);
  }

  /** What it costs to step onto a cell with a heading. Infinite if that cannot be done. */
  costOf(cell: number, heading: number): number {
    const { cells, stride } = this.#terrain;
    const marks = cells[cell];
    if (marks & BLOCKED) return Infinity;
    let cost = this.#costs.tile;
    if (heading & 1) {
      if ((cells[cell - STEP_X[heading]] | cells[cell - STEP_Y[heading] * stride]) & BLOCKED) return Infinity;
      cost = this.#diagonalCost;
    }
    if (marks & ALONGSIDE[heading]) cost += this.#costs.hug;
    if (marks & BY_CORNER) cost += this.#costs.corner;
    return cost;
  }

  /**
   * The cheapest path, if `effort` poses are enough to find it. It turns on neither its first tile nor its
   * last, and keeps off the tiles on either side of them, which would look like a turn.
   */
  find(start: Pose, goal: Pose, effort: number): Step | undefined {
    const terrain = this.#terrain;
    const flanks: number[] = [];
    for (const { x, y, heading } of [start, goal]) {
      const sideways = STEP_X[heading] ? terrain.stride : 1;
      const cell = terrain.cellAt(x, y);
      for (let by = 1; by <= terrain.brush; by++) flanks.push(cell - by * sideways, cell + by * sideways);
    }
    const marks = flanks.map((cell) => terrain.cells[cell]);
    for (const cell of flanks) terrain.cells[cell] |= BLOCKED;
    const end = this.#search(start, goal, effort);
    for (let index = 0; index < flanks.length; index++) terrain.cells[flanks[index]] = marks[index];
    return end;
  }

  #search(start: Pose, goal: Pose, effort: number): Step | undefined {
    const terrain = this.#terrain;
    const settled = this.#settled;
    const open = this.#open;
    const touched: number[] = [];
    const cost = this.costOf(terrain.cellAt(start.x, start.y), start.heading);
    if (cost + this.costOf(terrain.cellAt(goal.x, goal.y), goal.heading) === Infinity) return undefined;
    open.clear();
    this.#advance({ x: start.x, y: start.y, heading: start.heading, cost, previous: undefined }, 0, goal);
    let step = open.pop();
    for (; step; step = touched.length < effort ? open.pop() : undefined) {
      if (step.x === goal.x && step.y === goal.y && step.heading === goal.heading) break;
      const cell = terrain.cellAt(step.x, step.y);
      if (settled[cell] & (1 << step.heading)) continue;
      settled[cell] |= 1 << step.heading;
      touched.push(cell);
      const least = this.#diagonal ? 1 : 2;
      for (let turn = -2; turn <= 2; turn += least) this.#advance(step, turn, goal);
    }
    for (const cell of touched) settled[cell] = 0;
    return step;
  }

  #advance(previous: Step, turn: number, goal: Pose): void {
    const heading = (previous.heading + turn) & 7;
    const x = previous.x + STEP_X[heading];
    const y = previous.y + STEP_Y[heading];
    const cell = this.#terrain.cellAt(x, y);
    if (this.#settled[cell] & (1 << heading)) return;
    const entry = this.costOf(cell, heading);
    if (entry === Infinity) return;
    const cost = previous.cost + entry + (EIGHTHS[turn & 7] * this.#costs.turn) / 2;
    const left = this.#estimate(goal.x - x, goal.y - y, heading, goal.heading);
    // Of equally good steps, the one nearest the goal goes first. Costs differ by a half or more.
    this.#open.push({ x, y, heading, cost, previous }, cost + left + left / (4 * left + 4096));
  }

  /** The cost on an empty map, or less. Counting the turns that must be made keeps the search narrow. */
  #estimate(dx: number, dy: number, heading: number, last: number): number {
    const { tile, turn } = this.#costs;
    const across = Math.abs(dx);
    const down = Math.abs(dy);
    const eastOrWest = dx > 0 ? 0 : dx < 0 ? 4 : heading;
    const southOrNorth = dy > 0 ? 2 : dy < 0 ? 6 : heading;
    if (!this.#diagonal)
      return (across + down) * tile + (turnsThrough(heading, eastOrWest, southOrNorth, last) * turn) / 2;
    const slant = dx === 0 || dy === 0 ? heading : dy > 0 ? (dx > 0 ? 1 : 3) : dx > 0 ? 7 : 5;
    const level = across === down ? heading : across > down ? eastOrWest : southOrNorth;
    // Turning through more than a half circle can reach any tile, whichever headings it misses.
    const eighths = Math.min(5, turnsThrough(heading, slant, level, last));
    return (
      Math.min(across, down) * this.#diagonalCost + Math.abs(across - down) * tile + (eighths * turn) / 2
    );
  }
}

/** The fewest eighths of a circle to turn from one heading to another, taking in two more in either order. */
function turnsThrough(first: number, a: number, b: number, last: number): number {
  const aFirst = EIGHTHS[(a - first) & 7] + EIGHTHS[(last - b) & 7];
  const bFirst = EIGHTHS[(b - first) & 7] + EIGHTHS[(last - a) & 7];
  return Math.min(aFirst, bFirst) + EIGHTHS[(b - a) & 7];
}
