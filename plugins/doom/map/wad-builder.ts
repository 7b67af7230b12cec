import { type Point as Position, Refusal } from 'cryptfall/sdk';
import type { Line } from '../geometry/line.ts';
import { describePoint } from '../geometry/point.ts';
import { Polygon } from '../geometry/polygon.ts';
import { Rectangle } from '../geometry/rectangle.ts';
import { forEachBorder, type Trim } from './borders.ts';
import {
  type DoomMap,
  type Linedef,
  type Sector,
  type Sidedef,
  Special,
  type Thing,
  ThingFlag,
} from './doom-map.ts';
import { nest, Region, type SectorProperties } from './region.ts';
import { wallTexture } from './textures.ts';
import { Walls } from './walls.ts';

export type Outline = Polygon | Rectangle | readonly Position[];

export interface LineProperties {
  /** What errors call it. */
  readonly name?: string;
  /** Covers a wall, or hangs in an opening. */
  readonly middle?: string;
  /** Worked from the line's right. */
  readonly special?: number;
  readonly tag?: number;
  readonly blocking?: boolean;
}

export interface ThingProperties {
  /** Degrees anticlockwise from east. */
  readonly angle?: number;
  /** A monster that waits until it sees the player. */
  readonly ambush?: boolean;
}

const EVERY_SKILL = ThingFlag.easy | ThingFlag.medium | ThingFlag.hard;
/** Four times the span of the largest level, and small enough for exact arithmetic. */
const FARTHEST = 1 << 20;

function checkPoint(point: Position, name: string): void {
  const { x, y } = point;
  if ((x | 0) === x && (y | 0) === y && Math.abs(x) <= FARTHEST && Math.abs(y) <= FARTHEST) return;
  throw new Refusal(`${name} has a point at ${describePoint(point)}. Use whole numbers within ±${FARTHEST}.`);
}

/** Makes one Doom map from polygons, drawn in any order. Its lists are filled by `joinSectors`. */
export class WadBuilder implements DoomMap {
  vertexes: readonly Position[] = [];
  linedefs: readonly Linedef[] = [];
  sidedefs: readonly Sidedef[] = [];
  sectors: readonly Sector[] = [];
  readonly things: Thing[] = [];
  readonly #drawn: Region[] = [];
  readonly #trims: Trim[] = [];
  #tags = 0;
  #joined = false;

  /** Any simple polygon. It may share edges with others, or lie inside one. */
  drawSector(outline: Outline, properties: SectorProperties = {}): void {
    this.#draw(outline, properties, false);
  }

  /** Cuts a pillar or a wall out of the sector around it. Other sectors may be drawn inside. */
  drawSolid(outline: Outline, properties: Pick<SectorProperties, 'name' | 'wall'> = {}): void {
    this.#draw(outline, properties, true);
  }

  /** Dresses a stretch of the sectors' edges: a switch on a wall, say, or bars in an opening. */
  drawLine(line: Line, properties: LineProperties): void {
    const {
      name = `line ${this.#trims.length + 1}`,
      middle,
      special = 0,
      tag = 0,
      blocking = false,
    } = properties;
    checkPoint(line.from, name);
    checkPoint(line.to, name);
    if (line.length === 0) throw new Refusal(`${name} has no length.`);
    const texture = middle === undefined ? undefined : wallTexture(middle, name);
    this.#trims.push({ name, line, middle: texture, special, tag, blocking });
    this.#joined = false;
  }

  /** A post, 32 units square, with the exit switch on every side. */
  drawExit({ x, y }: Position, floorHeight = 0): void {
    this.drawSector(new Rectangle(x - 16, y - 16, 32, 32), {
      name: 'the exit',
      floorHeight: floorHeight + 72,
      floor: 'FLAT23',
      riser: 'SW1EXIT',
      light: 255,
      action: Special.exit,
    });
  }

  addThing(type: number, at: Position, { angle = 0, ambush = false }: ThingProperties = {}): void {
    checkPoint(at, `a thing of type ${type}`);
    this.things.push({ x: at.x, y: at.y, angle, type, flags: EVERY_SKILL | (ambush ? ThingFlag.ambush : 0) });
  }

  /** A sector tag that nothing else has been given. */
  newTag(): number {
    return ++this.#tags;
  }

  /**
   * Works out the lines of all that has been drawn. An edge that two sectors share, wholly or in part,
   * becomes two-sided; every face that can be seen gets a texture, aligned with its neighbours.
   */
  joinSectors(): this {
    if (this.#joined) return this;
    const regions = this.#drawn;
    nest(regions);
    const walls = new Walls(
      regions.reduce((sum, { polygon }) => sum + polygon.points.length, 2 * this.#trims.length),
    );
    forEachBorder(regions, this.#trims, walls.add);
    walls.align();
    this.vertexes = walls.vertexes;
    this.linedefs = walls.linedefs;
    this.sidedefs = walls.sidedefs;
    this.sectors = walls.sectors;
    this.#joined = true;
    return this;
  }

  #draw(outline: Outline, properties: SectorProperties, solid: boolean): void {
    const name = properties.name ?? `sector ${this.#drawn.length + 1}`;
    const polygon = outline instanceof Polygon ? outline : new Polygon(outline);
    for (const point of polygon.points) checkPoint(point, name);
    const crossing = polygon.findCrossing();
    if (crossing) {
      const [a, b] = crossing.map(({ from, to }) => `${describePoint(from)} to ${describePoint(to)}`);
      throw new Refusal(`${name} crosses itself: the edge from ${a} meets the edge from ${b}.`);
    }
    if (polygon.area === 0) throw new Refusal(`${name} has no area. Give it at least three corners.`);
    this.#drawn.push(new Region(name, polygon, properties, solid));
    this.#joined = false;
  }
}
