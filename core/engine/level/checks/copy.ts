import { type Bulk, takeBulk } from '../builder.ts';
import {
  type Door,
  type DoorStyle,
  type LevelDraft,
  type Link,
  MAX_LEVEL_SIDE,
  type Marker,
  ROOM_TYPES,
  type Room,
  SIDES,
  Tile,
} from '../level.ts';
import { Flaw } from './flaw.ts';
import type { Journal } from './trace.ts';

const STYLES: readonly DoorStyle[] = ['plain', 'archway', 'locked', 'secret'];
const MAX_EXTENSION_DEPTH = 64;
const MAX_EXTENSION_VALUES = 20_000_000;

type Fields = Readonly<Record<string, unknown>>;
type Writable<T> = { -readonly [K in keyof T]: T[K] };

/**
 * Takes whatever a generator returned, and gives a draft of the right shape that the generator can no longer
 * change.
 */
export function copyDraft(returned: unknown): { draft: LevelDraft; journal?: Journal } {
  const draft = fields(returned, 'what it returned');
  if (typeof draft.then === 'function') throw new Flaw('it returned a promise; a generator cannot be async');
  const width = whole(draft.width, 'width', 3, MAX_LEVEL_SIDE);
  const height = whole(draft.height, 'height', 3, MAX_LEVEL_SIDE);
  const size = width * height;
  const { tiles, areas, markers, journal } = takeBulk(draft) ?? copyBulk(draft, size);
  if (tiles.length !== size) throw new Flaw('its width or height was changed');
  const rooms = list(draft.rooms, 'rooms', size, (room) => copyRoom(room, width, height));
  if (rooms.length === 0) throw new Flaw('it has no rooms');
  const last = rooms.length - 1;
  const copy = {
    width,
    height,
    tiles,
    areas,
    rooms,
    links: list(draft.links, 'links', size, (link) => copyLink(link, width, height, last)),
    markers: checkMarkerFields(markers, width, height, last),
    tileset: draft.tileset === undefined ? undefined : text(draft.tileset, 'tileset'),
    extensions: copyExtensions(fields(draft.extensions ?? {}, 'extensions')),
  };
  return { draft: copy, journal };
}

/** Leaves the markers' fields unchecked. */
function copyBulk(draft: Fields, size: number): Bulk {
  const { tiles: givenTiles, areas: givenAreas } = draft;
  const tiles =
    givenTiles instanceof Uint8Array && ArrayBuffer.isView(givenTiles) && new Uint8Array(givenTiles);
  if (!tiles || tiles.length !== size)
    throw new Flaw(`tiles must be a Uint8Array of ${size} (width times height)`);
  if (
    !(givenAreas instanceof Uint16Array || givenAreas instanceof Uint32Array) ||
    givenAreas.length !== size
  ) {
    throw new Flaw(`areas must be a Uint16Array or Uint32Array of ${size} (width times height)`);
  }
  const areas = givenAreas instanceof Uint16Array ? new Uint16Array(size) : new Uint32Array(size);
  for (let at = 0; at < size; at++) {
    if (tiles[at] === Tile.Floor || tiles[at] === Tile.Stairs) areas[at] = givenAreas[at];
  }
  const markers = list(draft.markers, 'markers', size * 4, ({ type, x, y, room, group, key, look }) => {
    return { type, x, y, room, group, key, look } as Marker;
  });
  return { tiles, areas, markers };
}

function copyRoom(from: Fields, width: number, height: number): Room {
  const x = whole(from.x, 'x', 0, width - 1);
  const y = whole(from.y, 'y', 0, height - 1);
  const room: Writable<Room> = {
    type: oneOf(from.type, 'type', ROOM_TYPES),
    x,
    y,
    width: whole(from.width, 'width', 1, width - x),
    height: whole(from.height, 'height', 1, height - y),
  };
  if (from.template !== undefined) room.template = text(from.template, 'template');
  if (from.tileset !== undefined) room.tileset = text(from.tileset, 'tileset');
  return room;
}

function copyLink(link: Fields, width: number, height: number, lastRoom: number): Link {
  const { doors, walked } = link;
  if (!Array.isArray(doors) || doors.length !== 2) throw expected('doors', 'a list of two doors', doors);
  if (typeof walked !== 'boolean') throw expected('walked', 'true or false', walked);
  return {
    from: whole(link.from, 'from', 0, lastRoom),
    to: whole(link.to, 'to', 0, lastRoom),
    doors: [copyDoor(doors[0], width, height), copyDoor(doors[1], width, height)],
    walked,
  };
}

