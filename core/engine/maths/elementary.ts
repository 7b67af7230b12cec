// JavaScript engines agree on arithmetic and `sqrt` and on little else. These versions use only those,
// so they give the same bits everywhere. They are good to about 1e-15.

export const TAU = 2 * Math.PI;
const HALF_PI = Math.PI / 2;
// A quarter turn in two parts, so that multiples of the first are exact.
const HALF_PI_HIGH = 1.5707963267341256;
const HALF_PI_LOW = 6.077100506506192e-11;

function quarterSine(angle: number, shift: number): number {
  const quarters = Math.round(angle / HALF_PI);
  const x = angle - quarters * HALF_PI_HIGH - quarters * HALF_PI_LOW;
  const quadrant = (quarters + shift) & 3;
  const square = x * x;
  let sum = 1;
  for (let n = quadrant & 1 ? 16 : 17; n > 1; n -= 2) sum = 1 - (sum * square) / (n * (n - 1));
  const value = quadrant & 1 ? sum : sum * x;
  return quadrant & 2 ? -value : value;
}

export const sin = (angle: number): number => quarterSine(angle, 0);
export const cos = (angle: number): number => quarterSine(angle, 1);

function atan(slope: number): number {
  if (slope > 1) return HALF_PI - atan(1 / slope);
  if (slope < -1) return -HALF_PI - atan(1 / slope);
  const half = slope / (1 + Math.sqrt(1 + slope * slope));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  const square = quarter * quarter;
  let sum = 0;
  for (let n = 21; n > 0; n -= 2) sum = 1 / n - sum * square;
  return 4 * quarter * sum;
}

export function atan2(y: number, x: number): number {
  if (x === 0) return Math.sign(y) * HALF_PI;
  return atan(y / x) + (x > 0 ? 0 : y < 0 ? -Math.PI : Math.PI);
}

function wholePower(base: number, exponent: number): number {
  let result = 1;
  let factor = base;
  for (let left = Math.abs(exponent); left > 0; left = Math.floor(left / 2)) {
    if (left % 2 === 1) result *= factor;
    factor *= factor;
  }
  return exponent < 0 ? 1 / result : result;
}

function exp(x: number): number {
  if (x > 709.78) return Infinity;
  if (x < -709) return 0;
  const doublings = Math.floor(x / Math.LN2);
  const rest = x - doublings * Math.LN2;
  let sum = 1;
  for (let n = 18; n > 0; n--) sum = 1 + (sum * rest) / n;
  return sum * wholePower(2, doublings);
}

function log(x: number): number {
  if (!(x > 0) || x === Infinity) return x === 0 ? -Infinity : x > 0 ? x : NaN;
  let doublings = 0;
  let near = x;
  for (; near > Math.SQRT2; doublings++) near /= 2;
  for (; near < Math.SQRT1_2; doublings--) near *= 2;
  const ratio = (near - 1) / (near + 1);
  let sum = 0;
  for (let n = 23; n > 0; n -= 2) sum = 1 / n + sum * ratio * ratio;
  return 2 * ratio * sum + doublings * Math.LN2;
}

function pow(base: number, exponent: number): number {
  return Number.isInteger(exponent) ? wholePower(base, exponent) : exp(exponent * log(base));
}

function withoutNoise(value: number, exact: (whole: number) => boolean): number {
  return exact(Math.round(value)) ? Math.round(value) : value;
}

const logBase = (base: number, x: number): number =>
  withoutNoise(log(x) / log(base), (whole) => pow(base, whole) === x);

const replacements: Partial<Math> = {
  sin,
  cos,
  atan,
  atan2,
  exp,
  log,
  pow,
  tan: (x) => sin(x) / cos(x),
  asin: (x) => atan2(x, Math.sqrt(1 - x * x)),
  acos: (x) => atan2(Math.sqrt(1 - x * x), x),
  sinh: (x) => (exp(x) - exp(-x)) / 2,
  cosh: (x) => (exp(x) + exp(-x)) / 2,
  tanh: (x) => 1 - 2 / (exp(2 * x) + 1),
  asinh: (x) => Math.sign(x) * log(Math.abs(x) + Math.sqrt(x * x + 1)),
  acosh: (x) => log(x + Math.sqrt(x * x - 1)),
  atanh: (x) => log((1 + x) / (1 - x)) / 2,
  expm1: (x) => exp(x) - 1,
  log1p: (x) => log(1 + x),
  log2: (x) => logBase(2, x),
  log10: (x) => logBase(10, x),
  cbrt: (x) => withoutNoise(Math.sign(x) * pow(Math.abs(x), 1 / 3), (whole) => whole * whole * whole === x),
  hypot: (...sides) => Math.sqrt(sides.reduce((sum, side) => sum + side * side, 0)),
  random: () => {
    throw new Error(
      'Math.random would break replays; draw from run.random(purpose) or the `random` you were given',
    );
  },
};

/** The `Math` that plugin code sees. */
export const portableMath = Object.freeze({
  ...Object.fromEntries(Object.getOwnPropertyNames(Math).map((name) => [name, Reflect.get(Math, name)])),
  ...replacements,
}) as Math;
