import { sectorByTree } from './sectors.ts';

const CELL = 8;
export const PLAYER = { radius: 16, height: 56, step: 24 };
/** The plan keeps this far from everything, so the player never slides along a wall. */
const CLEARANCE = PLAYER.radius + 3;
const BLOCK = 256;
const FREE = 0;
const BLOCKED = -1;

/** The key thing that each door special needs, or 0. */
const MANUAL_DOORS = { 1: 0, 26: 5, 27: 6, 28: 13 };
const TAGGED_DOORS = { 63: 0, 99: 5, 136: 6, 134: 13 };

/** The radius of each thing that stands in the way. */
const OBSTACLES = new Map([
  ...[25, 26, 27, 28, 29, 30, 31, 32, 33, 35, 36, 37, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53]
    .concat([55, 56, 57, 70, 73, 74, 75, 76, 77, 78, 85, 86, 2028])
    .map((type) => [type, 16] as const),
  [54, 32],
  [2035, 10],
]);

/** Whether a line passes through the inside of the square around a point. */
function cuts({ a, b }, x, y, radius) {
  if (x + radius <= Math.min(a.x, b.x) || x - radius >= Math.max(a.x, b.x)) return false;
  if (y + radius <= Math.min(a.y, b.y) || y - radius >= Math.max(a.y, b.y)) return false;
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  return Math.abs((x - a.x) * dy - (y - a.y) * dx) < radius * (Math.abs(dx) + Math.abs(dy));
}

/** Doom rounds when it asks which side of a diagonal a corner is on, so a player may drop off a step a tic early. */
function straddles({ a, b }, x, y) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  if (dx === 0 || dy === 0) return true;
  const inFront = (right, up) => Math.floor((y + up - a.y) * dx) < Math.floor(dy * (x + right - a.x));
  const across = dx * dy > 0 ? -PLAYER.radius : PLAYER.radius;
  return inFront(across, PLAYER.radius) !== inFront(-across, -PLAYER.radius);
}

/** Where a player can stand in a map, on a grid, from its lines and things alone. */
export class Ground {
  /** `FREE`, `BLOCKED`, or the number of the door that has to be open. */
  readonly cells: Int16Array;
  readonly columns: number;
  readonly lines;
  /** By number, from 1: the lines that open it, its key, and how far it rises. */
  readonly doors = [undefined];
  readonly #west: number;
  readonly #south: number;
  readonly #steps;
  readonly #stepsByBlock = new Map<number, unknown[]>();

