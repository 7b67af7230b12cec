import { clamp, type GridSize, Refusal } from 'cryptfall/sdk';
import { gapToBend } from './approaches.ts';
import type { GrowthOptions } from './schemas.gen.ts';

/** How many seeds go where. */
export interface Sowing {
  /** The part of the level that is grown. Symmetry mirrors it into the rest. */
  readonly field: GridSize;
  readonly copies: number;
  /** In the field. */
  readonly seeds: number;
  readonly fewest: number;
  readonly widestGap: number;
}

/** Start, boss, exit and one more. */
const FEWEST_ROOMS = 4;
const MOST_ROOMS = 100_000;
const LONGEST_SIDE = 4096;
/** Squares dropped at random jam at about this share of the ground. */
const PACKING = 0.52;
/** And at this share of the number that would fit in rows. */
const ROW_PACKING = 0.75;

export const mirrorsAcross = ({ symmetry }: GrowthOptions): boolean =>
  symmetry === 'horizontal' || symmetry === 'both';
export const mirrorsDown = ({ symmetry }: GrowthOptions): boolean =>
  symmetry === 'vertical' || symmetry === 'both';

function fieldOf(options: GrowthOptions): GridSize {
  const half = (side: number): number => ((side - options.gap.least) >> 1) + 1;
  const { width, height } = options;
  return {
    width: mirrorsAcross(options) ? half(width) : width,
    height: mirrorsDown(options) ? half(height) : height,
  };
}

/** How many seeds the field holds, if those that are not snug keep this gap. */
function capacity(options: GrowthOptions, widestGap: number): number {
  const { boss, roomSize, combatShare, gap: gaps } = options;
  const gap = gaps.snug * gaps.least + (1 - gaps.snug) * widestGap;
  const field = fieldOf(options);
  const [width, height] = [field.width - 2 + gap, field.height - 2 + gap];
  const [bossWidth, bossHeight] = [boss.width + gap, boss.height + gap];
  if (width < bossWidth || height < bossHeight) return 0;
  const fight = Math.max(roomSize.combat, roomSize.least) + gap;
  const quiet = roomSize.least + gap;
  const footprint = combatShare * fight * fight + (1 - combatShare) * quiet * quiet;
  const byArea = (PACKING * (width * height - bossWidth * bossHeight)) / footprint;
  // In a narrow field much of the area is in strips that no seed fits.
  const [fights, any] = [fight, quiet].map((side) => {
    const beside = Math.floor((width - bossWidth) / side) * Math.floor(height / side);
    const below = Math.floor(bossWidth / side) * Math.floor((height - bossHeight) / side);
    const under = Math.floor(width / side) * Math.floor((height - bossHeight) / side);
    return Math.floor(ROW_PACKING * Math.max(beside + below, under));
  });
  return 1 + Math.floor(Math.min(byArea, any, combatShare > 0 ? fights / combatShare : any));
}

/** Names the nearest size that holds the seeds. */
function sizeFor(options: GrowthOptions, seeds: number): string | undefined {
  const fits = (width: number, height: number): boolean =>
    capacity({ ...options, width, height }, options.gap.least) >= seeds;
  const { width, height } = options;
  for (let more = 1; more < LONGEST_SIDE; more++) {
    const [wider, taller] = [width, height].map((side) => Math.min(side + more, LONGEST_SIDE));
    if (fits(wider, height)) return `width=${wider}`;
    if (fits(width, taller)) return `height=${taller}`;
    if (fits(wider, taller)) return `width=${wider} and height=${taller}`;
  }
  return undefined;
}

function checkOrder(lowName: string, low: number, highName: string, high: number): void {
  if (low > high)
    throw new Refusal(`${lowName} (${low}) is above ${highName} (${high}). Set ${highName}=${low}.`);
}

/** Refuses options that cannot be met, before any work is done. */
export function planSowing(options: GrowthOptions): Sowing {
  const { width, height, gap, roomSize, symmetry } = options;
  let widestGap = gap.most ?? Math.max(gap.least, gapToBend(options.corridorWidth));
  checkOrder('gap.least', gap.least, 'gap.most', widestGap);
  checkOrder('roomSize.least', roomSize.least, 'roomSize.most', roomSize.most);
  checkOrder('roomSize.combat', roomSize.combat, 'roomSize.most', roomSize.most);
  const copies = (mirrorsAcross(options) ? 2 : 1) * (mirrorsDown(options) ? 2 : 1);
  const fewest = Math.max(2, FEWEST_ROOMS / copies);
  const most = capacity(options, gap.least);
  const byArea = Math.min(Math.floor((width * height) / options.tilesPerSeed), MOST_ROOMS);
  const asked = Math.ceil((options.seeds ?? byArea) / copies);
  const seeds = clamp(asked, fewest, options.seeds ? Infinity : most);
  if (seeds > most) {
    const level = `${width}x${height} tiles${copies > 1 ? ` with symmetry=${symmetry}` : ''}`;
    const remedies = [most >= fewest && `seeds=${most * copies}`, sizeFor(options, seeds)].filter(Boolean);
    throw new Refusal(`${seeds * copies} rooms do not fit in ${level}. Set ${remedies.join(', or ')}.`);
  }
  while (capacity(options, widestGap) < seeds) widestGap--;
  return { field: fieldOf(options), copies, seeds, fewest, widestGap };
}
