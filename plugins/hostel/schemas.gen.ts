// Made from the schema files in this folder. Edit those instead.

import type { Entry } from 'cryptfall/sdk';

/** A piece of a hostel's furniture. Doom has no bed or desk, so there it is built of blocks and things, measured in map units from the corner at its back. A tile is 32 units. */
export interface FurnitureDocument extends Entry {
  /** In tiles along its back. */
  readonly width: number;
  /** In tiles from back to front. */
  readonly depth: number;
  /** Otherwise it may lie where people walk. */
  readonly solid: boolean;
  /** It is kept from in front of windows and doors. */
  readonly tall: boolean;
  /** A name in the tileset's `decor`, put on its south-west tile. The other tiles of a solid piece get the look `footprint`, and those of any other piece get this look too. */
  readonly look?: string;
  /** The side that its back is on is added to its look, as in `bed-north`. */
  readonly turns: boolean;
  /** Sectors, side by side or one inside another. What a block leaves out comes from around it. */
  readonly blocks: ReadonlyArray<{
    /** x, y, width and depth. */
    readonly box: ReadonlyArray<number>;
    /** Its height above the floor. */
    readonly top?: number;
    /** What covers its top. */
    readonly flat?: string;
    /** The wall texture of its sides. */
    readonly side?: string;
    /** How far it hangs below the ceiling. */
    readonly drop?: number;
    /** The flat above it. */
    readonly ceiling?: string;
    /** The wall texture on the sides of what hangs. */
    readonly rim?: string;
    /** Added to the room's light. */
    readonly glow?: number;
  }>;
  readonly things: ReadonlyArray<{
    /** Doom's number for it. */
    readonly type: number;
    readonly x: number;
    readonly y: number;
  }>;
}

/** A hostel with lawns, halls and wings of bedrooms. The seed chooses whatever has no default. */
export interface HostelOptions {
  /** Unless given, 2 to 4. */
  readonly wings?: number;
  /** Unless given, 3 to 7 for each wing. */
  readonly roomsPerWing?: number;
  /** The main hall counts and the lobby does not. Unless given, 1 to 3. */
  readonly halls?: number;
  /** Multiplies the monsters in the Doom map. Cryptfall's own fights come from the floor. */
  readonly monsters: number;
  /** Its textures, tilesets and furniture. */
  readonly theme?: string;
}

/** What a hostel is built of and furnished with. Textures and flats have their Doom names. */
export interface HostelThemeDocument extends Entry {
  /** Its chance when the seed chooses the theme. With 0 it must be asked for. */
  readonly weight: number;
  /** By purpose. Each room takes one name from each list. */
  readonly rooms: {
    readonly [name: string]: {
      /** How it looks in Cryptfall. */
      readonly tileset: string;
      readonly floor: ReadonlyArray<string>;
      /** A lawn needs none. */
      readonly ceiling?: ReadonlyArray<string>;
      /** For a lawn it is the house front. */
      readonly wall: ReadonlyArray<string>;
      readonly light: ReadonlyArray<number>;
      /** A carpet or path down the middle. */
      readonly runner?: {
        readonly flat: string;
        /** A name in the tileset's `decor`. */
        readonly look: string;
        /** In tiles. */
        readonly width: 2 | 4;
      };
      /** Placed in this order. A piece that finds no space is left out. */
      readonly furniture: ReadonlyArray<{
        /** Of a list, each room takes one. */
        readonly piece: string | ReadonlyArray<string>;
        /** `aisle` goes down the middle of the room, and `rows` over all of it, evenly spaced. */
        readonly place: "wall" | "corner" | "middle" | "aisle" | "rows" | "anywhere";
        /** Not for `aisle` or `rows`. */
        readonly count: number;
        /** One for this many tiles of floor instead of `count`. */
        readonly per?: number;
        /** Tiles between pieces in `aisle` and `rows`. */
        readonly gap: number;
        /** That a room has any. */
        readonly chance: number;
      }>;
    };
  };
  readonly doors: {
    /** The face of a door 64 units wide. */
    readonly narrow: string;
    /** The face of a wider door or a solid gate. */
    readonly wide: string;
    /** The wall texture of its sides. */
    readonly frame: string;
    /** The flat of its threshold. */
    readonly sill: string;
  };
  readonly windows: {
    /** The wall texture of its sides and mullion. */
    readonly frame?: string;
    /** A flat. */
    readonly sill?: string;
    /** Hangs in every window. It must have one patch. */
    readonly pane?: string;
    /** On the house front over a window. It makes an upper storey. */
    readonly above?: string;
  };
  readonly grounds: {
    readonly hedge: string;
    /** It must have one patch. */
    readonly railings: string;
  };
  /** Doom's numbers for those that haunt it. None may be over 62 units wide. */
  readonly monsters: ReadonlyArray<{
    readonly type: number;
    readonly weight: number;
    /** The first floor that it is on. */
    readonly from: number;
    /** A thing left nearby to make up for it. */
    readonly supply?: number;
  }>;
  /** The monster in the main hall. */
  readonly boss: number;
  /** By a room's tag, the things of which one lies in its middle. */
  readonly prizes: {
    readonly [name: string]: ReadonlyArray<number>;
  };
}

type OwnFurnitureDocument = FurnitureDocument;

type OwnHostelThemeDocument = HostelThemeDocument;

declare module 'cryptfall/sdk' {
  interface FurnitureDocument extends OwnFurnitureDocument {}
  interface HostelThemeDocument extends OwnHostelThemeDocument {}
  interface Kinds {
    furniture: FurnitureDocument;
    "hostel-theme": HostelThemeDocument;
  }
}
