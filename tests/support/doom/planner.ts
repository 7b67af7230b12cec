// Plans a demo from nothing but a WAD: every key that can be reached, then the exit switch.
import { Ground, PLAYER } from './ground.ts';
import { readMaps } from './read-wad.ts';
import { sectorByTree } from './sectors.ts';
import { Walker } from './walker.ts';

const KEYS = [5, 6, 13];
const EXIT = 11;
const DOOR = { speed: 2, wait: 150, timeToPass: 80 };

/** Where to press on a line from a point, if the point is in front of it and near enough. */
function handleOf({ a, b }, { x, y }, reach) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  if ((x - a.x) * dy - (y - a.y) * dx <= 0) return undefined;
  const length = Math.hypot(dx, dy);
  const inset = Math.min(0.5, 8 / length);
  const share = Math.max(inset, Math.min(1 - inset, ((x - a.x) * dx + (y - a.y) * dy) / length ** 2));
  const handle = { x: a.x + dx * share, y: a.y + dy * share };
  return Math.hypot(handle.x - x, handle.y - y) <= reach ? handle : undefined;
}

class Planner {
  readonly ground: Ground;
  readonly walker: Walker;
  readonly keys = new Set([0]);
  readonly openedAt = new Map<number, number>();
  readonly #cameFrom: Int32Array;
  #here: number;

  constructor(map, number) {
    const start = map.things.findLast(({ type }) => type === 1);
    this.ground = new Ground(map);
    this.walker = new Walker(this.ground, start, number);
    this.#cameFrom = new Int32Array(this.ground.cells.length);
    this.#here = this.ground.cellAt(start);
    if (this.ground.cells[this.#here] !== 0) throw new Error('the player starts in or against something');
    this.walker.walkTo(this.ground.pointOf(this.#here));
  }

  /** Spreads out from the player to the nearest goal. Returns the cells that it saw, and the way if there is one. */
  search(isGoal) {
    const { cells, columns, doors } = this.ground;
    const cameFrom = this.#cameFrom;
    const seen = [this.#here];
    cameFrom[this.#here] = this.#here;
    let path: number[] | undefined;
    for (const cell of seen) {
      if (cells[cell] === 0 && isGoal(cell)) {
        path = [];
        for (let at = cell; at !== this.#here; at = cameFrom[at]) path.push(at);
        break;
      }
      for (const next of [cell + 1, cell - 1, cell + columns, cell - columns]) {
        const state = cells[next];
        if (cameFrom[next] !== 0 || !(state === 0 || (state > 0 && this.keys.has(doors[state].key))))
          continue;
        cameFrom[next] = cell;
        seen.push(next);
      }
    }
    for (const cell of seen) cameFrom[cell] = 0;
    return { seen, path: path?.reverse() };
  }

  /** Walks to the nearest goal, and says whether there was one. */
  goTo(isGoal) {
    const { path } = this.search(isGoal);
    if (!path) return false;
    const { ground } = this;
    for (let first = 0, last = 0; first < path.length; first = ++last) {
      const door = ground.cells[path[first]];
      while (last + 1 < path.length && ground.cells[path[last + 1]] === door) last++;
      if (door > 0) {
        this.#open(door);
        if (ground.cells[path[last + 1]] === 0) last++;
      }
      this.#follow(path.slice(first, last + 1), door);
    }
    return true;
  }

  #follow(cells, door) {
    const { ground } = this;
    const points = cells.map((cell) => ground.pointOf(cell));
    for (let next = 0; next < cells.length; next++) {
      const from = ground.pointOf(this.#here);
      for (const stride of [16, 4, 1])
        while (next + stride < cells.length && ground.isClear(from, points[next + stride], door))
          next += stride;
      this.walker.walkTo(points[next]);
      this.#here = cells[next];
    }
  }

  /** Pressing an open door shuts it, so one that is about to close is left to close first. */
  #open(number) {
    const { walker } = this;
    const { triggers, rise } = this.ground.doors[number];
    const closesAt = (this.openedAt.get(number) ?? -Infinity) + rise / DOOR.speed + DOOR.wait;
    if (walker.demo.tics + DOOR.timeToPass < closesAt) return;
    walker.waitUntil(closesAt + rise / DOOR.speed + 8);
    const handle = [32, 60].flatMap((reach) =>
      triggers.flatMap((line) => handleOf(line, walker.at, reach) ?? []),
    )[0];
    if (!handle)
      throw new Error(`the door by (${walker.at.x | 0}, ${walker.at.y | 0}) has no handle on this side`);
    walker.use(handle);
    this.openedAt.set(number, walker.demo.tics);
    walker.waitUntil(walker.demo.tics + (PLAYER.height + PLAYER.step) / DOOR.speed + 2);
  }

  collectKeys() {
    const lying = this.ground.map.things.filter(({ type }) => KEYS.includes(type));
    const keyAt = (cell) => {
      const { x, y } = this.ground.pointOf(cell);
      return lying.find(
        (key) => !this.keys.has(key.type) && Math.max(Math.abs(key.x - x), Math.abs(key.y - y)) <= 28,
      );
    };
    while (lying.some(({ type }) => !this.keys.has(type)) && this.goTo(keyAt))
      this.keys.add(keyAt(this.#here).type);
  }

  /** A spot in each sector that has room to stand in, and one more for each 512 units that it goes on. */
  spots() {
    const patches = new Map<string, number[]>();
    for (const cell of this.search(() => false).seen) {
      const point = this.ground.pointOf(cell);
      if (point.x % 16 !== 0 || point.y % 16 !== 0 || this.ground.cells[cell] !== 0) continue;
      const patch = `${sectorByTree(this.ground.map, point)} ${point.x >> 9} ${point.y >> 9}`;
      if (!patches.has(patch)) patches.set(patch, []);
      patches.get(patch).push(cell);
    }
    return [...patches.values()]
      .filter((cells) => cells.length >= 8)
      .map((cells) => cells[cells.length >> 1]);
  }

  tour() {
    const spots = this.spots();
    const left = new Set(spots);
    while (left.size > 0 && this.goTo((cell) => left.has(cell))) {
      left.delete(this.#here);
      this.walker.spin();
    }
    return spots.map((cell) => this.ground.pointOf(cell));
  }

  leave() {
    const exits = this.ground.lines.filter(({ special }) => special === EXIT);
    const handleAt = (point) => exits.map((line) => handleOf(line, point, 32)).find(Boolean);
    if (!this.goTo((cell) => handleAt(this.ground.pointOf(cell)))) throw new Error('no way leads to an exit');
    this.walker.use(handleAt(this.ground.pointOf(this.#here)));
    this.walker.waitUntil(this.walker.demo.tics + 4);
  }
}

/**
 * A demo, without monsters, that finishes a map. With `tour` it first spins at `spots` all over the map.
 * It knows doors (1, 26 to 28) and tagged doors (63, 99, 134, 136) whose lines are at the door. It needs 48
 * units between obstacles, and throws if it finds no way.
 */
export function planDemo(wad: Uint8Array, { map = 1, tour = false } = {}) {
  const planner = new Planner(readMaps(wad)[map - 1], map);
  planner.collectKeys();
  const spots = tour ? planner.tour() : [];
  planner.leave();
  const { bytes, tics } = planner.walker.demo;
  const [first] = planner.openedAt.keys();
  const firstDoor = planner.ground.doors[first]?.triggers.map(({ index }) => index) ?? [];
  return { demo: bytes, tics, spots, firstDoor, keys: planner.keys.size - 1, doors: planner.openedAt.size };
}
