// Made from the schema files in this folder. Edit those instead.

/** Creeps close, crouches, and leaps. Distances are pixels, times seconds. */
export interface LeaperTuning {
  /** How far it leaps. */
  readonly range: number;
  /** The hero's time to step aside. */
  readonly crouchTime: number;
  readonly leapTime: number;
  readonly restTime: number;
}
