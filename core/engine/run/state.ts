import type { Point } from '../maths/geometry.ts';
import type { RandomState } from '../maths/random.ts';
import type { Shape } from '../maths/shapes.ts';

/** What a run starts from. With the loaded plugins and the inputs, it decides everything that follows. */
export interface RunSetup {
  readonly seed: string;
  /** Used on every floor instead of the floor document's. */
  readonly generator?: string;
  readonly options?: Readonly<Record<string, unknown>>;
  /** The level bought of each upgrade, by id. */
  readonly upgrades?: Readonly<Record<string, number>>;
  /** The floor to start on. */
  readonly floor?: number;
}

/** `leaving` and `arriving` are the two halves of a door's fade; `cleared` waits at the stairs. */
export type Phase = 'playing' | 'leaving' | 'arriving' | 'choosing' | 'cleared' | 'dead';

/** Ground that is about to be dangerous. The bot reads all of these; the player sees the `shown` ones. */
export interface Danger {
  readonly shape: Shape;
  /** Ticks of the run: when it was announced, when it starts to hurt, and when it is over. */
  readonly since: number;
  readonly from: number;
  readonly until: number;
  readonly shown: boolean;
}

/** How an actor is drawn, beyond its sprite. */
export interface Look {
  /** Played instead of the one named after the state. */
  readonly animation?: string;
  readonly tint?: string;
  readonly opacity?: number;
  /** Blinks white. */
  readonly flashing?: boolean;
  /** From 0, whole, to 1, gone. */
  readonly dissolve?: number;
}

/** The hero or an enemy. (x, y) is the centre of its feet in game pixels. Durations are ticks. */
export interface ActorState {
  readonly id: number;
  /** The id of its `hero` or `enemy` document. */
  readonly type: string;
  x: number;
  y: number;
  pushX: number;
  pushY: number;
  facing: number;
  hp: number;
  maxHp: number;
  state: string;
  stateTicks: number;
  memory: Record<string, unknown>;
  /** Whether it walked during the last tick. */
  moving: boolean;
  look: Look;
  age: number;
  /** It fades in until `age` reaches `solidAt`, and its AI starts at `awakeAt`. */
  readonly solidAt: number;
  readonly awakeAt: number;
  /** Left of the white flash from a hit. */
  flash: number;
  invulnerable: number;
  /** Left of the hero's invulnerability after a hit, during which they blink. */
  mercy: number;
  guarded: boolean;
  danger: Danger | null;
  /** The actors that it has struck since its state began. */
  struck: number[];
}

export interface ShotState {
  readonly type: string;
  /** The id of the document of whoever fired it. */
  readonly owner: string;
  readonly friendly: boolean;
  readonly damage: number;
  readonly angle: number;
  /** Pixels a tick. */
  readonly vx: number;
  readonly vy: number;
  x: number;
  y: number;
  age: number;
}

/** A thing that lies in a room and stays there: a pickup, a chest, a shop's ware. It blocks nothing. */
export interface PropOptions extends Point {
  /** What it is to the plugin that placed it, such as `chest`. */
  readonly type: string;
  readonly sprite: string;
  /** `idle` unless given. */
  readonly animation?: string;
  /** Floats up and down on a sine. */
  readonly bob?: boolean;
  readonly tint?: string;
  /** The hero must come this near to touch or use it. 6 pixels unless given. */
  readonly reach?: number;
  /** With a prompt it is used by a key press, and the prompt shows when near. Otherwise it is touched. */
  readonly prompt?: string;
  /** Shown beneath it, in gold. */
  readonly price?: number;
  /** What the bot gains by going to it; it passes by a `heal` while unhurt, and whatever has no lure. */
  readonly lure?: 'heal' | 'gain';
  /** Plain data of the plugin's own. */
  readonly data?: Readonly<Record<string, string | number | boolean>>;
}

export interface Prop extends PropOptions {
  readonly id: number;
  readonly plugin: string;
  readonly area: number;
  /** The tick at which it was placed or last changed. */
  readonly since: number;
}

export interface ChoiceOption {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly sprite?: string;
  /** A word for its class, such as a rarity, and the colour that goes with it. */
  readonly tag?: string;
  readonly color?: string;
}

export interface Choice {
  readonly plugin: string;
  readonly title: string;
  readonly options: readonly ChoiceOption[];
}

export interface Banner {
  readonly text: string;
  readonly color: string;
  /** A hint is small and out of the way. */
  readonly style: 'title' | 'hint';
  readonly since: number;
  readonly until: number;
}

export interface Figures {
  ticks: number;
  kills: number;
  damageTaken: number;
  roomsExplored: number;
}

export interface Boost {
  add: number;
  multiply: number;
}

/** Everything about a run that changes, as plain data. With the level, it is a save. */
export interface RunState {
  /** Ticks of play. It stands still in a hit pause, a fade or a choice. */
  tick: number;
  floor: number;
  phase: Phase;
  phaseTicks: number;
  /** Ticks of hit pause left. */
  pause: number;
  /** The buttons that were down on the last tick, and those pressed since the hero last acted. */
  held: number;
  pressed: number;
  /** The hero's number in `Level.areas`. */
  area: number;
  /** While `leaving`: the door that the hero stepped into, as an index of the layout's doorways. */
  doorway: number;
  hero: ActorState;
  enemies: ActorState[];
  shots: ShotState[];
  /** Of the whole floor. */
  props: Prop[];
  /** By room index. */
  discovered: boolean[];
  cleared: boolean[];
  sealed: boolean;
  /** The tick at which the doors last shut or opened. */
  doorsMovedAt: number;
  stairsOpen: boolean;
  /** The locked and secret doorways that have given way. */
  opened: number[];
  keys: string[];
  gold: number;
  boosts: Record<string, Boost>;
  /** The first is open; the rest wait. */
  choices: Choice[];
  banner: Banner | null;
  figures: Figures;
  floorFigures: Figures;
  /** Damage taken, by what dealt it. */
  damageBy: Record<string, number>;
  nextId: number;
  /** By `plugin/purpose`. */
  streams: Record<string, RandomState>;
  /** By plugin. */
  slots: Record<string, unknown>;
  /** The keys of the parts that failed and are switched off. */
  broken: string[];
}

/** An effect to play. Cues are output only: a run never reads them, and they are not saved or hashed. */
export interface Cue extends Point {
  readonly effect: string;
  readonly angle: number;
}

export const noFigures = (): Figures => ({ ticks: 0, kills: 0, damageTaken: 0, roomsExplored: 0 });

/** A run before its first floor has begun. */
export function newRunState(hero: ActorState): RunState {
  return {
    tick: 0,
    floor: 0,
    phase: 'arriving',
    phaseTicks: 0,
    pause: 0,
    held: 0,
    pressed: 0,
    area: 1,
    doorway: 0,
    hero,
    enemies: [],
    shots: [],
    props: [],
    discovered: [],
    cleared: [],
    sealed: false,
    doorsMovedAt: -1000,
    stairsOpen: true,
    opened: [],
    keys: [],
    gold: 0,
    boosts: {},
    choices: [],
    banner: null,
    figures: noFigures(),
    floorFigures: noFigures(),
    damageBy: {},
    nextId: hero.id + 1,
    streams: {},
    slots: {},
    broken: [],
  };
}
