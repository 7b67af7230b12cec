import type { DoomMap } from '../map/doom-map.ts';

/** A bit for each pair of sectors, set where no chain of openings joins them, so that neither sees the other. */
export function buildReject({ linedefs, sidedefs, sectors }: DoomMap): Uint8Array {
  const count = sectors.length;
  const leaders = new Int32Array(count).map((_, sector) => sector);
  const leaderOf = (sector: number): number => {
    let at = sector;
    while (leaders[at] !== at) at = leaders[at] = leaders[leaders[at]];
    return at;
  };
  let islands = count;
  for (const { front, back } of linedefs) {
    if (back < 0) continue;
    const a = leaderOf(sidedefs[front].sector);
    const b = leaderOf(sidedefs[back].sector);
    if (a !== b) islands--;
    leaders[a] = b;
  }
  const table = new Uint8Array(Math.ceil((count * count) / 8));
  if (islands === 1) return table;
  const island = leaders.map((_, sector) => leaderOf(sector));
  for (let a = 0, bit = 0; a < count; a++) {
    for (let b = 0; b < count; b++, bit++) if (island[a] !== island[b]) table[bit >> 3] |= 1 << (bit & 7);
  }
  return table;
}
