// Made from the schema files in this folder. Edit those instead.

/** Stares, fires along its stare, then has to rest its eye. Times are seconds. */
export interface WatcherTuning {
  readonly driftTime: number;
  /** The hero's time to leave the lane. */
  readonly stareTime: number;
  readonly burnTime: number;
  /** Only now can it be hurt. */
  readonly wearyTime: number;
  /** Pixels. */
  readonly beamWidth: number;
  /** Shots in the ring that it sheds below half health. */
  readonly tears: number;
}
