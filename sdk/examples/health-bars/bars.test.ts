import { scenario } from 'cryptfall/testing';
import { expect } from 'vitest';

scenario('a bar appears once an enemy is hurt, as long as its health', (room) => {
  room.draw(
    `
    WWWWWWWW
    WP....sW
    WWWWWWWW`,
    { s: 'undead:skeleton' },
  );
  expect(room.drawn('health-bars:bars')).toEqual([]);
  room.run.damage(room.enemies[0], room.enemies[0].maxHp / 2);
  expect(room.drawn('health-bars:bars').at(-1)).toMatchObject({ width: 6, fill: '#d23c3c' });
});
