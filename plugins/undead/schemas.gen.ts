// Made from the schema files in this folder. Edit those instead.

/** Keeps its distance and shoots. Distances are pixels, times seconds. */
export interface HaunterTuning {
  /** It drifts closer until this near. */
  readonly keepAway: number;
  /** It backs off when the hero is nearer than this. */
  readonly retreatRange: number;
  /** Pixels a second on floor 1. */
  readonly retreatSpeed: number;
  /** It takes aim within this. */
  readonly range: number;
  readonly aimTime: number;
  /** From a shot until it can aim again. */
  readonly cooldown: number;
  readonly shot: string;
  /** How many it fires at once. */
  readonly shots: number;
  /** Degrees between them. */
  readonly fan: number;
  readonly aimEffect?: string;
}

/** Patrols until it notices the hero, chases at its `speed`, and lunges. Distances are pixels, times seconds. */
export interface LungerTuning {
  /** Pixels a second on floor 1. */
  readonly patrolSpeed: number;
  /** The longest leg of a patrol. */
  readonly patrolRange: number;
  /** How long it keeps to one leg. */
  readonly patrolTime: number;
  /** It gives chase within this, or when hurt. */
  readonly noticeRange: number;
  /** It winds up within this. */
  readonly attackRange: number;
  readonly windUpTime: number;
  readonly lungeLength: number;
  readonly lungeTime: number;
  /** How far round its body a lunge hurts. */
  readonly hitRadius: number;
  /** How far a lunge throws the hero. */
  readonly push: number;
  readonly restTime: number;
  readonly noticeEffect?: string;
  readonly windUpEffect?: string;
  readonly lungeEffect?: string;
}
