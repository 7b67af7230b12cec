import { type Door, type Level, type Link, OUTWARD, TILE_SIZE } from '../level/level.ts';
import type { Point, Rect } from '../maths/geometry.ts';

/** A door as the hero meets it. Links that share a door share its doorway. */
export interface Doorway {
  readonly index: number;
  readonly door: Door;
  readonly link: Link;
  /** The area of its room. */
  readonly inside: number;
  /** The area of the corridor that touches it, or zero. */
  readonly corridor: number;
}

/** Where stepping into a door leads. */
export interface Passage {
  readonly area: number;
  /** In game pixels. */
  readonly at: Point;
  readonly heading: Point;
}

export const tileCentre = ({ x, y }: Point): Point => ({
  x: (x + 0.5) * TILE_SIZE,
  y: (y + 0.5) * TILE_SIZE,
});

export function doorTiles({ x, y, side, width }: Door): Point[] {
  const across = side === 'north' || side === 'south';
  return Array.from({ length: width }, (_, i) => (across ? { x: x + i, y } : { x, y: y + i }));
}

/** How the areas of a level join up. An area is a room (its index plus one) or a stretch of corridor. */
export class Layout {
  readonly level: Level;
  readonly doorways: Doorway[] = [];
  readonly #byArea = new Map<number, Doorway[]>();
  readonly #byLink = new Map<Link, readonly [Doorway, Doorway]>();

  constructor(level: Level) {
    this.level = level;
    for (const link of level.links) {
      const [near, far] = link.doors;
      this.#byLink.set(link, [this.#add(near, link, link.from + 1), this.#add(far, link, link.to + 1)]);
    }
  }

  areaAt(x: number, y: number): number {
    const { width, height, areas } = this.level;
    return x >= 0 && y >= 0 && x < width && y < height ? areas[y * width + x] : 0;
  }

  isRoom(area: number): boolean {
    return area <= this.level.rooms.length;
  }

  doorwaysOf(area: number): readonly Doorway[] {
    return this.#byArea.get(area) ?? [];
  }

  endsOf(link: Link): readonly Doorway[] {
    return this.#byLink.get(link) ?? [];
  }

  /** The doorway at the other end of an unwalked link, which is as good as the same door. */
  twinOf(doorway: Doorway): Doorway | undefined {
    if (doorway.link.walked && doorway.corridor !== 0) return undefined;
    return this.endsOf(doorway.link).find((end) => end !== doorway);
  }

  /** The area that a doorway leads to from the area `from`. */
  beyond(doorway: Doorway, from: number): number {
    return from === doorway.inside ? (this.twinOf(doorway)?.inside ?? doorway.corridor) : doorway.inside;
  }

  passage(doorway: Doorway, from: number): Passage {
    if (from !== doorway.inside) return this.#beside(doorway.door, doorway.inside, -1);
    const twin = this.twinOf(doorway);
    return twin ? this.#beside(twin.door, twin.inside, -1) : this.#beside(doorway.door, doorway.corridor, 1);
  }

  /** The tiles that bound an area's floor. */
  boundsOf(area: number): Rect {
    if (this.isRoom(area)) return this.level.rooms[area - 1];
    const { width, areas } = this.level;
    const { at } = this.#beside(this.doorwaysOf(area)[0].door, area, 1);
    const reached = new Set([Math.floor(at.y / TILE_SIZE) * width + Math.floor(at.x / TILE_SIZE)]);
    let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
    for (const tile of reached) {
      const [x, y] = [tile % width, Math.floor(tile / width)];
      [left, top, right, bottom] = [
        Math.min(left, x),
        Math.min(top, y),
        Math.max(right, x),
        Math.max(bottom, y),
      ];
      for (const next of [tile - 1, tile + 1, tile - width, tile + width]) {
        if (areas[next] === area) reached.add(next);
      }
    }
    return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
  }

  #add(door: Door, link: Link, inside: number): Doorway {
    const shared = this.doorwaysOf(inside).find(
      (other) => other.door.x === door.x && other.door.y === door.y && other.door.side === door.side,
    );
    if (shared) return shared;
    const step = OUTWARD[door.side];
    const beyond = doorTiles(door).map(({ x, y }) => this.areaAt(x + step.x, y + step.y));
    const corridor = beyond.find((area) => !this.isRoom(area)) ?? 0;
    const doorway = { index: this.doorways.length, door, link, inside, corridor };
    this.doorways.push(doorway);
    for (const area of corridor === 0 ? [inside] : [inside, corridor]) {
      if (!this.#byArea.get(area)?.push(doorway)) this.#byArea.set(area, [doorway]);
    }
    return doorway;
  }

  #beside(door: Door, area: number, way: 1 | -1): Passage {
    const heading = { x: OUTWARD[door.side].x * way, y: OUTWARD[door.side].y * way };
    const tiles = doorTiles(door)
      .map(({ x, y }) => ({ x: x + heading.x, y: y + heading.y }))
      .filter(({ x, y }) => this.areaAt(x, y) === area);
    const [before, after] = [(tiles.length - 1) >> 1, tiles.length >> 1].map((at) => tileCentre(tiles[at]));
    return { area, at: { x: (before.x + after.x) / 2, y: (before.y + after.y) / 2 }, heading };
  }
}
