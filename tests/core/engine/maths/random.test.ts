import { expect, test } from 'vitest';
import { Random, seedState } from '../../../../core/engine/maths/random.ts';

test('a stream goes on from its saved state', () => {
  const state = seedState('seed');
  new Random(state).next();
  const copy = JSON.parse(JSON.stringify(state));
  expect(new Random(copy).next()).toBe(new Random(state).next());
});

test('the first draws of neighbouring seeds are spread evenly', () => {
  const bins = Array(10).fill(0);
  for (let seed = 0; seed < 20_000; seed++) bins[Random.from(seed, 'room-graph', 1).int(0, 9)]++;
  for (const count of bins) expect(Math.abs(count - 2000)).toBeLessThan(150);
});

test('a weight of zero is never picked, and the others are picked in proportion', () => {
  const random = Random.from(1);
  const counts = [0, 0, 0, 0];
  for (let i = 0; i < 8000; i++) counts[random.weighted([0, 1, 3], (weight) => weight)]++;
  expect(counts[0]).toBe(0);
  expect(counts[3] / counts[1]).toBeCloseTo(3, 0);
});
