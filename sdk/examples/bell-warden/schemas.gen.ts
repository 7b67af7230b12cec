// Made from the schema files in this folder. Edit those instead.

/** Tolls rings of shots, then hunts the hero and drops. Distances are pixels, times seconds. */
export interface BellTuning {
  /** Rings before each hunt. One more once enraged. */
  readonly tolls: number;
  /** The swing before each ring. */
  readonly tollTime: number;
  readonly shot: string;
  /** Shots in a whole ring. */
  readonly ring: number;
  /** How many of them are left out near the hero. */
  readonly gap: number;
  /** It drops after this long even if it has not caught up. */
  readonly huntTime: number;
  /** The warning before the drop. */
  readonly riseTime: number;
  readonly dropRadius: number;
  /** Only now can it be hurt. */
  readonly crackedTime: number;
  /** A share of its hit points. */
  readonly enrageBelow: number;
  /** What it calls up as it is enraged. */
  readonly mourner: string;
  readonly mourners: number;
  readonly dyingTime: number;
}
