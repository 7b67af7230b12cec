import type { Room } from '../level/level.ts';
import type { Actor } from './ai.ts';
import type { ChoiceOption, Prop } from './state.ts';

export type NoDetails = Readonly<Record<never, never>>;

export interface Hit {
  readonly amount: number;
  readonly target: Actor;
  /** Undefined for a shot, and for damage that has no dealer. */
  readonly source: Actor | undefined;
  readonly cause: string;
}

/** The events of a run, and what each tells. A plugin adds its own by declaration merging. */
export interface RunEvents {
  /** A new run has its first level, and nothing else has happened. Not called for a resumed run. */
  runStarted: NoDetails;
  /** A floor is ready, and the hero is about to enter its start room. */
  floorStarted: { readonly floor: number };
  /** The hero is in a room. Enemies and shots of the last one are gone; props stay where they lie. */
  roomEntered: { readonly room: Room; readonly index: number; readonly first: boolean };
  /** The hero is about to leave a room, by a door or by the stairs. */
  roomLeft: { readonly room: Room; readonly index: number };
  /** Once each tick of play, after actors and shots have moved. */
  tick: NoDetails;
  /** The doors of the room have been shut. */
  roomSealed: { readonly room: Room; readonly index: number };
  /** An enemy has come into the room. */
  enemySpawned: { readonly enemy: Actor };
  /** Damage has been taken. */
  hurt: Hit;
  /** A blow met a guard and did nothing. */
  glanced: Hit;
  /** Its hit points have run out. */
  enemyKilled: { readonly enemy: Actor; readonly cause: string };
  /** The room's fight is won, and its doors are open. */
  roomCleared: { readonly room: Room; readonly index: number };
  /** On each tick that the hero touches a prop that has no prompt. */
  propTouched: { readonly prop: Prop };
  /** The use key was pressed beside a prop that has a prompt. */
  propUsed: { readonly prop: Prop };
  /** The player picked an option of a choice that `plugin` offered. */
  choiceMade: { readonly plugin: string; readonly option: ChoiceOption };
  /** On each tick that the hero stands on shut stairs. */
  stairsBlocked: NoDetails;
  /** The hero has reached open stairs. */
  floorCleared: { readonly floor: number };
  /** The hero has died. */
  runEnded: { readonly cause: string };
}

/** Hooks whose taps may each return a new `amount`. A plugin adds its own by declaration merging. */
export interface RunWaterfalls {
  /** Damage is about to be taken. Zero or less cancels it. */
  damage: Hit;
}

export type EventOf<K extends keyof RunEvents> = RunEvents[K];

export const RUN_EVENTS: readonly string[] = [
  'runStarted',
  'floorStarted',
  'roomEntered',
  'roomLeft',
  'tick',
  'roomSealed',
  'enemySpawned',
  'hurt',
  'glanced',
  'enemyKilled',
  'roomCleared',
  'propTouched',
  'propUsed',
  'choiceMade',
  'stairsBlocked',
  'floorCleared',
  'runEnded',
];

export const RUN_WATERFALLS: readonly string[] = ['damage'];
