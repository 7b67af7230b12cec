// Made from the schema files in this folder. Edit those instead.

/** How the sword handles. The numbers that boons can change are the hero's `stats`. */
export interface SwordsmanTuning {
  /** Seconds from one swing to the next at an `attackRate` of 1. */
  readonly swingTime: number;
  /** Seconds at the start of a swing during which it cuts. */
  readonly cutTime: number;
  /** Degrees that a swing covers. */
  readonly spread: number;
  /** Multiplies walking speed during a swing. */
  readonly swingPace: number;
  readonly swingEffect?: string;
  readonly dashEffect?: string;
  /** When a blow meets a guard. */
  readonly glanceEffect?: string;
}
