import { scenario } from 'cryptfall/testing';
import { expect } from 'vitest';

scenario('the streak counts kills, and ends with a hit', (room) => {
  room.draw(
    `
    WWWWWWWW
    WP..sssW
    WWWWWWWW`,
    { s: 'undead:skeleton' },
  );
  room.killAll();
  expect(room.drawn('my-mod:streak')).toMatchObject([{ text: 'Streak 3' }]);
  room.run.damage(room.hero, 1);
  expect(room.drawn('my-mod:streak')).toEqual([]);
});