  constructor(readonly map) {
    const sectorOf = (side) => map.sectors[map.sidedefs[side]?.sector];
    this.lines = map.linedefs.map((line, index) => ({
      ...line,
      index,
      a: map.vertexes[line.from],
      b: map.vertexes[line.to],
      sectors: [sectorOf(line.front), sectorOf(line.back)],
    }));
    const [xs, ys] = ['x', 'y'].map((axis) => map.vertexes.map((vertex) => vertex[axis]));
    this.#west = Math.floor(Math.min(...xs) / CELL) * CELL - 64;
    this.#south = Math.floor(Math.min(...ys) / CELL) * CELL - 64;
    this.columns = Math.ceil((Math.max(...xs) + 64 - this.#west) / CELL);
    this.cells = new Int16Array(this.columns * Math.ceil((Math.max(...ys) + 64 - this.#south) / CELL));
    this.#steps = this.lines.filter(
      ({ sectors: [near, far] }) => far && far.floorHeight !== near.floorHeight,
    );
    this.#markLines(this.#findDoors());
    for (const thing of map.things) {
      const radius = OBSTACLES.get(thing.type);
      if (radius) this.#mark({ a: thing, b: thing }, CLEARANCE + radius, BLOCKED);
    }
  }

  cellAt({ x, y }, roundX = Math.round, roundY = Math.round) {
    return roundY((y - this.#south) / CELL) * this.columns + roundX((x - this.#west) / CELL);
  }

  pointOf(cell) {
    return {
      x: this.#west + (cell % this.columns) * CELL,
      y: this.#south + Math.floor(cell / this.columns) * CELL,
    };
  }

  /** The highest floor under any part of the player. */
  floorAt(x, y) {
    let floor = this.map.sectors[sectorByTree(this.map, { x, y })].floorHeight;
    for (const line of this.#stepsNear(x, y)) {
      if (cuts(line, x, y, PLAYER.radius) && straddles(line, x, y))
        floor = Math.max(floor, line.sectors[0].floorHeight, line.sectors[1].floorHeight);
    }
    return floor;
  }

  /** Whether the straight way between two points is clear, with that door open. */
  isClear(from, to, door) {
    const samples = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 4);
    for (let i = 1; i < samples; i++) {
      const at = { x: from.x + ((to.x - from.x) * i) / samples, y: from.y + ((to.y - from.y) * i) / samples };
      for (const roundX of [Math.floor, Math.ceil]) {
        for (const roundY of [Math.floor, Math.ceil]) {
          const state = this.cells[this.cellAt(at, roundX, roundY)];
          if (state !== FREE && state !== door) return false;
        }
      }
    }
    return true;
  }

  #stepsNear(x, y) {
    const middle = { x: (Math.floor(x) & -BLOCK) + BLOCK / 2, y: (Math.floor(y) & -BLOCK) + BLOCK / 2 };
    const block = middle.x * 65536 + middle.y;
    if (!this.#stepsByBlock.has(block)) {
      const near = this.#steps.filter((line) => cuts(line, middle.x, middle.y, BLOCK / 2 + CLEARANCE));
      this.#stepsByBlock.set(block, near);
    }
    return this.#stepsByBlock.get(block);
  }

  /** Returns the number of the door that each sector belongs to. */
  #findDoors() {
    const numbers = new Map();
    for (const line of this.lines) {
      const manual = line.special in MANUAL_DOORS;
      if (!manual && !(line.special in TAGGED_DOORS)) continue;
      const moved = manual ? [line.sectors[1]] : this.map.sectors.filter(({ tag }) => tag === line.tag);
      if (!moved[0]) continue;
      if (!numbers.has(moved[0])) {
        const rise = Math.min(
          ...moved.map((sector) => this.#lowestCeilingBy(sector) - 4 - sector.floorHeight),
        );
        const key = (manual ? MANUAL_DOORS : TAGGED_DOORS)[line.special];
        for (const sector of moved) numbers.set(sector, this.doors.length);
        this.doors.push({ triggers: [], key, rise });
      }
      this.doors[numbers.get(moved[0])].triggers.push(line);
      this.#mark(line, CLEARANCE, numbers.get(moved[0]));
    }
    return numbers;
  }

  #lowestCeilingBy(sector) {
    const neighbours = this.lines.flatMap(({ sectors }) => (sectors.includes(sector) ? sectors : []));
    return Math.min(...neighbours.filter((other) => other && other !== sector).map((s) => s.ceilingHeight));
  }

  #markLines(doorOf) {
    const ceilingOf = (sector) =>
      doorOf.has(sector) ? sector.floorHeight + this.doors[doorOf.get(sector)].rise : sector.ceilingHeight;
    for (const line of this.lines) {
      const [near, far] = line.sectors;
      const passable =
        far &&
        (line.flags & 1) === 0 &&
        Math.abs(near.floorHeight - far.floorHeight) <= PLAYER.step &&
        Math.min(ceilingOf(near), ceilingOf(far)) - Math.max(near.floorHeight, far.floorHeight) >=
          PLAYER.height;
      const state = passable ? (doorOf.get(far) ?? doorOf.get(near)) : BLOCKED;
      if (state) this.#mark(line, CLEARANCE, state);
    }
  }

  #mark(line, radius, state) {
    const { a, b } = line;
    const snap = (value) => Math.floor(value / CELL) * CELL;
    for (let y = snap(Math.min(a.y, b.y) - radius) + CELL; y < Math.max(a.y, b.y) + radius; y += CELL) {
      for (let x = snap(Math.min(a.x, b.x) - radius) + CELL; x < Math.max(a.x, b.x) + radius; x += CELL) {
        if (a !== b && !cuts(line, x, y, radius)) continue;
        const cell = this.cellAt({ x, y });
        this.cells[cell] = this.cells[cell] === FREE || this.cells[cell] === state ? state : BLOCKED;
      }
    }
  }
}
