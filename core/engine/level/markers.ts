import type { RoomType } from './level.ts';

/** Markers that a body stands on or walks up to, so they must be on their room's floor. */
export const STANDING_MARKERS: ReadonlySet<string> = new Set([
  'player',
  'stairs',
  'key',
  'spawn',
  'boss',
  'chest',
  'shopkeeper',
]);

/** The marker that a room of each type cannot do without. */
export const NEEDED_MARKER: Readonly<Partial<Record<RoomType, string>>> = {
  start: 'player',
  boss: 'boss',
  exit: 'stairs',
  treasure: 'chest',
  shop: 'shopkeeper',
};

/** Markers that make sense in one type of room only. */
export const HOME_OF_MARKER: ReadonlyMap<string, RoomType> = new Map([
  ['player', 'start'],
  ['boss', 'boss'],
  ['stairs', 'exit'],
]);
