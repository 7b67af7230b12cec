import { LayoutEngine } from 'cryptfall/plugins/hostel';

/** Every option at its most. */
export const LARGEST = { wings: 8, roomsPerWing: 12, halls: 4 };

/** A hostel as a level, as elements and as a WAD. */
export function hostelOf(game, seed, options = {}) {
  const level = game.generate({ generator: 'hostel', seed, options });
  const hostel = new LayoutEngine(game.content).elements(level.extensions.hostel);
  return { level, hostel, wad: game.export(level, 'wad') };
}
