import { expect, test } from 'vitest';
import { Clock } from '../../../../core/browser/page/clock.ts';

function ticksOf(times: number[]): number[] {
  const clock = new Clock();
  return times.map((time) => clock.ticksAt(time)).slice(1);
}

test.each([30, 59.94, 75, 144, 240])('a %d Hz display gets 60 ticks a second', (rate) => {
  const ticks = ticksOf(Array.from({ length: rate * 50 + 1 }, (_, frame) => (frame * 1000) / rate));
  expect(ticks.reduce((a, b) => a + b) / 50).toBeCloseTo(60, 1);
});

test('uneven frames at 60 Hz still get one tick each', () => {
  const times = Array.from({ length: 100 }, (_, frame) => (frame * 1000) / 60 + (frame % 2) * 9);
  expect(new Set(ticksOf(times))).toEqual(new Set([1]));
});

test('a long stall is not caught up', () => {
  expect(ticksOf([0, 5000, 5017])).toEqual([8, 1]);
});
