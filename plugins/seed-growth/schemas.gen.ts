// Made from the schema files in this folder. Edit those instead.

/** Rooms grown from scattered seeds, joined by corridors that A* routes. */
export interface GrowthOptions {
  /** Of the level, in tiles. */
  readonly width: number;
  /** Of the level, in tiles. */
  readonly height: number;
  /** How many rooms to grow. Unless set, it follows the area. */
  readonly seeds?: number;
  /** The area for each seed, when `seeds` is not set. */
  readonly tilesPerSeed: number;
  /** `horizontal` mirrors west to east, and `vertical` north to south. */
  readonly symmetry: "none" | "horizontal" | "vertical" | "both";
  /** The sides of a room, inside its walls. */
  readonly roomSize: {
    /** Of the smallest room. */
    readonly least: number;
    /** Of the smallest room that holds a fight. */
    readonly combat: number;
    /** Each room draws its own cap, up to this. */
    readonly most: number;
  };
  /** The share of seeds that are given space for a fight from the start. */
  readonly combatShare: number;
  /** The boss room, inside its walls. */
  readonly boss: {
    /** In tiles. */
    readonly width: number;
    /** In tiles. */
    readonly height: number;
  };
  /** The tiles that each room keeps between its floor and any other. */
  readonly gap: {
    /** At 1, two rooms may share a wall. */
    readonly least: number;
    /** Unless set, 4 more than `corridorWidth`, which lets a corridor bend. It is lowered if the seeds would not fit otherwise. */
    readonly most?: number;
    /** The share of rooms that keep the least gap. The others keep the most. */
    readonly snug: number;
  };
  /** Extra links, as a share of those in the spanning tree. */
  readonly loops: number;
  /** The share of rooms with one door that ask for the centre of its wall. */
  readonly centredDoors: number;
  /** The share of rooms with several doors that ask for them on one entry line. */
  readonly linedUpDoors: number;
  /** Of corridors and doors, in tiles. */
  readonly corridorWidth: number;
  /** Allows corridors to run at 45 degrees. */
  readonly diagonal: boolean;
  /** The player walks corridors of this many tiles or more. The fade skips shorter ones. */
  readonly walkedLength: number;
  /** What the router pays. */
  readonly costs: {
    /** For each tile. */
    readonly tile: number;
    /** For each 90 degree turn. */
    readonly turn: number;
    /** For a tile that runs alongside a room's wall. */
    readonly hug: number;
    /** For a tile that approaches a room's corner. */
    readonly corner: number;
  };
  /** The share of dead ends, too small for a fight, that hold one more chest. */
  readonly deadEndTreasure: number;
  /** The share of links with archways for doors. */
  readonly archways: number;
  /** The share of shortcuts and treasure rooms behind secret doors. */
  readonly secrets: number;
  /** Locked doors on the way to the boss, where the level has places for them. */
  readonly locks: number;
  /** Limits on searching. */
  readonly effort: {
    /** Places tried for each seed. */
    readonly plantings: number;
    /** Other door positions tried for a link whose corridor is blocked. */
    readonly doors: number;
    /** Steps of A* for each tile between two doors. */
    readonly steps: number;
    /** Fresh starts for a level of up to 100 seeds. Larger levels get fewer. */
    readonly attempts: number;
  };
}
