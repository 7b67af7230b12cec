import { testGame } from 'cryptfall/testing';
import { expect, test } from 'vitest';

test('the chambers have the size asked for, and form a tree', async () => {
  const game = await testGame();
  for (let seed = 1; seed <= 20; seed++) {
    const { rooms, links } = game.generate({
      generator: 'my-mod:chambers',
      seed,
      options: { chamberWidth: 12 },
    });
    expect(rooms.every(({ width }) => width === 12)).toBe(true);
    expect(links).toHaveLength(rooms.length - 1);
  }
});
