// Made from the schema files in this folder. Edit those instead.

import type { Entry } from '../../kernel/content.ts';

/** Particles, sound, shake and flash that play together. They never change a run. */
export interface EffectDocument extends Entry {
  /** Pixels. */
  readonly shake: number;
}

/** An enemy or a boss. */
export interface EnemyDocument extends Entry {
  /** Shown on the boss bar and in reports. */
  readonly name: string;
  /** Hit points on floor 1. */
  readonly hp: number;
  /** Walking speed in pixels a second. */
  readonly speed: number;
  /** What its blows and shots take from the hero. */
  readonly damage: number;
  /** What it drops. */
  readonly gold: number;
  /** The size of its body for hits in pixels. */
  readonly radius: number;
  /** Multiplies how far blows push it. */
  readonly knockback: number;
  /** Its behaviour. An AI from `bossAis` makes it a boss. */
  readonly ai: string;
  /** The numbers that its AI reads. */
  readonly tuning: {
    readonly [name: string]: unknown;
  };
  readonly sprite: string;
  /** Multiplies the sprite's colours. */
  readonly tint?: string;
  readonly hurtEffect?: string;
  readonly deathEffect?: string;
}

/** How floors are made, from one depth on. */
export interface FloorDocument extends Entry {
  /** The first floor that it rules. The deepest one reached wins. */
  readonly from: number;
  /** The last floor that it rules. */
  readonly to?: number;
  /** Settles a tie between documents with the same `from`. */
  readonly priority: number;
  /** Shown on arrival. */
  readonly name: string;
  /** The algorithm that makes the level. */
  readonly generator: string;
  /** Options for that generator. */
  readonly options: {
    readonly [name: string]: unknown;
  };
  /** How it is drawn. */
  readonly tileset: string;
  /** The range of rooms, before growth. Corridors do not count. */
  readonly rooms: {
    readonly least: number;
    readonly most: number;
  };
  /** Multiplies the size of waves. */
  readonly enemyCount: number;
  /** Multiplies enemies' hit points. */
  readonly enemyHp: number;
  /** Multiplies enemies' walking speed. */
  readonly enemySpeed: number;
  /** What is added for each floor below floor 1. */
  readonly growth: {
    readonly rooms: number;
    readonly enemyCount: number;
    readonly enemyHp: number;
    readonly enemySpeed: number;
  };
}

/** The player's character, and the timings of play that go with it. */
export interface HeroDocument extends Entry {
  /** The hero with the highest is played. */
  readonly priority: number;
  /** Numbers that boons and upgrades can boost. Plugins may add their own. */
  readonly stats: {
    readonly maxHp: number;
    /** Pixels a second. */
    readonly speed: number;
    readonly damage: number;
    /** How far the attack reaches in pixels. */
    readonly reach: number;
    readonly [name: string]: number;
  };
  /** The size of the body for hits in pixels. */
  readonly radius: number;
  /** What turns input into moves. */
  readonly ai: string;
  /** The numbers that its AI reads. */
  readonly tuning: {
    readonly [name: string]: unknown;
  };
  readonly sprite: string;
  readonly hurtEffect?: string;
  readonly deathEffect?: string;
  /** Seconds invulnerable after a hit. */
  readonly mercyTime: number;
  /** Seconds invulnerable after passing a door. */
  readonly arrivalTime: number;
  /** Seconds of each half of a door's fade. */
  readonly fadeTime: number;
  /** Frames that the game holds still for. */
  readonly hitPause: {
    readonly hit: number;
    readonly kill: number;
    readonly hurt: number;
    readonly death: number;
  };
}

/** A room template that generators may place. */
export interface RoomDocument extends Entry {
  /** What the room is for. */
  readonly type: "start" | "combat" | "treasure" | "shop" | "boss" | "exit" | "corridor";
  /** A row a line. W wall, . floor, D door, _ nothing, 0-9 a spawn point of that wave group, P player, B boss, C chest, N shopkeeper, > stairs. */
  readonly tiles: string;
  /** More characters for `tiles`. */
  readonly legend: {
    readonly [name: string]: {
      /** Whether it can be walked on. */
      readonly tile: "floor" | "wall";
      /** A name in the tileset's `decor` to draw here. */
      readonly look?: string;
      /** A marker of this type for plugins to find. */
      readonly marker?: string;
    };
  };
  /** How often it is picked among rooms of its type. */
  readonly weight: number;
  /** Whether it may be turned and mirrored. */
  readonly rotate: boolean;
  /** Drawn with this tileset instead of the floor's. */
  readonly tileset?: string;
}

/** A projectile. */
export interface ShotDocument extends Entry {
  /** Pixels a second. */
  readonly speed: number;
  /** Seconds. */
  readonly lifetime: number;
  /** Pixels. */
  readonly radius: number;
  readonly sprite: string;
  readonly fireEffect?: string;
  readonly endEffect?: string;
}

/** A picture with named animations, as rows of palette characters or a PNG sheet. */
export interface SpriteDocument extends Entry {
  /** Of one frame in pixels. */
  readonly width: number;
  readonly height: number;
  /** A colour for each character. `.` is clear. */
  readonly palette: {
    readonly [name: string]: string;
  };
  /** The frames, side by side with a space between them. */
  readonly rows?: string;
  /** A PNG of frames, left to right and then down, instead of `rows`. */
  readonly image?: string;
  /** By name. An actor plays the one named after its AI's state, or else `walk` or `idle`. */
  readonly animations: {
    readonly [name: string]: {
      readonly frames: ReadonlyArray<number>;
      readonly fps: number;
      readonly loop: boolean;
    };
  };
}

/** Translations of the text that the game shows. */
export interface TextDocument extends Entry {
  /** The language's name as the settings screen shows it. */
  readonly language: string;
  /** The English text, then its translation. Keep placeholders such as {n}. */
  readonly strings: {
    readonly [name: string]: string;
  };
}

/** How a level's tiles look. */
export interface TilesetDocument extends Entry {
  /** A key that lies on the floor. */
  readonly key?: string;
  readonly effects: {
    /** At each door as it shuts. */
    readonly seal?: string;
    /** At each door as it opens. */
    readonly open?: string;
    /** At a lock or a secret door as it gives way. */
    readonly unlock?: string;
    /** When a key is taken. */
    readonly key?: string;
    /** When the hero steps through a door. */
    readonly pass?: string;
    /** When the hero takes the stairs. */
    readonly stairs?: string;
  };
}

/** A lasting boost, bought at the title screen with kept gold. */
export interface UpgradeDocument extends Entry {
  readonly name: string;
  readonly text: string;
  readonly sprite?: string;
  /** The price of each level. */
  readonly costs: ReadonlyArray<number>;
  /** A name in the hero's `stats`. */
  readonly stat: string;
  /** What each level adds to it. */
  readonly add: number;
}

declare module '../../kernel/content.ts' {
  interface Kinds {
    effect: EffectDocument;
    enemy: EnemyDocument;
    floor: FloorDocument;
    hero: HeroDocument;
    room: RoomDocument;
    shot: ShotDocument;
    sprite: SpriteDocument;
    text: TextDocument;
    tileset: TilesetDocument;
    upgrade: UpgradeDocument;
  }
}
