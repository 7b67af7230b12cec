import { freezeClasses } from '../../kernel/freeze.ts';
import { Refusal } from '../../kernel/refusal.ts';
import type { Rect } from '../maths/geometry.ts';
import type { Journal } from './checks/trace.ts';
import type { Stage } from './generator.ts';
import { Ground } from './ground.ts';
import {
  type Door,
  doorRect,
  type LevelDraft,
  type Link,
  MAX_LEVEL_SIDE,
  type Marker,
  type Room,
  type RoomType,
  Tile,
} from './level.ts';
import { stencilOf } from './stencil.ts';
import type { RoomTemplate } from './template.ts';

/** A door that is plain and one tile wide, unless it says otherwise. */
export type DoorPlan = Pick<Door, 'x' | 'y' | 'side'> & Partial<Door>;

/** A combat room, unless it says otherwise. */
export type RoomPlan = Rect & Partial<Room>;

/** The bulk of a draft. */
export type Bulk = Pick<LevelDraft, 'tiles' | 'areas' | 'markers'> & { readonly journal?: Journal };

/**
 * For the engine: empties a builder whose arrays no one else has seen, and returns them, which spares
 * copying them. Undefined for any other draft.
 */
export let takeBulk: (draft: object) => Bulk | undefined;

/**
 * A level in the making, which a generator can return as it is. It starts as void, and whatever is dug
 * gets its walls at once, so floor must stay one tile in from the level's edges. Rooms are known by the
 * index that adding them returns.
 */
export class LevelBuilder implements LevelDraft {
  readonly width: number;
  readonly height: number;
  declare readonly tiles: Uint8Array;
  declare readonly areas: Uint16Array | Uint32Array;
  declare readonly markers: Marker[];
  readonly rooms: Room[] = [];
  readonly links: Link[] = [];
  readonly extensions: Record<string, unknown> = {};
  tileset: string | undefined;
  #bulk: { readonly ground: Ground; readonly markers: Marker[] } | undefined;
  #shown = false;

  static {
    takeBulk = (draft) => {
      if (!(#bulk in draft) || draft.#shown || !draft.#bulk) return undefined;
      const { ground, markers } = draft.#bulk;
      draft.#bulk = undefined;
      return { tiles: ground.tiles, areas: ground.areas, markers, journal: ground.journal };
    };
  }

  /** Own properties, so that a builder can be spread into another draft. */
  static readonly #bulkProperties: PropertyDescriptorMap = {
    tiles: LevelBuilder.#showing((level) => level.#ground.tiles),
    areas: LevelBuilder.#showing((level) => level.#ground.areas),
    markers: LevelBuilder.#showing((level) => level.#contents.markers),
  };

  static #showing(read: (level: LevelBuilder) => unknown): PropertyDescriptor {
    return {
      enumerable: true,
      get(this: LevelBuilder) {
        this.#shown = true;
        return read(this);
      },
    };
  }

