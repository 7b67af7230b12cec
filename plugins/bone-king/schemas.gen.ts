// Made from the schema files in this folder. Edit those instead.

/** The Bone King's moves. Times are seconds, and distances pixels. */
export interface KingTuning {
  /** How long he takes to rise. */
  readonly wake: number;
  /** The pause between attacks. */
  readonly idle: number;
  /** His attacks, in turn. */
  readonly moves: ReadonlyArray<"slam" | "sweep" | "charge">;
  /** He walks toward a hero who is further than this. */
  readonly walkBeyond: number;
  /** A walk ends this near the hero. */
  readonly walkUntil: number;
  /** Whether blows glance off him except while he recovers or is stunned. */
  readonly guarded: boolean;
  /** Sword blows that he takes in one opening before his guard is back. */
  readonly blowsAnOpening: number;
  /** Of the ring at his feet while his guard is down. */
  readonly openColor?: string;
  /** Shown when a sword blow glances off him before he has been hurt. */
  readonly glanceHint?: string;
  /** Pointing east, with its grip in the middle of the frame. */
  readonly weapon?: string;
  readonly wakeEffect?: string;
  /** At each heavy step. */
  readonly stepEffect?: string;
  /** An overhead blow on a rectangle in front of him. */
  readonly slam: {
    /** How long he warns. */
    readonly windUp: number;
    /** How long the blow lasts. */
    readonly active: number;
    /** How long he is then open to blows. */
    readonly recover: number;
    /** Whether the warning is painted on the ground. */
    readonly shown: boolean;
    /** How far it throws the hero. */
    readonly push: number;
    /** As the warning starts. */
    readonly windUpEffect?: string;
    /** As the blow starts. */
    readonly effect?: string;
    /** Of the rectangle. */
    readonly length: number;
    /** Of the rectangle. */
    readonly width: number;
    /** Along the rectangle as he sticks fast. */
    readonly endEffect?: string;
  };
  /** A swing round him. */
  readonly sweep: {
    /** How long he warns. */
    readonly windUp: number;
    /** How long the blow lasts. */
    readonly active: number;
    /** How long he is then open to blows. */
    readonly recover: number;
    /** Whether the warning is painted on the ground. */
    readonly shown: boolean;
    /** How far it throws the hero. */
    readonly push: number;
    /** As the warning starts. */
    readonly windUpEffect?: string;
    /** As the blow starts. */
    readonly effect?: string;
    /** How far it reaches. */
    readonly radius: number;
    /** How much of the circle it covers. */
    readonly degrees: number;
  };
  /** A run along a lane until a wall stuns him. */
  readonly charge: {
    /** How long he warns. */
    readonly windUp: number;
    /** The longest that he runs. */
    readonly active: number;
    /** How long he is then open to blows. */
    readonly recover: number;
    /** Whether the warning is painted on the ground. */
    readonly shown: boolean;
    /** How far it throws the hero. */
    readonly push: number;
    /** As the warning starts. */
    readonly windUpEffect?: string;
    /** As the blow starts. */
    readonly effect?: string;
    /** Pixels a second. */
    readonly speed: number;
    /** As he hits the wall. */
    readonly endEffect?: string;
  };
  /** His second phase. */
  readonly rage: {
    /** The share of his hit points under which it starts. */
    readonly below: number;
    /** Frames. */
    readonly hitPause: number;
    /** How long he roars and cannot be hurt. */
    readonly roar: number;
    /** Multiplies his walking speed. */
    readonly speed: number;
    /** Taken off the pause between attacks. */
    readonly haste: number;
    /** His attacks from then on. */
    readonly moves: ReadonlyArray<"slam" | "sweep" | "charge">;
    /** His colour from then on. */
    readonly tint: string;
    /** As he roars. */
    readonly effect?: string;
    /** Played again and again from then on. */
    readonly aura?: string;
  };
  /** How he dies. */
  readonly death: {
    /** Frames. */
    readonly hitPause: number;
    /** How long he flashes and crumbles. */
    readonly dissolve: number;
    /** How long the fade then takes to peak. */
    readonly fade: number;
    /** How long the banner shows before the rewards. */
    readonly linger: number;
    /** Whether every enemy that is not a boss dies with him. */
    readonly fellsCourt: boolean;
    /** Shown at the peak of the fade. */
    readonly banner: string;
    /** Played again and again as he crumbles. */
    readonly crumbleEffect?: string;
    /** Once he has crumbled. */
    readonly fadeEffect?: string;
  };
}
