import { type Random, Refusal, Tile } from 'cryptfall/sdk';
import { SKY } from '../map/doom-map.ts';
import type { SectorProperties } from '../map/region.ts';
import type { DoomThemeDocument } from '../schemas.gen.ts';
import { type Site, THRESHOLD } from './site.ts';

/** The look of some tiles, with nothing left to a default. */
type Zone = SectorProperties &
  Required<Pick<SectorProperties, 'name' | 'floorHeight' | 'ceilingHeight' | 'light'>>;

const STEP = 16;
const CORRIDOR_HEIGHT = 144;
/** The depths at which a room's nave and the lantern over it begin. */
const NAVE = 3;
const LANTERN = 5;

/** Which tiles look alike. Each stretch of one zone becomes a sector. */
export class Zones {
  /** For each tile, its zone's index. Zero is solid, or a doorway. */
  readonly labels: Uint32Array;
  readonly #zones: Zone[] = [];
  readonly #labelOf = new Map<string, number>();

  constructor(site: Site, random: Random) {
    const { tiles, areas, rooms } = site.level;
    this.labels = new Uint32Array(tiles.length);
    const tiers = rooms.map((_, room) => tiersOf(site, room, random));
    const theme = site.themeOf(-1);
    const corridor = {
      ...theme.corridor,
      name: `a corridor of ${theme.id}`,
      floorHeight: THRESHOLD,
      ceilingHeight: THRESHOLD + CORRIDOR_HEIGHT,
    };
    for (let tile = 0; tile < tiles.length; tile++) {
      if (tiles[tile] < Tile.Floor || tiles[tile] === Tile.Door) continue;
      const room = site.roomAt(tile);
      const depth = site.depths[tile];
      const tier = depth >= LANTERN ? 2 : depth >= NAVE ? 1 : 0;
      this.#paint(tile, `${areas[tile]} ${tier}`, () => (room < 0 ? corridor : tiers[room][tier]));
    }
  }

  zoneOf(label: number): Zone {
    return this.#zones[label - 1];
  }

  /** Gives a tile the zone of `model`, changed. Tiles with the same model zone and `variant` share one zone. */
  vary(tile: number, model: number, variant: string, change: (zone: Zone) => SectorProperties): void {
    const label = this.labels[model];
    const zone = this.zoneOf(label);
    this.#paint(tile, `${label}:${variant}`, () => ({ ...zone, ...change(zone) }));
  }

  #paint(tile: number, key: string, make: () => Zone): void {
    const label = this.#labelOf.get(key) ?? this.#zones.push(make());
    this.#labelOf.set(key, label);
    this.labels[tile] = label;
  }
}

export const brighter = (light: number, by: number): number => Math.min(255, light + by);

/** A room from its walls inward: an aisle, a sunken nave under a higher ceiling, and a lantern or the sky. */
function tiersOf(site: Site, room: number, random: Random): Zone[] {
  const theme = site.themeOf(room);
  const {
    wall,
    floor,
    ceiling,
    nave = floor,
    height,
    light,
    sky,
  } = random.pick(stylesFor(theme, site, room));
  const floorHeight = THRESHOLD + STEP * random.int(-1, 1);
  const ceilingHeight = Math.max(floorHeight, THRESHOLD) + height;
  const name = `room ${room} of ${theme.id}`;
  const aisle = { name, wall, floor, ceiling, floorHeight, ceilingHeight, light };
  const middle = {
    ...aisle,
    floor: nave,
    floorHeight: floorHeight - STEP,
    ceilingHeight: ceilingHeight + 48,
    light: brighter(light, 16),
  };
  const lantern = {
    ...middle,
    ceiling: random.chance(sky) ? SKY : ceiling,
    ceilingHeight: ceilingHeight + 112,
    light: brighter(light, 48),
  };
  return [{ ...aisle, riser: theme.frame }, middle, lantern];
}

function stylesFor(theme: DoomThemeDocument, site: Site, room: number): DoomThemeDocument['rooms'] {
  const { type } = site.level.rooms[room];
  const own = theme.rooms.filter((style) => style.for.includes(type));
  const styles = own.length > 0 ? own : theme.rooms.filter((style) => style.for.length === 0);
  if (styles.length > 0) return styles;
  throw new Refusal(`${theme.id} has no style for a ${type} room. Add one to its "rooms", without "for".`);
}
