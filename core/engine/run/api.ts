import type { FloorPlan } from '../level/floors.ts';
import type { Door, Level, Link, Marker, Room, Tile } from '../level/level.ts';
import type { Point } from '../maths/geometry.ts';
import type { Random } from '../maths/random.ts';
import type { Actor } from './ai.ts';
import type { EventOf, RunEvents, RunWaterfalls } from './events.ts';
import type { Button, Controls } from './input.ts';
import type { Banner, Choice, Figures, Phase, Prop, PropOptions, ShotState } from './state.ts';

/** A level without its arrays, which could be written to. Positions are in tiles. */
export interface LevelView extends Omit<Level, 'tiles' | 'areas'> {
  tileAt(x: number, y: number): Tile;
  areaAt(x: number, y: number): number;
}

/** `closed` is shut by a seal; a `hidden` door is a secret one that has not been found. */
export type DoorState = 'open' | 'closed' | 'locked' | 'hidden';

export interface DoorView extends Door {
  readonly state: DoorState;
}

/** A run, to read. Widgets get this. Positions are in game pixels unless they belong to the level. */
export interface RunView {
  readonly seed: string;
  readonly tick: number;
  readonly phase: Phase;
  /** Seconds since the phase began. */
  readonly phaseTime: number;
  readonly floor: FloorPlan;
  readonly level: LevelView;
  /** Undefined, with an index of -1, while the hero is in a corridor between rooms. */
  readonly room: Room | undefined;
  readonly roomIndex: number;
  readonly doors: readonly DoorView[];
  readonly sealed: boolean;
  readonly stairsOpen: boolean;
  readonly hero: Actor;
  /** Those still dying are included, with no hit points. */
  readonly enemies: readonly Actor[];
  readonly shots: readonly Readonly<ShotState>[];
  /** In this room. */
  readonly props: readonly Prop[];
  /** The prop that the use key would act on. */
  readonly usable: Prop | undefined;
  readonly gold: number;
  readonly keys: readonly string[];
  readonly choice: Choice | undefined;
  readonly banner: Banner | undefined;
  readonly figures: Readonly<Figures>;
  readonly floorFigures: Readonly<Figures>;
  isDiscovered(room: number): boolean;
  isCleared(room: number): boolean;
  /** Whether the link has a secret door that has not been found. */
  isHidden(link: Link): boolean;
  /** One of the hero's stats with its boosts: (base + adds) x multipliers. A stat that they lack has base 0. */
  stat(name: string): number;
  /** The markers of a type in this room, with x and y moved to the centre of their tile in game pixels. */
  markers(type: string): readonly Marker[];
  /** Whether a body could stand there, in this room. */
  isFree(point: Point): boolean;
  canSee(from: Point, to: Point): boolean;
  /** The centre of the nearest floor tile of this room that `accept` allows, or else simply the nearest. */
  nearestFree(point: Point, accept?: (centre: Point) => boolean): Point;
  /** The middle of this room's bounds. */
  readonly centre: Point;
  /** This plugin's one object of plain data in the run. Each field that is undefined is taken from `fresh()`. A widget gets a copy. */
  slot<T extends object>(fresh: () => T): T;
}

export interface SpawnOptions {
  /** Seconds during which it fades in and cannot be hit. */
  readonly fadeIn?: number;
  /** Seconds after that before its AI starts. */
  readonly grace?: number;
}

export interface Blow {
  /** Where it comes from, for knockback. */
  readonly from?: Point;
  /** Pixels that it pushes the target. */
  readonly push?: number;
  /** A word for what did it, such as `slam`; hooks and reports see it. */
  readonly cause?: string;
  readonly source?: Actor;
}

/** A run, to read and to act on. Hooks and AIs get this. Ids may leave out the calling plugin's own prefix. */
export interface Run extends RunView {
  readonly controls: Controls;
  /** Whether the button went down since the hero last acted. A press during a hit pause is kept. */
  pressed(button: Button): boolean;
  /** A stream of this plugin's own, which no other plugin or purpose disturbs. */
  random(purpose: string): Random;
  spawn(enemy: string, at: Point, options?: SpawnOptions): Actor;
  /** A shot that hurts enemies if `friendly`, or else the hero. */
  shoot(shot: string, from: Point, angle: number, damage: number, friendly: boolean): void;
  /** Passes through the `damage` waterfall. Returns what was taken. */
  damage(target: Actor, amount: number, blow?: Blow): number;
  /** Returns what was restored. */
  heal(target: Actor, amount: number): number;
  /** Raising `maxHp` heals by as much. */
  boost(stat: string, by: { readonly add?: number; readonly multiply?: number }): void;
  /** A negative amount spends. False, and nothing changes, if the hero has too little. */
  addGold(amount: number): boolean;
  /** Places a prop in this room. */
  addProp(prop: PropOptions): Prop;
  /** These three work on the plugin's own props only. */
  moveProp(prop: Prop, to: Point): Prop;
  changeProp(prop: Prop, changes: Partial<PropOptions>): Prop;
  removeProp(prop: Prop): void;
  /** Shuts every door of this room. */
  seal(): void;
  /** Opens the doors, removes shots, and marks the room cleared for good. */
  clearRoom(): void;
  setStairsOpen(open: boolean): void;
  /** Freezes play until the player picks. The answer comes to `choiceMade`. */
  offer(choice: Omit<Choice, 'plugin'>): void;
  announce(text: string, options?: { color?: string; seconds?: number; style?: Banner['style'] }): void;
  effect(effect: string, at: Point, angle?: number): void;
  /** Holds the game still. Pauses do not add up: the longest wins. */
  hitPause(frames: number): void;
  /** These two call a hook that a plugin declared. The engine's own hooks are the engine's to call. */
  emit<K extends keyof RunEvents>(hook: K, event: EventOf<K>): void;
  refine<K extends keyof RunWaterfalls>(hook: K, event: RunWaterfalls[K]): number;
}
