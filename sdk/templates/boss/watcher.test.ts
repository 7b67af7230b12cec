import { scenario } from 'cryptfall/testing';
import { expect } from 'vitest';

const HALL = `
  WWWWWWWWWWWWWWWWWW
  W................W
  W.P............w.W
  W................W
  WWWWWWWWWWWWWWWWWW`;

scenario('the beam burns a hero who stays in its lane', (room) => {
  room.draw(HALL, { w: 'my-mod:watcher' });
  room.until(() => room.enemies[0].state === 'weary');
  expect(room.hero.hp).toBe(room.hero.maxHp - 2);
});

scenario('the Watcher waits in the boss room, and can be beaten', (room) => {
  room.generate({ seed: 1 });
  room.enter('boss');
  room.until(() => room.enemies.length > 0);
  expect(room.enemies[0].type).toBe('my-mod:watcher');
  room.botPlaysUntil(() => !room.run.sealed);
  expect(room.hero.hp).toBeGreaterThan(0);
});
