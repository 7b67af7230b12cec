import { type Door, type DoorStyle, type Level, OUTWARD, Refusal } from 'cryptfall/sdk';
import { Rectangle } from '../geometry/rectangle.ts';
import { KEYS, type KeyColour } from '../map/doom-map.ts';
import type { SectorProperties } from '../map/region.ts';
import type { WadBuilder } from '../map/wad-builder.ts';
import { type Site, THRESHOLD } from './site.ts';
import { brighter, type Zones } from './zones.ts';

const DOOR_HEIGHT = 128;
const SECRET_SECTOR = 9;
/** In tiles: how thick a door is, and the jamb that is left where no wall stands beside it. */
const LEAF = 1 / 4;
const JAMB = 1 / 8;
/** Of the doors on one tile, the last in this list is built. */
const STRICTNESS: readonly DoorStyle[] = ['archway', 'plain', 'secret', 'locked'];

/** A Doom key for each of the level's locks: the one of its own name if there is one, or else a spare. */
export function keyColoursOf({ links, floor }: Level): ReadonlyMap<string, KeyColour> {
  const names = new Set(links.flatMap(({ doors }) => doors.flatMap(({ key }) => key ?? [])));
  const colours = Object.keys(KEYS) as KeyColour[];
  if (names.size > colours.length) {
    throw new Refusal(
      `floor ${floor} has locks for ${names.size} keys, and Doom has only ${colours.length}. Use fewer locks.`,
    );
  }
  const spare = colours.filter((colour) => !names.has(colour));
  return new Map(
    [...names].map((name) => [
      name,
      colours.find((colour) => colour === name) ?? (spare.shift() as KeyColour),
    ]),
  );
}

const isLevel = ({ side }: Door): boolean => side === 'north' || side === 'south';

/** Draws every run of door tiles once, however many links share it. */
export function drawDoorways(
  site: Site,
  zones: Zones,
  keys: ReadonlyMap<string, KeyColour>,
  map: WadBuilder,
): void {
  const stepAlong = (door: Door): number => (isLevel(door) ? 1 : site.level.width);
  const doorAt = new Map<number, Door>();
  const crossroads = new Set<number>();
  for (const door of site.level.links.flatMap(({ doors }) => doors)) {
    for (let i = 0, tile = site.tileAt(door); i < door.width; i++, tile += stepAlong(door)) {
      const other = doorAt.get(tile);
      if (other && isLevel(other) !== isLevel(door)) crossroads.add(tile);
      if (!other || STRICTNESS.indexOf(door.style) > STRICTNESS.indexOf(other.style)) doorAt.set(tile, door);
    }
  }
  for (const [tile, door] of doorAt) {
    const step = stepAlong(door);
    const inRun = (other: number): boolean =>
      doorAt.get(other) === door && !crossroads.has(other) && !crossroads.has(tile);
    if (inRun(tile - step)) continue;
    let length = 1;
    while (inRun(tile + length * step)) length++;
    const doorway = {
      door,
      tile,
      step,
      length,
      key: keys.get(door.key ?? ''),
      isCrossroads: crossroads.has(tile),
    };
    drawDoorway(site, zones, doorway, map);
  }
}

interface Doorway {
  readonly door: Door;
  /** The first tile, the step to the next, and how many there are. */
  readonly tile: number;
  readonly step: number;
  readonly length: number;
  readonly key: KeyColour | undefined;
  /** It is a door from north to south, and from east to west too. */
  readonly isCrossroads: boolean;
}

/** Slices the wall's thickness into a frame, a door and a frame. A secret door lies flush with its room's wall. */
function drawDoorway(site: Site, zones: Zones, doorway: Doorway, map: WadBuilder): void {
  const { door, tile, key, isCrossroads } = doorway;
  const inside = tile - site.tileAt(OUTWARD[door.side]);
  const room = zones.zoneOf(zones.labels[inside]);
  const theme = site.themeOf(site.roomAt(inside));
  const frame: SectorProperties = {
    name: `the door at tile (${door.x}, ${door.y}) of ${theme.id}`,
    floorHeight: THRESHOLD,
    ceilingHeight: THRESHOLD + DOOR_HEIGHT,
    floor: theme.corridor.floor,
    ceiling: theme.corridor.ceiling,
    wall: key ? KEYS[key].trim : theme.frame,
    light: brighter(room.light, key ? 48 : 16),
  };
  const leaf = { ...frame, wall: undefined, lintel: theme.door, door: { key } };
  const draw = (from: number, to: number, properties: SectorProperties): void =>
    map.drawSector(sliceOf(site, doorway, from, to), properties);
  if (door.style === 'archway') draw(0, 1, frame);
  else if (isCrossroads) draw(0, 1, key ? leaf : frame);
  else if (door.style === 'secret') {
    draw(0, LEAF, { ...leaf, floorHeight: room.floorHeight, lintel: room.wall, door: { secret: true } });
    draw(LEAF, 1, { ...frame, special: SECRET_SECTOR });
  } else {
    draw(0, (1 - LEAF) / 2, frame);
    draw((1 - LEAF) / 2, (1 + LEAF) / 2, leaf);
    draw((1 + LEAF) / 2, 1, frame);
  }
}

/** `from` and `to` run from 0 at the door's room to 1 at the far side of the wall. */
function sliceOf(
  site: Site,
  { door, tile, step, length, isCrossroads }: Doorway,
  from: number,
  to: number,
): Rectangle {
  const { width } = site.level;
  const jambBy = (end: number): number => (site.isWalkable(end) && !isCrossroads ? JAMB : 0);
  const corner = (along: number, outward: number) => {
    const through = door.side === 'south' || door.side === 'east' ? outward : 1 - outward;
    const [x, y] = isLevel(door) ? [along, through] : [through, along];
    return site.place((tile % width) + x, Math.floor(tile / width) + y);
  };
  return Rectangle.between(
    corner(jambBy(tile - step), from),
    corner(length - jambBy(tile + length * step), to),
  );
}
