import type { RunView } from 'cryptfall/sdk';

const fresh = () => ({
  /** Each boon once, in the order gained. */
  held: [] as string[],
  /** Left in this room. */
  wards: 0,
  revivalsUsed: 0,
  /** Hits do nothing before this tick. */
  safeUntil: 0,
  /** Since the last heal from `leech`. */
  kills: 0,
  /** The enemies that this dash has burned, or null unless a burning dash is under way. */
  burned: null as number[] | null,
  dashEndsAt: 0,
});

export const slotOf = (run: RunView): ReturnType<typeof fresh> => run.slot(fresh);
