import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { portableMath } from '../../../../core/engine/maths/elementary.ts';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const near = (actual, wanted) => Math.abs(actual - wanted) <= 1e-12 * Math.max(1, Math.abs(wanted));

test.each([
  ['sin', -1e4, 1e4],
  ['cos', -1e4, 1e4],
  ['tan', -1.5, 1.5],
  ['atan', -1e6, 1e6],
  ['asin', -1, 1],
  ['acos', -1, 1],
  ['exp', -700, 700],
  ['log', 1e-300, 1e300],
  ['log2', 1e-9, 1e9],
  ['log10', 1e-9, 1e9],
  ['cbrt', -1e9, 1e9],
  ['tanh', -50, 50],
  ['asinh', -1e6, 1e6],
])('%s agrees with the built-in to twelve places', (name, min, max) => {
  const agrees = (x) => near(portableMath[name](x), Math[name](x));
  fc.assert(
    fc.property(
      between(min, max),
      fc.nat(1000),
      (x, step) => agrees(x) && agrees(min + ((max - min) * step) / 1000),
    ),
    { seed: 1, numRuns: 500 },
  );
});

test('atan2 and pow agree with the built-ins', () => {
  const value = fc.integer({ min: -1000, max: 1000 }).map((n) => n / 100);
  const agree = (a, b) =>
    near(portableMath.atan2(a, b), Math.atan2(a, b)) &&
    near(portableMath.pow(Math.abs(a) + 0.1, b), (Math.abs(a) + 0.1) ** b);
  fc.assert(fc.property(value, value, agree), { seed: 2, numRuns: 1000 });
});

test('whole answers are exact', () => {
  const { pow, log2, log10, cbrt, sin, cos, exp } = portableMath;
  expect([
    pow(2, 10),
    pow(-3, 3),
    pow(0, 0.5),
    log2(8),
    log10(1000),
    cbrt(27),
    sin(0),
    cos(0),
    exp(0),
  ]).toEqual([1024, -27, 0, 3, 3, 3, 0, 1, 1]);
});

test('Math.random says what to use instead', () => {
  expect(portableMath.random).toThrow(/run\.random/);
});

test('what decides a run uses no function that differs between JavaScript engines', () => {
  const unportable =
    /Math\.(a?(sin|cos|tan)h?|atan2|pow|exp|log\w*|hypot|cbrt|random)\(|[\w)] \*\* |Date\.now/;
  const files = ['core/engine/run', 'core/engine/level', 'core/engine/maths', 'core/engine/bot', 'sdk/blocks']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => file.endsWith('.ts'));
  expect(files.length).toBeGreaterThan(30);
  expect(files.filter((file) => unportable.test(readFileSync(file, 'utf8')))).toEqual([]);
});
