import { ON_LINE, Piece, SPENT } from './pieces.ts';

export const T = { CANDIDATES: 24, SPLIT: 16, PER: 16, DIAG: 1, ENOUGH: 0.5 };
const USELESS = -1;

/** The piece whose line best divides a set, or -1 if none divides it: the set is convex. */
export function choosePartition(pieces: Float64Array, start: number, end: number): number {
  const count = (end - start) / Piece.Size;
  const splitCost = T.SPLIT + count / T.PER;
  const stride = Math.ceil(count / T.CANDIDATES) * Piece.Size;
  const goodEnough = count * T.ENOUGH;
  let best = -1;
  let lowest = Number.POSITIVE_INFINITY;
  for (let first = start; first < start + stride && best < 0; first += Piece.Size) {
    for (let at = first; at < end; at += stride) {
      if (pieces[at + Piece.Segs] === SPENT) continue;
      const cost = costOf(pieces, start, end, at, splitCost, lowest);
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
  let cost = nx === 0 || ny === 0 ? 0 : T.DIAG;
  const near = ON_LINE;
  let right = 0;
  let left = 0;
  for (let i = start; i < end; i += Piece.Size) {
    const a = pieces[i + Piece.X1] * nx + pieces[i + Piece.Y1] * ny - origin;
    const b = pieces[i + Piece.X2] * nx + pieces[i + Piece.Y2] * ny - origin;
    if (a > near ? b >= -near : b > near && a >= -near) right++;
    else if (a < -near ? b <= near : b < -near && a <= near) left++;
    else if (a > near || a < -near) {
      cost += pieces[i + Piece.Segs] === 2 ? 2 * splitCost : splitCost;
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
  return left === 0 ? USELESS : cost + Math.abs(right - left);
}
