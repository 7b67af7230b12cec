import { scenario } from 'cryptfall/testing';
import { expect } from 'vitest';

const BELFRY = `
  WWWWWWWWWWWWWWWWWWWWWW
  ${'W....................W\n'.repeat(6)}
  W.P.......w..........W
  ${'W....................W\n'.repeat(6)}
  WWWWWWWWWWWWWWWWWWWWWW`;

scenario('each toll is a ring with a gap', (room) => {
  room.draw(BELFRY, { w: 'bell-warden:warden' });
  room.until(() => room.run.shots.length > 0);
  expect(room.run.shots).toHaveLength(16 - 3);
});

scenario('blows glance off it until it has dropped', (room) => {
  room.draw(BELFRY, { w: 'bell-warden:warden' });
  const [warden] = room.enemies;
  room.until(() => warden.state === 'hunt');
  expect(room.run.damage(warden, 3)).toBe(0);
  room.until(() => !warden.guarded);
  expect([warden.state, room.run.damage(warden, 3)]).toEqual(['cracked', 3]);
});

scenario('it calls two ghosts below half health, and the bot can still win', (room) => {
  room.draw(BELFRY, { w: 'bell-warden:warden' });
  room.botPlaysUntil(() => room.enemies.length === 3);
  room.botPlaysUntil(() => room.enemies.length === 0);
  expect(room.run.banner?.text).toBe('THE BELL FALLS SILENT');
});
