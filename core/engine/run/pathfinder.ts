import { distance, type Point } from '../maths/geometry.ts';
import { type Arena, Ground } from './arena.ts';

const KEPT_FIELDS = 256;

/** Finds the way round obstacles. Everyone who heads for the same tile shares one field of distances. */
export class Pathfinder {
  readonly #arena: Arena;
  readonly #fields = new Map<number, Uint32Array>();

  constructor(arena: Arena) {
    this.#arena = arena;
  }

  /** The point to walk straight at in order to reach `to`. */
  waypoint(from: Point, to: Point): Point {
    const arena = this.#arena;
    const away = distance(from, to);
    if (arena.freeRun(from, (to.x - from.x) / away, (to.y - from.y) / away, away) === away) return to;
    const field = this.#fieldTo(to);
    const here = arena.cellAt(from.x, from.y);
    const { width } = arena.bounds;
    let best = here;
    for (let row = -width; row <= width; row += width) {
      for (let column = -1; column <= 1; column++) {
        const next = here + row + column;
        const passable = field[next] > 0 && arena.cells[here + row] && arena.cells[here + column];
        if (passable && (field[best] === 0 || field[next] < field[best])) best = next;
      }
    }
    return best === here ? to : arena.centreOf(best);
  }

  /** For each cell, one more than its steps from the target; zero where there is no way. */
  #fieldTo(target: Point): Uint32Array {
    const arena = this.#arena;
    const goal = arena.isSolid(target.x, target.y) ? arena.nearestFree(target) : target;
    const start = arena.cellAt(goal.x, goal.y);
    const known = this.#fields.get(start);
    if (known) return known;
    const { cells, bounds } = arena;
    const field = new Uint32Array(cells.length);
    const steps = [-1, 1, -bounds.width, bounds.width];
    const queue = [start];
    field[start] = 1;
    for (const cell of queue) {
      for (const step of steps) {
        if (cells[cell + step] !== Ground.Floor || field[cell + step] > 0) continue;
        field[cell + step] = field[cell] + 1;
        queue.push(cell + step);
      }
    }
    if (this.#fields.size >= KEPT_FIELDS) this.#fields.clear();
    this.#fields.set(start, field);
    return field;
  }
}
