import { testGame } from 'cryptfall/testing';
import { expect, test } from 'vitest';

test('no room is narrower than leastSide', async () => {
  const game = await testGame();
  for (let seed = 1; seed <= 50; seed++) {
    const { rooms } = game.generate({ generator: 'bsp', seed, options: { leastSide: 9 } });
    expect(Math.min(...rooms.flatMap(({ width, height }) => [width, height]))).toBeGreaterThanOrEqual(9);
  }
});

test('options that leave no space are refused with a remedy', async () => {
  const game = await testGame();
  const options = { leastSide: 30, tilesARoom: 200 };
  expect(() => game.generate({ generator: 'bsp', options })).toThrow('Raise tilesARoom');
});
