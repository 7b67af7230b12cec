// Made from the schema files in this folder. Edit those instead.

import type { Entry } from '../../kernel/content.ts';

/** Particles, sound, shake and flash that play together. They never change a run. */
export interface EffectDocument extends Entry {
  /** Bursts of square specks. */
  readonly particles: ReadonlyArray<{
    readonly count: number;
    /** Each speck takes one. */
    readonly colors: ReadonlyArray<string>;
    /** The fastest in pixels a second. Below 0 they fly inward. */
    readonly speed: number;
    /** Degrees of the fan round the effect's angle. */
    readonly spread: number;
    /** They start within this many pixels. */
    readonly radius: number;
    /** Pixels above the floor at which they start. */
    readonly height: number;
    /** The fastest upward in pixels a second. */
    readonly rise: number;
    /** Pulls them down to bounce on the floor. */
    readonly gravity: number;
    /** How quickly they slow. */
    readonly drag: number;
    /** The longest life. */
    readonly seconds: number;
    /** The largest in pixels. They shrink with age. */
    readonly size: number;
    /** They add light instead of covering what is behind. */
    readonly glow: boolean;
  }>;
  /** Played once: its `idle` animation, or else every frame at 20 a second. */
  readonly sprite?: string;
  /** One of its frames lies on the floor until the hero leaves. */
  readonly remains?: string;
  readonly sound?: string;
  /** Pixels. */
  readonly shake: number;
  /** A colour over the whole room. With a long `rise` it is a fade. */
  readonly flash?: {
    readonly color: string;
    /** At its peak. */
    readonly opacity: number;
    /** Seconds to reach the peak. */
    readonly rise: number;
    /** Seconds to clear again. */
    readonly seconds: number;
  };
  /** A pulse of light on the floor and walls. */
  readonly light?: {
    readonly color: string;
    /** Pixels. */
    readonly radius: number;
    readonly seconds: number;
  };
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
  /** How it is drawn. A list gives one to each floor in turn, and then starts again. */
  readonly tileset: string | ReadonlyArray<string>;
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
  /** Keeps it to the floors of these documents, where such rooms replace the others of their type. */
  readonly floors?: ReadonlyArray<string>;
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

/** A sound made from numbers by the ZzFX synthesiser. Times are seconds. */
export interface SoundDocument extends Entry {
  readonly volume: number;
  readonly wave: "sine" | "triangle" | "saw" | "tan" | "noise" | "square";
  /** Hertz. */
  readonly frequency: number;
  /** How far the pitch differs each time. */
  readonly randomness: number;
  /** The rise to full volume. */
  readonly attack: number;
  /** The fall to `sustainVolume`. */
  readonly decay: number;
  /** The time held there. */
  readonly sustain: number;
  /** The fall to silence. */
  readonly release: number;
  readonly sustainVolume: number;
  /** Below 1 squares the wave off; above 1 sharpens it. */
  readonly shapeCurve: number;
  /** Change of pitch, in steps of 500 hertz a second. */
  readonly slide: number;
  /** Change of `slide` a second. */
  readonly deltaSlide: number;
  /** Hertz added after `pitchJumpTime`. */
  readonly pitchJump: number;
  readonly pitchJumpTime: number;
  /** The period of slides, jumps and tremolo. */
  readonly repeatTime: number;
  /** Roughens the pitch. */
  readonly noise: number;
  /** Hertz of frequency modulation. */
  readonly modulation: number;
  /** Holds each sample, in hundreds of samples. */
  readonly bitCrush: number;
  /** The time to one echo. */
  readonly delay: number;
  /** How far the volume wavers. */
  readonly tremolo: number;
  /** Above 0 a high-pass filter, below 0 a low-pass one. */
  readonly filter: number;
  /** It is played once for each, that many semitones higher. */
  readonly notes: ReadonlyArray<number>;
  /** Between notes. 0 makes a chord. */
  readonly noteTime: number;
  /** Another sound that plays at the same time. */
  readonly with?: string;
}

/** A picture with named animations, as rows of palette characters or a PNG sheet. It faces east. */
export interface SpriteDocument extends Entry {
  /** Of one frame in pixels. */
  readonly width: number;
  /** Of one frame in pixels. */
  readonly height: number;
  /** A colour for each character. `.` is clear. */
  readonly palette: {
    readonly [name: string]: string;
  };
  /** The frames, side by side with a space between them. A blank line starts another band of frames. */
  readonly rows?: string;
  /** A PNG of frames, left to right and then down, instead of `rows`. */
  readonly image?: string;
  /** By name. An actor plays the one named after its AI's state, or else `walk` or `idle`. While it faces north it prefers the same name with `-north` added. */
  readonly animations: {
    readonly [name: string]: {
      /** Counted from 0. */
      readonly frames: ReadonlyArray<number>;
      /** Frames a second. */
      readonly fps: number;
      /** Otherwise it stays on its last frame. */
      readonly loop: boolean;
    };
  };
  /** The point of a frame, from its top left, that is put on the thing's position. Unless given, it is the feet for actors, props and decor, and the middle for shots and effects. */
  readonly anchor?: {
    readonly x: number;
    readonly y: number;
  };
  /** The width of its shadow in pixels, or 0 for none. Unless given, it suits the sprite's width. */
  readonly shadow?: number;
  /** Pixels that it floats above its shadow. */
  readonly hover: number;
  /** As a shot or in an effect, it is turned to point along its angle. */
  readonly turns: boolean;
  /** The light that it casts on the floor and walls. */
  readonly light?: {
    readonly color: string;
    /** Pixels. */
    readonly radius: number;
    /** 0 is steady, 1 a guttering flame. */
    readonly flicker: number;
    /** The strength of the halo round it. */
    readonly glow: number;
  };
  /** An effect whose particles it sheds ten times a second, such as embers. */
  readonly trail?: string;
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

/** How a level's tiles look. `floor`, `face`, `top` and `rock` are textures: sprites of any whole number of tiles that repeat, and whose frames are variants. */
export interface TilesetDocument extends Entry {
  /** Replaces the colours of these characters in every sprite of the tileset. */
  readonly palette: {
    readonly [name: string]: string;
  };
  /** The light far from any torch. #808080 shows the art as drawn. */
  readonly ambient: string;
  readonly floor: string;
  /** The south side of a wall. Two tiles high makes walls tall where there is room. */
  readonly face: string;
  /** A wall from above. */
  readonly top: string;
  /** What fills the screen beyond the walls. */
  readonly rock?: string;
  /** Laid on the edges of walls: animations `north`, `east`, `south`, `west`, and corners such as `north-east`. */
  readonly rims?: string;
  /** Laid on floor beside walls, with the same animations as `rims`. */
  readonly shadows?: string;
  /** One tile of a door in each wall, with animations `open`, `closed` and `archway`. `before` and `after` are the posts, centred on its two ends. */
  readonly doors: {
    readonly north?: string;
    readonly east?: string;
    readonly south?: string;
    readonly west?: string;
    /** On an open door. It plays the animation named after the door's side. */
    readonly arrow?: string;
    /** On a locked door. It plays the animation named after the key. */
    readonly lock?: string;
    /** On the wall that hides a secret door. */
    readonly crack?: string;
  };
  /** With animations `open` and `closed`. */
  readonly stairs?: string;
  /** A key that lies on the floor. It plays the animation named after the key. */
  readonly key?: string;
  /** The looks that rooms and `scatter` can name. */
  readonly decor: {
    readonly [name: string]: {
      /** It plays `idle`; without that, its frames are variants. */
      readonly sprite: string;
      /** `flat` lies on the floor, `standing` hides what is behind it, and `wall` hangs on a wall. A `texture` repeats. A `patch` is three tiles by three, stretched over neighbours with the same look. */
      readonly place: "flat" | "standing" | "wall" | "texture" | "patch";
      /** Stands in for a square of four tiles with this look. */
      readonly large?: string;
    };
  };
  /** Hung along walls wherever a room's own decor gives no light. */
  readonly torches?: {
    /** A name in `decor`. */
    readonly look: string;
    /** Roughly how many tiles apart. */
    readonly every: number;
  };
  /** Decor strewn by chance. The first that comes up on a tile wins. */
  readonly scatter: ReadonlyArray<{
    /** A name in `decor`. */
    readonly look: string;
    /** For each tile. */
    readonly chance: number;
    /** Any floor, floor by a wall, floor by two, or a tall wall's face. */
    readonly where: "floor" | "edge" | "corner" | "face";
  }>;
  readonly ambience: {
    /** Its particles appear here and there, such as dust in the air. */
    readonly effect?: string;
    /** One of them plays every few seconds. */
    readonly sounds: ReadonlyArray<string>;
  };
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
    sound: SoundDocument;
    sprite: SpriteDocument;
    text: TextDocument;
    tileset: TilesetDocument;
    upgrade: UpgradeDocument;
  }
}
