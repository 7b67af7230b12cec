import { OPPOSITE, type Random, type Rect, type Side } from 'cryptfall/sdk';
import { common, type Span, sizeOf, wallSpan } from './layout.ts';
import type { GrowthOptions } from './schemas.gen.ts';

/** The places that are still open to a door. Doors that must stay in line hold the same slot. */
export class Slot {
  #span: Span;
  #mergedInto: Slot | undefined;

  constructor(span: Span) {
    this.#span = span;
  }

  get span(): Span {
    return this.#root().#span;
  }

  /** Gives up the places outside a span, unless none would be left. */
  narrow(to: Span): boolean {
    const root = this.#root();
    const left = common(root.#span, to);
    if (sizeOf(left) === 0) return false;
    root.#span = left;
    return true;
  }

  /** Ties two slots to one place within a lane, if they have one in common. */
  merge(other: Slot, lane: Span): boolean {
    if (!this.narrow(common(other.span, lane))) return false;
    if (other.#root() !== this.#root()) other.#root().#mergedInto = this.#root();
    return true;
  }

  /** Takes one of the places that are left. Later calls give the same one. */
  settle(random: Random): number {
    const root = this.#root();
    const { first, last } = root.#span;
    if (first === last) return first;
    const place = random.int(first, last);
    root.#span = { first: place, last: place };
    return place;
  }

  #root(): Slot {
    let slot: Slot = this;
    while (slot.#mergedInto) slot = slot.#mergedInto;
    return slot;
  }
}

/** One end of a link, while its place is being negotiated. */
export interface Claim {
  readonly side: Side;
  /** Where its corridor would turn least. */
  readonly best: Span;
  slot: Slot;
  yielded: boolean;
}

const only = (place: number): Span => ({ first: place, last: place });

const firstIn = (wall: Side, claims: readonly Claim[]): Claim | undefined =>
  claims.find(({ side }) => side === wall);

/** The end of a wall that meets another wall. */
const endToward = (corner: Side, { first, last }: Span): Span =>
  only(corner === 'north' || corner === 'west' ? first : last);

/** A room narrows the slots of its doors, each of which starts as the whole of its wall, to what it would like. */
export function propose(room: Rect, claims: readonly Claim[], options: GrowthOptions, random: Random): void {
  if (claims.length > 1) {
    if (random.chance(options.linedUpDoors)) lineUp(claims);
  } else if (claims.length === 1 && random.chance(options.centredDoors)) {
    const { first, last } = wallSpan(room, claims[0].side, options.corridorWidth);
    claims[0].slot.narrow(only((first + last) >> 1));
  }
}

/**
 * The doors of one wall all open on its entry line, and a door at the near end of a wall next to it joins them.
 * Of the walls that can gather every door so, the one that suits the corridors best is taken. Failing that,
 * doors in opposite walls share a row or column.
 */
function lineUp(claims: readonly Claim[]): void {
  let line: Side | undefined;
  let leastStrain = Infinity;
  for (const { side } of claims) {
    let strain = 0;
    for (const other of claims) {
      if (other.side === side) continue;
      if (other.side === OPPOSITE[side] || other !== firstIn(other.side, claims)) strain = Infinity;
      const { first: place } = endToward(side, other.slot.span);
      strain += Math.max(0, other.best.first - place, place - other.best.last);
    }
    if (strain < leastStrain) [line, leastStrain] = [side, strain];
  }
  for (const claim of claims) {
    if (line) {
      if (claim.side !== line) claim.slot.narrow(endToward(line, claim.slot.span));
    } else if (claim === firstIn(claim.side, claims)) {
      firstIn(OPPOSITE[claim.side], claims)?.slot.merge(claim.slot, claim.slot.span);
    }
  }
}
