import { ON_LINE, Piece, SPENT } from './pieces.ts';

/** How many lines of a set are tried, spread evenly through it. */
const CANDIDATES = 12;
/** A partition costs 1 for each piece of imbalance. A cut costs this, and 1 more for each 16 pieces in the set. */
const CUT_COST = 16;
const DIAGONAL_COST = 1;
/** A partition that cuts nothing is taken at once if its imbalance is within this share of the set. */
const GOOD_ENOUGH = 0.5;
/** A larger set is judged by about this many of its pieces. */
const SAMPLE = 128;
const USELESS = -1;

/** The piece whose line best divides a set, or -1 if none divides it: the set is convex. */
export function choosePartition(pieces: Float64Array, start: number, end: number): number {
  const count = (end - start) / Piece.Size;
  const splitCost = CUT_COST + count / 16;
  const stride = Math.ceil(count / CANDIDATES) * Piece.Size;
  const goodEnough = count * GOOD_ENOUGH;
  const step = Math.ceil(count / SAMPLE);
  let best = -1;
  let lowest = Number.POSITIVE_INFINITY;
  for (let first = start; first < start + stride && best < 0; first += Piece.Size) {
    for (let at = first; at < end; at += stride) {
      if (pieces[at + Piece.Segs] === SPENT) continue;
      let cost = costOf(pieces, start, end, step, at, splitCost, lowest);
      if (cost === USELESS && step > 1) cost = costOf(pieces, start, end, 1, at, splitCost, lowest);
      if (cost === USELESS) pieces[at + Piece.Segs] = SPENT;
      else if (cost < lowest) {
        if (cost < splitCost && cost <= goodEnough + 2) return at;
        lowest = cost;
        best = at;
      }
    }
  }
  return best;
}

function costOf(
  pieces: Float64Array,
  start: number,
  end: number,
  step: number,
  at: number,
  splitCost: number,
  lowest: number,
): number {
  let nx = pieces[at + Piece.Y2] - pieces[at + Piece.Y1];
  let ny = pieces[at + Piece.X1] - pieces[at + Piece.X2];
  const length = Math.sqrt(nx * nx + ny * ny);
  nx /= length;
  ny /= length;
  const origin = pieces[at + Piece.X1] * nx + pieces[at + Piece.Y1] * ny;
  let cost = nx === 0 || ny === 0 ? 0 : DIAGONAL_COST;
  const near = ON_LINE;
  let right = 0;
  let left = 0;
  for (let i = start; i < end; i += step * Piece.Size) {
    const a = pieces[i + Piece.X1] * nx + pieces[i + Piece.Y1] * ny - origin;
    const b = pieces[i + Piece.X2] * nx + pieces[i + Piece.Y2] * ny - origin;
    if (a > near ? b >= -near : b > near && a >= -near) right++;
    else if (a < -near ? b <= near : b < -near && a <= near) left++;
    else if (a > near || a < -near) {
      cost += (pieces[i + Piece.Segs] === 2 ? 2 : 1) * step * splitCost;
      if (cost >= lowest) return cost;
      right++;
      left++;
    } else if (pieces[i + Piece.Segs] === 2) {
      right++;
      left++;
    } else if (
      (pieces[i + Piece.Y2] - pieces[i + Piece.Y1]) * nx >
      (pieces[i + Piece.X2] - pieces[i + Piece.X1]) * ny
    )
      right++;
    else left++;
  }
  return left === 0 ? USELESS : cost + step * Math.abs(right - left);
}
