// Made from the schema files in this folder. Edit those instead.

import type { Entry } from 'cryptfall/sdk';

/** The waves of enemies that one room holds. Give it a grade, and it joins that grade's pool. */
export interface EncounterDocument extends Entry {
  /** The pool that it is drawn from. The first four fill combat rooms, `guard` corridors and vaults, and `boss` the boss room. Without a grade it runs only when asked for. */
  readonly grade?: "easy" | "medium" | "hard" | "deadly" | "guard" | "boss";
  /** How often it is drawn from its pool. */
  readonly weight: number;
  /** The first floor that has it. */
  readonly from: number;
  /** The last floor that has it. */
  readonly to?: number;
  /** Keeps it to the floors of these documents, where such encounters replace the others of their grade. */
  readonly floors?: ReadonlyArray<string>;
  /** The room is cleared when every wave has come and no enemy is left. */
  readonly waves: ReadonlyArray<{
    /** When it comes: `at-once`, `previous-dead`, `{ seconds: 5 }` after sealing, or `{ fewerThan: 3 }` enemies left once the previous wave is in. Given both numbers, it comes at whichever is first. */
    readonly trigger: "at-once" | "previous-dead" | {
      /** Since the room was sealed. */
      readonly seconds?: number;
      /** Enemies left in the room. */
      readonly fewerThan?: number;
    };
    /** The spawn points that it prefers. Unless given, the first wave has 0, the second 1, and so on. */
    readonly group?: number;
    /** Who comes. A wave brings at most 2,000. */
    readonly enemies: ReadonlyArray<{
      readonly enemy: string;
      /** Before the floor's `enemyCount` multiplies it. Guards and bosses are not multiplied. */
      readonly count: number;
    }>;
  }>;
}

export interface FloorEncounters {
  /** The boss of these floors. Unless given it is drawn from the `boss` pool. */
  readonly boss?: string;
  /** Which encounters the rooms get. */
  readonly encounters: {
    /** The grade of the combat room nearest the start. */
    readonly first: "easy" | "medium" | "hard" | "deadly";
    /** The grade of the one, among the rest, that is nearest the boss. */
    readonly last: "easy" | "medium" | "hard" | "deadly";
    /** The grade of the others. */
    readonly others: "easy" | "medium" | "hard" | "deadly";
    /** From each of these floors on, every combat room moves up a grade. */
    readonly harderFrom: ReadonlyArray<number>;
    /** Deeper down, a `previous-dead` wave does not wait for the last few enemies. */
    readonly overlap: {
      /** The first floor where this holds. */
      readonly from: number;
      /** It comes with this many left. */
      readonly enemiesLeft: number;
    };
    /** The chance that a room of each type holds a `guard` encounter. Guards seal no doors. */
    readonly guards: {
      readonly corridor: number;
      readonly treasure: number;
    };
    /** Each of these takes over its grade's pool, which then holds only those listed. */
    readonly only: ReadonlyArray<string>;
    /** Used instead of `encounters:standard`. */
    readonly pacing?: string;
  };
}

/** How the enemies of a wave arrive. Times are seconds, and distances pixels. */
export interface PacingDocument extends Entry {
  /** How long the warning circle shows. */
  readonly warning: number;
  /** How long the enemy then takes to appear. */
  readonly fadeIn: number;
  /** How long it then stands idle. */
  readonly grace: number;
  /** The range of time between one spawn and the next. */
  readonly gap: {
    readonly least: number;
    readonly most: number;
  };
  /** Spawn points nearer the hero than this are passed over. */
  readonly awayFromHero: number;
  /** A hero this near a warning circle as it ends moves the spawn aside. */
  readonly neverWithin: number;
  /** Further enemies wait while the room holds this many. */
  readonly mostAtOnce: number;
  /** The warning circle. */
  readonly circle: {
    readonly radius: number;
    readonly fill: string;
    readonly outline: string;
  };
  /** As a circle appears. */
  readonly warnEffect?: string;
  /** As an enemy starts to fade in. */
  readonly spawnEffect?: string;
}

type OwnEncounterDocument = EncounterDocument;

type OwnPacingDocument = PacingDocument;

declare module 'cryptfall/sdk' {
  interface FloorDocument extends FloorEncounters {}
  interface EncounterDocument extends OwnEncounterDocument {}
  interface PacingDocument extends OwnPacingDocument {}
  interface Kinds {
    encounter: EncounterDocument;
    pacing: PacingDocument;
  }
}
