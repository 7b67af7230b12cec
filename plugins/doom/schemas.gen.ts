// Made from the schema files in this folder. Edit those instead.

import type { Entry } from 'cryptfall/sdk';

export interface EnemyInDoom {
  /** The type of the thing that it is in a Doom map. 3001 is an imp, and 0 leaves it out. */
  readonly doomThing: number;
}

export interface PickupInDoom {
  /** The type of the thing that it is in a Doom map. 2014 is a health bonus, and 0 leaves it out. */
  readonly doomThing: number;
}

/** The textures, light and things that a level is given when it is drawn from its tiles as a Doom map. */
export interface DoomThemeDocument extends Entry {
  /** A room takes one of the styles that name its type or, if none does, one of those that name no type. */
  readonly rooms: ReadonlyArray<{
    readonly for: ReadonlyArray<"start" | "combat" | "treasure" | "shop" | "boss" | "exit" | "corridor">;
    /** A wall texture. */
    readonly wall: string;
    /** A flat. */
    readonly floor: string;
    /** A flat. */
    readonly ceiling: string;
    /** The flat of the sunken middle of the room. Unless given it is `floor`. */
    readonly nave?: string;
    /** From floor to ceiling at the walls. */
    readonly height: number;
    /** At the walls. The middle is brighter. */
    readonly light: number;
    /** The chance that the middle is open to the sky. */
    readonly sky: number;
  }>;
  /** The passages between rooms. */
  readonly corridor: {
    readonly wall: string;
    readonly floor: string;
    readonly ceiling: string;
    readonly light: number;
  };
  /** The face of a door: a wall texture, 128 units tall. */
  readonly door: string;
  /** The wall texture of door frames, steps and the sides of a raised ceiling. */
  readonly frame: string;
  /** The thing that burns in each niche. */
  readonly torch: number;
  /** By the `look` of a decor marker. One that is not listed is left out, or stays a wall. */
  readonly decor: {
    readonly [name: string]: {
      /** A flat. On a wall tile it tops a block, and on the floor it is a mat. */
      readonly top?: string;
      /** The wall texture of the block. Unless given it is `frame`. */
      readonly side?: string;
      /** Of the block. */
      readonly height: number;
      /** A thing that stands on the tile. */
      readonly thing?: number;
    };
  };
  /** Weapons and ammunition, which Cryptfall has none of, as types of things. */
  readonly supplies: {
    /** Beside the player. */
    readonly start: ReadonlyArray<number>;
    /** For every two enemies in a room. */
    readonly fight: ReadonlyArray<number>;
    /** In the boss room. */
    readonly boss: ReadonlyArray<number>;
    /** In place of a chest. */
    readonly chest: ReadonlyArray<number>;
  };
}

export interface TilesetInDoom {
  /** How it looks in a Doom map. Unless given it is `doom:stone`. */
  readonly doomTheme?: string;
}

type OwnDoomThemeDocument = DoomThemeDocument;

declare module 'cryptfall/sdk' {
  interface EnemyDocument extends EnemyInDoom {}
  interface PickupDocument extends PickupInDoom {}
  interface TilesetDocument extends TilesetInDoom {}
  interface DoomThemeDocument extends OwnDoomThemeDocument {}
  interface Kinds {
    "doom-theme": DoomThemeDocument;
  }
}
