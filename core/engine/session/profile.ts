import type { UpgradeDocument } from '../kinds/schemas.gen.ts';

/** What a player keeps from run to run. */
export interface Profile {
  readonly gold: number;
  /** The level bought of each upgrade, by id. Those of a removed mod stay, for its return. */
  readonly upgrades: Readonly<Record<string, number>>;
}

/** Storage applies a change to whatever profile it holds by then, so two tabs never undo each other. */
export type ProfileChange =
  | { readonly type: 'earn'; readonly gold: number }
  | { readonly type: 'buy'; readonly upgrade: string; readonly level: number; readonly price: number };

export const NEW_PROFILE: Profile = Object.freeze({ gold: 0, upgrades: Object.freeze({}) });

export const levelOf = (profile: Profile, upgrade: string): number => profile.upgrades[upgrade] ?? 0;

/** Undefined once every level is bought. */
export const priceOf = (profile: Profile, upgrade: UpgradeDocument): number | undefined =>
  upgrade.costs[levelOf(profile, upgrade.id)];

/** A purchase that the gold no longer covers, or of a level already owned, changes nothing. */
export function changeProfile(profile: Profile, change: ProfileChange): Profile {
  if (change.type === 'earn') return { ...profile, gold: profile.gold + change.gold };
  const { upgrade, level, price } = change;
  if (price > profile.gold || level !== levelOf(profile, upgrade) + 1) return profile;
  return { gold: profile.gold - price, upgrades: { ...profile.upgrades, [upgrade]: level } };
}

const isAmount = (value: unknown): boolean => Number.isFinite(value) && Number(value) >= 0;

export function isProfile(value: unknown): value is Profile {
  const { gold, upgrades } = Object(value);
  const isTable = typeof upgrades === 'object' && upgrades !== null;
  return isAmount(gold) && isTable && Object.values(upgrades).every(isAmount);
}
