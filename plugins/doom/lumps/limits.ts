import { Refusal } from 'cryptfall/sdk';

/** Vanilla Doom keeps indices, coordinates and blockmap offsets in signed 16-bit numbers. */
const LARGEST = 0x7fff;

const LIMITS = {
  /** Doom II ends after MAP30. */
  maps: 30,
  'units across': LARGEST,
  'units from the origin': LARGEST - 8,
  vertexes: LARGEST,
  linedefs: LARGEST,
  sidedefs: LARGEST,
  sectors: LARGEST,
  segs: LARGEST,
  subsectors: LARGEST,
  'BLOCKMAP bytes': 2 * (LARGEST + 1),
};

/** Refuses an amount that vanilla Doom cannot hold. */
export function checkLimit(subject: string, limit: keyof typeof LIMITS, amount: number): void {
  if (amount <= LIMITS[limit]) return;
  throw new Refusal(
    `${subject} needs ${amount} ${limit}, past vanilla Doom's limit of ${LIMITS[limit]}. Make ${limit === 'maps' ? 'fewer' : 'it smaller'}, or use the udmf format, which has no such limit.`,
  );
}
