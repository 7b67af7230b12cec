import type { RoomDocument } from '../kinds/schemas.gen.ts';
import type { Point, Rect } from '../maths/geometry.ts';

/** The side of a tile, in game pixels. */
export const TILE_SIZE = 8;

/** Everything from `Floor` up can be walked on. */
export const Tile = Object.freeze({ Void: 0, Wall: 1, Floor: 2, Door: 3, Stairs: 4 } as const);
export type Tile = (typeof Tile)[keyof typeof Tile];

export type RoomType = RoomDocument['type'];
export type Side = 'north' | 'east' | 'south' | 'west';
export type DoorStyle = 'plain' | 'archway' | 'locked' | 'secret';

/** One step out of a room through each of its walls. */
export const OUTWARD: Readonly<Record<Side, Point>> = Object.freeze({
  north: Object.freeze({ x: 0, y: -1 }),
  east: Object.freeze({ x: 1, y: 0 }),
  south: Object.freeze({ x: 0, y: 1 }),
  west: Object.freeze({ x: -1, y: 0 }),
});

/** The rectangle bounds the room's floor, inside its walls. `Level.areas` has its true shape. */
export interface Room extends Rect {
  readonly type: RoomType;
  readonly template?: string;
  /** Drawn with this tileset instead of the level's. */
  readonly tileset?: string;
}

/** A run of `Tile.Door` tiles in a room's wall. The tiles inward of it are that room's floor. */
export interface Door extends Point {
  /** Which wall of its room it is in. */
  readonly side: Side;
  /** In tiles, running east or south from (x, y). */
  readonly width: number;
  readonly style: DoorStyle;
  /** For a locked door: the `key` of the marker that opens it. */
  readonly key?: string;
}

export interface Link {
  readonly from: number;
  readonly to: number;
  /** The door of `from`, then the door of `to`. Rooms that share a wall have both on the same tiles. */
  readonly doors: readonly [Door, Door];
  /** Whether the player walks the corridor between the doors. Otherwise the fade skips it. */
  readonly walked: boolean;
}

/**
 * A point of interest on a tile. The engine knows `player`, `stairs`, `key` and `decor`; bundled plugins
 * add `spawn`, `boss`, `chest` and `shopkeeper`, and a room's legend may add any other.
 */
export interface Marker extends Point {
  readonly type: string;
  readonly room: number;
  /** For `spawn`: its wave group, 0 to 9. */
  readonly group?: number;
  /** For `key`: its name, such as `blue`, `red` or `yellow`. */
  readonly key?: string;
  /** For `decor`: a name in the tileset's `decor`. It may stand on a wall tile (a pillar) or on floor. */
  readonly look?: string;
}

/** What a generator returns. Positions are in tiles; both arrays are indexed by `y * width + x`. */
export interface LevelDraft {
  readonly width: number;
  readonly height: number;
  readonly tiles: Uint8Array;
  /** For a room's floor, the room's index plus one. Zero for every other tile. */
  readonly areas: Uint16Array | Uint32Array;
  readonly rooms: readonly Room[];
  readonly links: readonly Link[];
  readonly markers: readonly Marker[];
  /** Drawn with this tileset instead of the floor's. */
  readonly tileset?: string;
  /** Plain data by plugin id, for exporters and hooks that know it. */
  readonly extensions?: Readonly<Record<string, unknown>>;
}

/**
 * A draft that has passed the engine's checks. In `areas`, each stretch of corridor between doors now has
 * a number of its own too, above those of the rooms. Walls, doors and the void stay zero.
 */
export interface Level extends LevelDraft {
  readonly generator: string;
  readonly seed: string;
  readonly floor: number;
  readonly tileset: string;
  readonly extensions: Readonly<Record<string, unknown>>;
}

/** The longest side of a level, in tiles. */
export const MAX_LEVEL_SIDE = 4096;

/** The character for each `Tile`, by its number. */
export const TILE_CHARACTERS = '_W.D>';

export const ROOM_TYPES: readonly RoomType[] = Object.freeze([
  'start',
  'combat',
  'treasure',
  'shop',
  'boss',
  'exit',
  'corridor',
]);

/** Clockwise from north. */
export const SIDES: readonly Side[] = Object.freeze(['north', 'east', 'south', 'west']);

export const OPPOSITE: Readonly<Record<Side, Side>> = Object.freeze({
  north: 'south',
  east: 'west',
  south: 'north',
  west: 'east',
});

/** The tiles that a door fills. */
export function doorRect({ x, y, side, width }: Pick<Door, 'x' | 'y' | 'side' | 'width'>): Rect {
  return side === 'north' || side === 'south'
    ? { x, y, width, height: 1 }
    : { x, y, width: 1, height: width };
}
