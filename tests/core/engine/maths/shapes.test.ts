import { expect, test } from 'vitest';
import { arc, circle, clearance, lane } from '../../../../core/engine/maths/shapes.ts';

const origin = { x: 0, y: 0 };

test.each([
  ['outside a circle', circle(origin, 5), 8, 0, 3],
  ['in a lane that points south', lane(origin, Math.PI / 2, 20, 6), 1, 10, -2],
  ['off the corner of a lane', lane(origin, 0, 20, 6), 23, 7, 5],
  ['in an arc, near its rim', arc(origin, 0, 10, Math.PI), 9, 0, -1],
  ['behind an arc', arc(origin, 0, 10, Math.PI), -4, 0, 4],
])('clearance %s', (_, shape, x, y, wanted) => {
  expect(clearance(shape, { x, y })).toBeCloseTo(wanted);
});
