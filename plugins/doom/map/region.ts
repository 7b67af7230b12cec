import { Refusal } from 'cryptfall/sdk';
import { describePoint } from '../geometry/point.ts';
import type { Polygon } from '../geometry/polygon.ts';
import { forEachOverlap } from '../geometry/rectangle.ts';
import type { KeyColour, Sector } from './doom-map.ts';
import { flat, type Texture, wallTexture } from './textures.ts';

/** Heights, flats, `wall` and `light` that are left out come from the sector around, or else are defaults. */
export interface SectorProperties {
  /** What errors call it. */
  readonly name?: string;
  readonly floorHeight?: number;
  readonly ceilingHeight?: number;
  readonly floor?: string;
  readonly ceiling?: string;
  readonly wall?: string;
  /** 0 to 255. */
  readonly light?: number;
  /** Seen from outside, on the step up to its floor. Without it the neighbour's wall runs on. */
  readonly riser?: string;
  /** Seen from outside, on the step down to its ceiling: a door's face, say. */
  readonly lintel?: string;
  /** A line special for every edge that it shares with another sector. Those lines face outward. */
  readonly action?: number;
  /** Shuts the sector and gives it the door action and jambs. */
  readonly door?: { readonly key?: KeyColour; readonly secret?: boolean };
  readonly special?: number;
  readonly tag?: number;
}

/** A polygon that has been drawn: a sector, or a solid such as a pillar. */
export class Region {
  /** The smallest region around it. */
  parent: Region | undefined = undefined;
  /** Its place among the map's sectors, once a line faces it. */
  index = -1;
  readonly sector: { -readonly [K in keyof Sector]: Sector[K] };
  readonly riser: Texture | undefined;
  readonly lintel: Texture | undefined;
  wall: Texture;
  inherited = false;

  constructor(
    readonly name: string,
    readonly polygon: Polygon,
    readonly properties: SectorProperties,
    readonly solid: boolean,
  ) {
    const { floor, ceiling, wall, riser, lintel, door } = properties;
    this.wall = wallTexture(wall ?? (door ? 'DOORTRAK' : 'STONE2'), name);
    this.riser = riser === undefined ? undefined : wallTexture(riser, name);
    this.lintel = lintel === undefined && !door ? undefined : wallTexture(lintel ?? 'BIGDOOR2', name);
    const floorHeight = properties.floorHeight ?? 0;
    this.sector = {
      floorHeight,
      ceilingHeight: properties.ceilingHeight ?? floorHeight + 128,
      floor: floor === undefined ? 'FLOOR0_1' : flat(floor, name),
      ceiling: ceiling === undefined ? 'CEIL3_5' : flat(ceiling, name),
      light: properties.light ?? 160,
      special: properties.special ?? 0,
      tag: properties.tag ?? 0,
    };
  }

  /** Fills in what it left to the region around it. */
  inherit(): void {
    if (this.inherited) return;
    this.inherited = true;
    const { parent, sector, properties: own } = this;
    if (parent && !parent.solid) {
      parent.inherit();
      sector.floorHeight = own.floorHeight ?? parent.sector.floorHeight;
      sector.ceilingHeight = own.ceilingHeight ?? parent.sector.ceilingHeight;
      sector.light = own.light ?? parent.sector.light;
      if (own.floor === undefined) sector.floor = parent.sector.floor;
      if (own.ceiling === undefined) sector.ceiling = parent.sector.ceiling;
      if (own.wall === undefined && !own.door) this.wall = parent.wall;
    }
    if (own.door) sector.ceilingHeight = sector.floorHeight;
    if (sector.ceilingHeight < sector.floorHeight) {
      throw new Refusal(
        `${this.name} has its floor (${sector.floorHeight}) above its ceiling (${sector.ceilingHeight}).`,
      );
    }
  }
}

const located = ({ name, polygon }: Region): string => `${name} at ${describePoint(polygon.points[0])}`;

/** Finds the region around each one, and refuses any two that are neither apart nor one inside the other. */
export function nest(regions: readonly Region[]): void {
  for (const region of regions) {
    region.index = -1;
    region.inherited = false;
  }
  forEachOverlap(
    regions.map((region) => region.polygon.bounds),
    (a, b) => {
      const inOrder = regions[a].polygon.area <= regions[b].polygon.area;
      const small = regions[inOrder ? a : b];
      const large = regions[inOrder ? b : a];
      const relation = small.polygon.relationTo(large.polygon);
      if (relation === 'apart') return;
      if (relation === 'overlapping' || small.polygon.area === large.polygon.area) {
        throw new Refusal(
          `${located(small)} overlaps ${located(large)}. Move them apart, or put one wholly inside the other.`,
        );
      }
      if (!small.parent || large.polygon.area < small.parent.polygon.area) small.parent = large;
    },
  );
  for (const region of regions) region.inherit();
}
