// Made from the schema files in this folder. Edit those instead.

import type { Entry } from 'cryptfall/sdk';

/** How boons are offered, and the numbers behind the bundled powers. `boons:standard` is the one in force. */
export interface BoonRulesDocument extends Entry {
  /** How many boons a choice shows. */
  readonly choices: number;
  /** Each point of the hero's `luck` stat adds `luck` to a rarity's `weight`. */
  readonly rarities: {
    readonly common: {
      readonly weight: number;
      readonly luck: number;
      readonly color: string;
    };
    readonly rare: {
      readonly weight: number;
      readonly luck: number;
      readonly color: string;
    };
    readonly epic: {
      readonly weight: number;
      readonly luck: number;
      readonly color: string;
    };
  };
  /** What a critical hit multiplies damage by. */
  readonly critical: number;
  /** `lastStand` counts at this many hit points or fewer. */
  readonly lastStandHp: number;
  /** Pixels that `thorns` reaches. */
  readonly thornsRadius: number;
  /** Pixels that `dashDamage` reaches from the dashing hero. */
  readonly emberRadius: number;
  /** Kills between heals from `leech`. */
  readonly leechKills: number;
  /** What each of the `shards` does. */
  readonly shardDamage: number;
  /** The share of full health that `swordWave` needs. */
  readonly waveShare: number;
  /** Seconds unharmed after a revival. */
  readonly secondWindTime: number;
  /** Seconds unharmed after a ward breaks. */
  readonly wardTime: number;
}

/** A power that lasts for the run. `stats` needs no code. For anything else, tap a hook and ask `run.stat('my-mod:my-boon')`, which is how many of it the hero holds. */
export interface BoonDocument extends Entry {
  readonly name: string;
  /** What it does, in a line. */
  readonly text: string;
  /** Its icon, about 9 pixels square. */
  readonly sprite?: string;
  /** How often it is offered and what it costs. */
  readonly rarity: "common" | "rare" | "epic";
  /** A choice spreads over as many categories as it can. */
  readonly category: "offence" | "defence" | "movement" | "luck";
  /** How many of it the hero may hold. Zero withdraws it. */
  readonly most: number;
  /** Hit points restored on taking it. */
  readonly heal: number;
  /** Boosts, by the name of the hero's stat. A stat that the hero lacks starts at zero. */
  readonly stats: {
    readonly [name: string]: {
      readonly add?: number;
      readonly multiply?: number;
    };
  };
}

export interface RewardBoon {
  /** Whether it offers a choice of boons. */
  readonly boon: boolean;
}

type OwnBoonRulesDocument = BoonRulesDocument;

type OwnBoonDocument = BoonDocument;

declare module 'cryptfall/sdk' {
  interface RewardDocument extends RewardBoon {}
  interface BoonRulesDocument extends OwnBoonRulesDocument {}
  interface BoonDocument extends OwnBoonDocument {}
  interface Kinds {
    "boon-rules": BoonRulesDocument;
    boon: BoonDocument;
  }
}
