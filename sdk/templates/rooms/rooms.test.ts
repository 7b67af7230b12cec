import { scenario, testGame } from 'cryptfall/testing';
import { expect, test } from 'vitest';

test('both rooms turn up in floors', async () => {
  const game = await testGame();
  const levels = Array.from({ length: 30 }, (_, seed) => game.generate({ seed }));
  const placed = levels.flatMap(({ rooms }) => rooms.map(({ template }) => template));
  expect(placed).toContain('my-mod:crossing');
  expect(placed).toContain('my-mod:ossuary');
});

scenario('the crossing seals, and opens once its fight is won', (room) => {
  const crossingIn = (seed: number): number =>
    room.game.generate({ seed }).rooms.findIndex(({ template }) => template === 'my-mod:crossing');
  let seed = 1;
  while (crossingIn(seed) < 0) seed++;
  room.generate({ seed });
  room.enter(crossingIn(seed));
  expect(room.run.sealed).toBe(true);
  room.botPlaysUntil(() => !room.run.sealed);
  expect(room.doors).toContain('open');
});
