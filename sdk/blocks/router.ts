import type { Door, Side } from '../../core/engine/level/level.ts';
import type { Point, Rect } from '../../core/engine/maths/geometry.ts';
import { freezeClasses } from '../../core/kernel/freeze.ts';
import type { GridSize } from './grid.ts';
import { type Pose, type RouteCosts, RouteSearch, STEP_X, STEP_Y, type Step } from './route-search.ts';
import { Terrain } from './terrain.ts';

/** A place for a door in a room's wall. It is as wide as the corridor, running east or south. */
export type Doorway = Pick<Door, 'x' | 'y' | 'side'>;

export interface Route {
  /** `shared`: the doors are on the same tiles. `straight`: they are in line. `searched`: A* found it. */
  readonly kind: 'shared' | 'straight' | 'searched';
  readonly cost: number;
  readonly turns: number;
  /** How many tiles lie along it, between the doors. */
  readonly length: number;
  /** The tiles to dig. The rectangles overlap where it bends. */
  readonly strokes: readonly Rect[];
}

export interface RouterOptions extends GridSize {
  readonly costs?: Partial<RouteCosts>;
  /** In tiles; 1 unless given. */
  readonly corridorWidth?: number;
  /** Allows 45 degree runs, which are dug wide enough to walk without a diagonal step. */
  readonly diagonal?: boolean;
}

const COSTS: RouteCosts = { tile: 10, turn: 50, hug: 60, corner: 500 };
const HEADING: Readonly<Record<Side, number>> = { east: 0, south: 2, west: 4, north: 6 };
const SHARED: Route = Object.freeze({
  kind: 'shared',
  cost: 0,
  turns: 0,
  length: 0,
  strokes: Object.freeze([]),
});

/** Finds corridors between doors that keep clear of rooms and turn as little as they can. */
export class Router {
  readonly #size: GridSize;
  readonly #brush: number;
  readonly #tileCost: number;
  readonly #terrain: Terrain;
  readonly #search: RouteSearch;

  constructor({ width, height, costs, corridorWidth = 1, diagonal = false }: RouterOptions) {
    const prices = { ...COSTS, ...costs };
    const { tile, turn, hug, corner } = prices;
    if (
      ![tile - 1, turn, hug, corner, corridorWidth - 1].every(
        (value) => Number.isInteger(value) && value >= 0,
      )
    ) {
      throw new RangeError('route costs must be whole numbers, with `tile` and `corridorWidth` at least 1');
    }
    this.#size = { width, height };
    this.#brush = corridorWidth;
    this.#tileCost = tile;
    this.#terrain = new Terrain(this.#size, corridorWidth);
    this.#search = new RouteSearch(this.#terrain, prices, diagonal);
  }

  /** Makes a room and its walls impassable. The rectangle is its floor. */
  addRoom(floor: Rect): void {
    this.#check(floor.x - 1, floor.y - 1);
    this.#check(floor.x + floor.width, floor.y + floor.height);
    this.#terrain.addRoom(floor);
  }

  /** Keeps later routes a wall away from this one. Routes that are not reserved may be crossed. */
  reserve(route: Route): void {
    for (const stroke of route.strokes) this.#terrain.block(stroke);
  }

  /** The corridor between two doors, if there is one. A search gives up once it has tried `effort` steps. */
  route(from: Doorway, to: Doorway, effort = Infinity): Route | undefined {
    const straight = this.straight(from, to);
    if (straight) return straight;
    const end = this.#search.find(this.#approach(from, 0), this.#approach(to, 4), effort);
    return end && this.#trace(end);
  }

  /** The corridor between two doors if they face each other in line, with nothing between. */
  straight(from: Doorway, to: Doorway): Route | undefined {
    this.#check(from.x, from.y);
    this.#check(to.x, to.y);
    const heading = HEADING[from.side];
    const dx = STEP_X[heading];
    const dy = STEP_Y[heading];
    const apart = (to.x - from.x) * dx + (to.y - from.y) * dy;
    const inLine = to.x === from.x + dx * apart && to.y === from.y + dy * apart;
    if (!inLine || apart < 0 || HEADING[to.side] !== (heading ^ 4)) return undefined;
    if (apart === 0) return SHARED;
    const length = apart - 1;
    const start = this.#approach(from, 0);
    const steps = Math.max(0, apart - this.#brush);
    // A run shorter than the brush fits between the two walls, where nothing else can be.
    let cost = (length - steps) * this.#tileCost;
    for (let step = 0; step < steps && cost < Infinity; step++) {
      cost += this.#search.costOf(this.#terrain.cellAt(start.x + dx * step, start.y + dy * step), heading);
    }
    if (cost === Infinity) return undefined;
    const x = Math.min(from.x, to.x);
    const y = Math.min(from.y, to.y);
    const stroke = dx
      ? { x: x + 1, y, width: length, height: this.#brush }
      : { x, y: y + 1, width: this.#brush, height: length };
    return { kind: 'straight', cost, turns: 0, length, strokes: length > 0 ? [stroke] : [] };
  }

  /** The brush just outside a door, heading away from it and then turned by some eighths of a circle. */
  #approach({ x, y, side }: Doorway, turn: number): Pose {
    const out = HEADING[side];
    const reach = out < 4 ? 1 : this.#brush;
    return { x: x + STEP_X[out] * reach, y: y + STEP_Y[out] * reach, heading: out ^ turn };
  }

  #trace(end: Step): Route {
    const strokes: Rect[] = [];
    let bend: Point = end;
    let turns = 0;
    let length = this.#brush;
    for (let step = end; step.previous; step = step.previous, length++) {
      const { previous } = step;
      const turned = previous.heading !== step.heading;
      if (turned) turns++;
      if (turned || step.heading & 1 || !previous.previous) {
        strokes.push({
          x: Math.min(bend.x, previous.x),
          y: Math.min(bend.y, previous.y),
          width: Math.abs(bend.x - previous.x) + this.#brush,
          height: Math.abs(bend.y - previous.y) + this.#brush,
        });
        bend = previous;
      }
    }
    return { kind: 'searched', cost: end.cost, turns, length, strokes: strokes.reverse() };
  }

  #check(x: number, y: number): void {
    const { width, height } = this.#size;
    if (x >= 0 && y >= 0 && x < width && y < height && Number.isInteger(x) && Number.isInteger(y)) return;
    throw new RangeError(`(${x}, ${y}) is not a tile of the router's ${width}x${height} map`);
  }
}

freezeClasses(Router);
