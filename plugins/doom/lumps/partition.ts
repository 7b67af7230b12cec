import { ON_LINE, PIECE, SEGS, SPENT, X1, X2, Y1, Y2 } from './pieces.ts';

export const T = { CANDIDATES: 24, SPLIT: 16, PER: 16, DIAG: 1, ENOUGH: 0.5 };
const USELESS = -1;

/** The piece whose line best divides a set, or -1 if none divides it: the set is convex. */
export function choosePartition(pieces: Float64Array, start: number, end: number): number {
  const count = (end - start) / PIECE;
  const splitCost = T.SPLIT + count / T.PER;
  const stride = Math.ceil(count / T.CANDIDATES) * PIECE;
  const goodEnough = count * T.ENOUGH;
  let best = -1;
  let lowest = Number.POSITIVE_INFINITY;
  for (let first = start; first < start + stride && best < 0; first += PIECE) {
    for (let at = first; at < end; at += stride) {
      if (pieces[at + SEGS] === SPENT) continue;
      const cost = costOf(pieces, start, end, at, splitCost, lowest);
      if (cost === USELESS) pieces[at + SEGS] = SPENT;
      else if (cost < lowest) {
        if (cost < splitCost && cost <= goodEnough + 2) return at;
        lowest = cost;
        best = at;
      }
    }
  }
  return best;
}

function costOf(pieces: Float64Array, start: number, end: number, at: number, splitCost: number, lowest: number): number {
  let nx = pieces[at + Y2] - pieces[at + Y1];
  let ny = pieces[at + X1] - pieces[at + X2];
  const length = Math.sqrt(nx * nx + ny * ny);
  nx /= length;
  ny /= length;
  const origin = pieces[at + X1] * nx + pieces[at + Y1] * ny;
  let cost = nx === 0 || ny === 0 ? 0 : T.DIAG;
  let right = 0;
  let left = 0;
  for (let i = start; i < end; i += PIECE) {
    const a = pieces[i + X1] * nx + pieces[i + Y1] * ny - origin;
    const b = pieces[i + X2] * nx + pieces[i + Y2] * ny - origin;
    if (a > ON_LINE ? b >= -ON_LINE : b > ON_LINE && a >= -ON_LINE) right++;
    else if (a < -ON_LINE ? b <= ON_LINE : b < -ON_LINE && a <= ON_LINE) left++;
    else if (a > ON_LINE || a < -ON_LINE) {
      cost += pieces[i + SEGS] === 2 ? 2 * splitCost : splitCost;
      if (cost >= lowest) return cost;
      right++;
      left++;
    } else if (pieces[i + SEGS] === 2) {
      right++;
      left++;
    } else if ((pieces[i + Y2] - pieces[i + Y1]) * nx > (pieces[i + X2] - pieces[i + X1]) * ny) right++;
    else left++;
  }
  return left === 0 ? USELESS : cost + Math.abs(right - left);
}