  constructor(width: number, height: number) {
    if (![width, height].every((side) => Number.isInteger(side) && side >= 3 && side <= MAX_LEVEL_SIDE)) {
      throw new Refusal(
        `a level cannot be ${width}x${height} tiles: each side is a whole number from 3 to ${MAX_LEVEL_SIDE}.`,
      );
    }
    this.width = width;
    this.height = height;
    this.#bulk = { ground: new Ground(width, height), markers: [] };
    Object.defineProperties(this, LevelBuilder.#bulkProperties);
  }

  /** Beyond the edges is the void. */
  tileAt(x: number, y: number): Tile {
    return this.#holds(x, y, 1, 1) ? (this.#ground.tiles[y * this.width + x] as Tile) : Tile.Void;
  }

  /** The room whose floor this tile is, or -1. */
  roomAt(x: number, y: number): number {
    return this.#holds(x, y, 1, 1) ? this.#ground.areas[y * this.width + x] - 1 : -1;
  }

  /** Digs a room whose floor is the rectangle, or those of its tiles that `shape` accepts. */
  addRoom(plan: RoomPlan, shape?: (x: number, y: number) => boolean): number {
    const { x, y, width, height, type = 'combat', template, tileset } = plan;
    this.#needRoomFor('a room with its walls', x - 1, y - 1, width + 2, height + 2);
    const area = this.#enrol({ type, x, y, width, height, template, tileset });
    const ground = this.#ground;
    if (!shape) ground.surround(x, y, width, height);
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) {
        const first = column;
        if (!shape) column += width;
        else while (column < x + width && shape(column, row)) column++;
        if (column === first) continue;
        if (shape) ground.surround(first, row, column - first, 1);
        ground.layFloor(row * this.width + first, column - first, area);
      }
    }
    return area - 1;
  }

  /** Places a template, with its markers and its top left tile at (x, y). Its doors are wall until linked. */
  stamp(template: RoomTemplate, x: number, y: number): number {
    const { id, type, tileset } = template;
    const stencil = stencilOf(template);
    const floor = stencil.bounds;
    this.#needRoomFor(id, x, y, stencil.width, stencil.height);
    const { width, height } = floor;
    const area = this.#enrol({ type, x: x + floor.x, y: y + floor.y, width, height, template: id, tileset });
    const { ground, markers } = this.#contents;
    ground.print(stencil, x, y, area);
    for (const { type, x: across, y: down, group, key, look } of stencil.markers) {
      markers.push({ type, x: x + across, y: y + down, room: area - 1, group, key, look });
    }
    return area - 1;
  }

  /** Digs corridor floor out of wall and void. Rooms and doors in the way stay as they are. */
  carve(x: number, y: number, width = 1, height = 1): void {
    this.#needRoomFor('a corridor with its walls', x - 1, y - 1, width + 2, height + 2);
    this.#ground.surround(x, y, width, height);
    this.#ground.hollow(x, y, width, height);
  }

  /**
   * Opens a door in each of two rooms and records their link. Carve the corridor between the doors, unless
   * they are on the same tiles or back to back. With `walked: false` the fade skips that corridor.
   */
  link(from: number, fromDoor: DoorPlan, to: number, toDoor: DoorPlan, { walked = true } = {}): void {
    this.links.push({ from, to, doors: [this.#open(fromDoor), this.#open(toDoor)], walked });
  }

  /** Adds a marker, in the room that it stands in unless `room` is given. A `stairs` marker lays its tile. */
  mark(marker: Omit<Marker, 'room'> & { readonly room?: number }): void {
    const { type, x, y, room = this.roomAt(x, y), group, key, look } = marker;
    this.#needRoomFor(`a ${type} marker`, x, y, 1, 1);
    if (type === 'stairs') this.#ground.layStairs(y * this.width + x);
    this.#contents.markers.push({ type, x, y, room, group, key, look });
  }

  /** Makes a tile solid, such as for a pillar. */
  block(x: number, y: number): void {
    this.#needRoomFor('a wall', x, y, 1, 1);
    this.#ground.put(y * this.width + x, Tile.Wall);
  }

  setType(room: number, type: RoomType): void {
    this.rooms[room] = { ...this.room(room), type };
  }

  room(index: number): Room {
    if (this.rooms[index]) return this.rooms[index];
    throw new RangeError(`there is no room ${index}: ${this.rooms.length} have been added, numbered from 0`);
  }

  /** Puts wall between all floor and the void. Needed only after writing to `tiles` directly. */
  wallIn(): void {
    const { width, height } = this;
    const { tiles } = this.#ground;
    for (let y = 1; y < height - 1; y++) {
      for (let x = 1; x < width - 1; x++) {
        const first = x;
        while (x < width - 1 && tiles[y * width + x] >= Tile.Floor) x++;
        if (x > first) this.#ground.surround(first, y, x - first, 1);
      }
    }
  }

  /** The level so far, for the context's `stage`. */
  picture(): Stage {
    const boxes = this.rooms.map(({ x, y, width, height, type }) => ({ x, y, width, height, label: type }));
    return { width: this.width, height: this.height, tiles: this.#ground.tiles.slice(), boxes };
  }

  get #contents(): { readonly ground: Ground; readonly markers: Marker[] } {
    if (this.#bulk) return this.#bulk;
    throw new Refusal('this LevelBuilder has already become a level. Make a new one for each level.');
  }

  get #ground(): Ground {
    return this.#contents.ground;
  }

  #holds(x: number, y: number, width: number, height: number): boolean {
    return x >= 0 && y >= 0 && x + width <= this.width && y + height <= this.height;
  }

  #needRoomFor(what: string, x: number, y: number, width: number, height: number): void {
    const whole =
      Number.isInteger(x) && Number.isInteger(y) && Number.isInteger(width) && Number.isInteger(height);
    if (whole && this.#holds(x, y, width, height)) return;
    const cause = whole ? `is outside the ${this.width}x${this.height} level` : 'is not in whole tiles';
    throw new RangeError(`${what}, ${width}x${height} at (${x}, ${y}), ${cause}`);
  }

  /** Returns the new room's number in `areas`. */
  #enrol(room: Room): number {
    if (this.rooms.length === 0xffff) this.#ground.widenAreas();
    return this.rooms.push(room);
  }

  #open({ x, y, side, width = 1, style = 'plain', key }: DoorPlan): Door {
    const door = { x, y, side, width, style, key };
    const rect = doorRect(door);
    this.#needRoomFor('a door with its walls', x - 1, y - 1, rect.width + 2, rect.height + 2);
    this.#ground.surround(x, y, rect.width, rect.height);
    const step = rect.height > 1 ? this.width : 1;
    for (let i = 0; i < width; i++) this.#ground.put(y * this.width + x + i * step, Tile.Door);
    return door;
  }
}

freezeClasses(LevelBuilder);