function copyDoor(value: unknown, width: number, height: number): Door {
  const from = fields(value, 'a door');
  const x = whole(from.x, "a door's x", 1, width - 2);
  const y = whole(from.y, "a door's y", 1, height - 2);
  const side = oneOf(from.side, "a door's side", SIDES);
  const widest = side === 'north' || side === 'south' ? width - 1 - x : height - 1 - y;
  const style = oneOf(from.style, "a door's style", STYLES);
  const door: Writable<Door> = { x, y, side, width: whole(from.width, "a door's width", 1, widest), style };
  if (style === 'locked') door.key = text(from.key, "a locked door's key");
  return door;
}

function checkMarkerFields(
  markers: readonly Writable<Marker>[],
  width: number,
  height: number,
  lastRoom: number,
): readonly Marker[] {
  let index = 0;
  try {
    for (; index < markers.length; index++) {
      const marker = markers[index];
      const type = text(marker.type, 'type');
      whole(marker.x, 'x', 0, width - 1);
      whole(marker.y, 'y', 0, height - 1);
      whole(marker.room, 'room', 0, lastRoom);
      if (type === 'spawn') marker.group ??= 0;
      if (marker.group !== undefined) whole(marker.group, 'group', 0, 9);
      if (type === 'key' || marker.key !== undefined) text(marker.key, 'key');
      if (type === 'decor' || marker.look !== undefined) text(marker.look, 'look');
    }
  } catch (error) {
    throw within(`markers[${index}]`, error);
  }
  return markers;
}

function copyExtensions(extensions: Fields): Fields {
  let values = 0;
  const copy = (value: unknown, depth: number): unknown => {
    if (depth > MAX_EXTENSION_DEPTH) throw new Flaw(`extensions nest more than ${MAX_EXTENSION_DEPTH} deep`);
    if (++values > MAX_EXTENSION_VALUES)
      throw new Flaw(`extensions hold over ${MAX_EXTENSION_VALUES} values`);
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
    if (Number.isFinite(value)) return value;
    if (Array.isArray(value)) return Array.from(value, (item) => copy(item, depth + 1));
    if (Object.prototype.toString.call(value) !== '[object Object]') {
      throw expected('extensions', 'plain data (objects, lists, text, finite numbers, booleans)', value);
    }
    const object: Record<string, unknown> = {};
    for (const key of Object.keys(value as Fields)) {
      const item = (value as Fields)[key];
      if (item !== undefined && key !== '__proto__') object[key] = copy(item, depth + 1);
    }
    return object;
  };
  return copy(extensions, 0) as Fields;
}

function list<T>(value: unknown, name: string, most: number, copy: (item: Fields) => T): T[] {
  if (!Array.isArray(value)) throw expected(name, 'a list', value);
  const { length } = value;
  if (length > most) throw new Flaw(`it has ${length} ${name}; a level of its size can have ${most}`);
  const copies: T[] = [];
  try {
    for (let i = 0; i < length; i++) copies.push(copy(fields(value[i], 'it')));
  } catch (error) {
    throw within(`${name}[${copies.length}]`, error);
  }
  return copies;
}

const within = (place: string, error: unknown): unknown =>
  error instanceof Flaw ? new Flaw(`${place}: ${error.message}`) : error;

function fields(value: unknown, name: string): Fields {
  if (typeof value === 'object' && value !== null) return value as Fields;
  throw expected(name, 'an object', value);
}

function whole(value: unknown, name: string, least: number, most: number): number {
  if (typeof value === 'number' && (value | 0) === value && value >= least && value <= most) return value | 0;
  throw expected(name, `a whole number from ${least} to ${most}`, value);
}

function text(value: unknown, name: string): string {
  if (typeof value === 'string' && value !== '') return value;
  throw expected(name, 'text', value);
}

function oneOf<T>(value: unknown, name: string, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  throw expected(name, `one of ${choices.join(', ')}`, value);
}

function expected(name: string, what: string, value: unknown): Flaw {
  let shown = Object.prototype.toString.call(value).slice(8, -1);
  if (typeof value === 'string') shown = JSON.stringify(value.slice(0, 40));
  else if (Object(value) !== value) shown = String(value);
  return new Flaw(`${name} must be ${what}, not ${shown}`);
}
