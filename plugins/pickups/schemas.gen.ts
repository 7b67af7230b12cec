// Made from the schema files in this folder. Edit those instead.

import type { Entry } from 'cryptfall/sdk';

/** A chest. Each chest marker gets one of these, and so does a treasure room without a marker. */
export interface ChestDocument extends Entry {
  /** It plays `open` once opened. */
  readonly sprite: string;
  /** How often it is the one. */
  readonly weight: number;
  /** Pixels from which it can be opened. */
  readonly reach: number;
  /** What it may hold. Unless given, any reward for `chest`. */
  readonly rewards: ReadonlyArray<string>;
  /** As it opens. */
  readonly effect?: string;
}

/** A thing on the floor that the hero collects by touch. One that only heals waits until they are hurt. */
export interface PickupDocument extends Entry {
  readonly sprite: string;
  /** Hit points that it restores. */
  readonly heal: number;
  /** Gold that it gives. */
  readonly gold: number;
  /** Pixels at which it is touched. */
  readonly reach: number;
  /** Pixels from which it flies to the hero. If above zero, the hero's `magnet` stat adds to it. */
  readonly pull: number;
  /** Pixels a second. */
  readonly pullSpeed: number;
  /** Pixels that it may land from where it drops. */
  readonly scatter: number;
  /** A bigger drop than this is shared among this many pieces. */
  readonly mostPieces: number;
  /** As it is collected. */
  readonly effect?: string;
}

/** What a cleared room or a chest gives. A room gives every reward for its type; a chest gives one. */
export interface RewardDocument extends Entry {
  /** The type of room whose clearing earns it, or `chest`. */
  readonly for: "combat" | "boss" | "treasure" | "corridor" | "chest";
  /** For a room, how likely it is. Each point of the hero's `luck` stat adds as much again. */
  readonly chance: number;
  /** For a room, 3 means every third one of the run. */
  readonly every: number;
  /** For a chest, how often it is the one. */
  readonly weight: number;
  /** Gold that it drops. */
  readonly gold: number;
  /** A pickup that it drops. */
  readonly pickup?: string;
  /** As it appears. */
  readonly effect?: string;
}

type OwnChestDocument = ChestDocument;

type OwnPickupDocument = PickupDocument;

type OwnRewardDocument = RewardDocument;

declare module 'cryptfall/sdk' {
  interface ChestDocument extends OwnChestDocument {}
  interface PickupDocument extends OwnPickupDocument {}
  interface RewardDocument extends OwnRewardDocument {}
  interface Kinds {
    chest: ChestDocument;
    pickup: PickupDocument;
    reward: RewardDocument;
  }
}
