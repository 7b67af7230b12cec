import type { Point as Position } from 'cryptfall/sdk';

/** `from` and `to` index the vertexes; `front` and `back` the sidedefs, with -1 for no back. */
export interface Linedef {
  readonly from: number;
  readonly to: number;
  readonly flags: number;
  readonly special: number;
  readonly tag: number;
  readonly front: number;
  readonly back: number;
}

export interface Sidedef {
  readonly offsetX: number;
  readonly offsetY: number;
  readonly upper: string;
  readonly lower: string;
  readonly middle: string;
  readonly sector: number;
}

export interface Sector {
  readonly floorHeight: number;
  readonly ceilingHeight: number;
  readonly floor: string;
  readonly ceiling: string;
  readonly light: number;
  readonly special: number;
  readonly tag: number;
}

export interface Thing extends Position {
  /** Degrees anticlockwise from east. */
  readonly angle: number;
  readonly type: number;
  readonly flags: number;
}

/** A map as an editor sees it. Nodes, blockmap and reject table are all worked out from this. */
export interface DoomMap {
  readonly vertexes: readonly Position[];
  readonly linedefs: readonly Linedef[];
  readonly sidedefs: readonly Sidedef[];
  readonly sectors: readonly Sector[];
  readonly things: readonly Thing[];
}

export const NO_TEXTURE = '-';
export const SKY = 'F_SKY1';
export const PLAYER_START = 1;

export const LineFlag = Object.freeze({
  blocking: 1,
  twoSided: 4,
  upperUnpegged: 8,
  lowerUnpegged: 16,
  secret: 32,
} as const);

export const ThingFlag = Object.freeze({ easy: 1, medium: 2, hard: 4, ambush: 8 } as const);

export const Special = Object.freeze({ door: 1, exit: 11, taggedDoor: 63 } as const);

export type KeyColour = 'blue' | 'yellow' | 'red';

/** Each key's thing, the specials of a door and of a tagged door that need it, and the trim that marks them. */
export const KEYS = Object.freeze({
  blue: Object.freeze({ thing: 5, door: 26, taggedDoor: 99, trim: 'DOORBLU' }),
  yellow: Object.freeze({ thing: 6, door: 27, taggedDoor: 136, trim: 'DOORYEL' }),
  red: Object.freeze({ thing: 13, door: 28, taggedDoor: 134, trim: 'DOORRED' }),
} as const);
