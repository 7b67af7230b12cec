import { type Marker, type Point as Position, type Random, TAU } from 'cryptfall/sdk';
import { KEYS, type KeyColour, PLAYER_START } from '../map/doom-map.ts';
import type { WadBuilder } from '../map/wad-builder.ts';
import type { Site } from './site.ts';

/** The types of the things that the game would put in a room. */
export interface Stock {
  readonly monsters: readonly number[];
  readonly items: readonly number[];
}

/** Vanilla Doom draws 128 sprites at most, and a fight adds missiles and blood. */
const MOST_MONSTERS = 32;
const MOST_ITEMS = 32;

/** To the nearest eighth of a turn, which is all that Doom keeps. */
function facing(from: Position, to: Position): number {
  return ((Math.round((Math.atan2(to.y - from.y, to.x - from.x) / TAU) * 8) + 8) % 8) * 45;
}

/** Stands the player, keys, monsters and items of every room on tiles of their own. */
export function placeThings(
  site: Site,
  keys: ReadonlyMap<string, KeyColour>,
  stockOf: (room: number) => Stock,
  random: Random,
  map: WadBuilder,
): void {
  const { rooms, markers, links, tiles, width } = site.level;
  const floors = rooms.map((): number[] => []);
  for (let tile = 0; tile < tiles.length; tile++) floors[site.roomAt(tile)]?.push(tile);
  const marks = rooms.map((): Marker[] => []);
  for (const marker of markers) if (marker.type !== 'decor') marks[marker.room]?.push(marker);
  const entrances: number[] = [];
  for (const { from, to, doors } of links) {
    entrances[from] ??= site.tileAt(doors[0]);
    entrances[to] ??= site.tileAt(doors[1]);
  }

  rooms.forEach(({ type }, room) => {
    const entrance = site.centreOf(entrances[room]);
    const put = (thing: number, tile: number, ambush = false): void => {
      const at = site.centreOf(tile);
      map.addThing(thing, at, { angle: facing(at, entrance), ambush });
      site.taken.add(tile);
    };
    const marked = (wanted: string): number[] =>
      marks[room].filter((marker) => marker.type === wanted).map((marker) => site.tileAt(marker));
    const scatter = (things: readonly number[], places: readonly number[], ambush = false): void => {
      const free = [...new Set(places)].filter((tile) => !site.taken.has(tile));
      for (const [nth, thing] of things.filter(Boolean).slice(0, free.length).entries())
        put(thing, free[nth], ambush);
    };
    const near = (tile: number): number[] => {
      const away = (other: number): number =>
        Math.hypot((other % width) - (tile % width), Math.floor(other / width) - Math.floor(tile / width));
      return floors[room].toSorted((a, b) => away(a) - away(b));
    };

    for (const tile of marked('stairs')) site.taken.add(tile);
    for (const tile of marked('player')) put(PLAYER_START, tile);
    for (const marker of marks[room]) {
      const colour = marker.type === 'key' && keys.get(marker.key ?? '');
      if (colour) put(KEYS[colour].thing, site.tileAt(marker));
    }
    const { supplies } = site.themeOf(room);
    for (const tile of marked('player')) scatter(supplies.start, near(tile));
    for (const tile of marked('chest')) scatter(supplies.chest, near(tile));

    const stock = stockOf(room);
    const monsters = stock.monsters.slice(0, MOST_MONSTERS);
    const anywhere = random.shuffled(floors[room]);
    const open = anywhere.filter((tile) => site.depths[tile] > 1);
    scatter(monsters, [...marked('boss'), ...marked('spawn'), ...open, ...anywhere], true);
    const ammunition = monsters.flatMap((_, nth) => (nth % 2 === 0 ? supplies.fight : []));
    scatter([...(type === 'boss' ? supplies.boss : []), ...ammunition], anywhere);
    const [display = anywhere[0]] = [...marked('shopkeeper'), ...marked('chest'), ...open];
    scatter(stock.items.slice(0, MOST_ITEMS), near(display));
  });
}
