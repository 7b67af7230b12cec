import { scenario } from 'cryptfall/testing';
import { expect } from 'vitest';

const CELL = `
  WWWWWWWWWWWW
  W..........W
  W.P......s.W
  W..........W
  W.a........W
  WWWWWWWWWWWW`;

scenario('a slime lands on a hero who stands still', (room) => {
  room.draw(CELL, { s: 'my-mod:slime' });
  room.until(() => room.enemies[0].state === 'rest');
  expect(room.hero.hp).toBe(room.hero.maxHp - 1);
});

scenario('it misses one who steps aside while it crouches', (room) => {
  room.draw(CELL, { s: 'my-mod:slime' });
  room.until(() => room.enemies[0].danger);
  room.putHero(room.at('a'));
  room.until(() => room.enemies[0].state === 'rest');
  expect(room.hero.hp).toBe(room.hero.maxHp);
});
