import { distance } from 'cryptfall/sdk';
import { scenario } from 'cryptfall/testing';
import { expect } from 'vitest';

const FIELD = `
  WWWWWWWWWWWWWWWWWWWWWWWWWWWW
  W..........................W
  W..........................W
  W..........................W
  WP..n....m......f.....x....W
  W..........................W
  W..........................W
  W..........................W
  WWWWWWWWWWWWWWWWWWWWWWWWWWWW`;

function speedOf(room, actor) {
  const before = { x: actor.x, y: actor.y };
  room.tick();
  return Math.round(distance(before, actor) * 60);
}

function durationOf(room, actor, state) {
  room.until(() => actor.state === state);
  return room.until(() => actor.state !== state);
}

scenario('a skeleton patrols at 25, notices the hero at 80, and chases at 40', (room) => {
  room.draw(FIELD, { x: 'undead:skeleton' });
  const [skeleton] = room.enemies;
  expect([speedOf(room, skeleton), skeleton.state]).toEqual([25, 'patrol']);
  room.putHero({ x: skeleton.x - 82, y: skeleton.y });
  room.tick();
  expect(skeleton.state).toBe('patrol');
  room.putHero({ x: skeleton.x - 79, y: skeleton.y });
  room.tick();
  expect([skeleton.state, speedOf(room, skeleton)]).toEqual(['chase', 40]);
});

scenario('within 20 it winds up for 0.4 s, lunges 15 for 1 damage, and rests for 0.6 s', (room) => {
  room.draw(FIELD, { m: 'undead:skeleton' });
  const [skeleton] = room.enemies;
  room.until(() => skeleton.state === 'windup');
  const from = skeleton.x;
  expect(distance(skeleton, room.hero)).toBeCloseTo(19.6, 0);
  expect(durationOf(room, skeleton, 'windup')).toBe(0.4);
  expect(durationOf(room, skeleton, 'rest')).toBe(0.6);
  expect([Math.round(from - skeleton.x), room.hero.hp]).toEqual([15, 4]);
});

scenario('a step aside during the wind-up avoids the lunge', (room) => {
  room.draw(FIELD, { m: 'undead:skeleton' });
  room.until(() => room.enemies[0].danger);
  room.wait(0.2, { moveY: 1 });
  room.until(() => room.enemies[0].state === 'rest');
  expect(room.hero.hp).toBe(5);
});

scenario('it finds its way round a wall', (room) => {
  room.draw(
    `
    WWWWWWWWW
    W.P.W.0.W
    W...W...W
    W...WWW.W
    W.......W
    WWWWWWWWW`,
    { 0: 'undead:skeleton' },
  );
  expect(room.until(() => room.hero.hp < 5)).toBeLessThan(4);
});

scenario('a ghost aims for 0.6 s, cools down for 1.2 s, and its shot flies at 80 for 1 damage', (room) => {
  room.draw(FIELD, { m: 'undead:ghost' });
  const [ghost] = room.enemies;
  expect(durationOf(room, ghost, 'aim')).toBe(0.6);
  expect(Math.hypot(room.run.shots[0].vx, room.run.shots[0].vy) * 60).toBeCloseTo(80);
  expect(durationOf(room, ghost, 'recover')).toBe(1.2);
  expect([ghost.state, room.hero.hp]).toEqual(['aim', 4]);
});

scenario('it takes aim at 120 and comes no nearer than 60', (room) => {
  room.draw(FIELD, { x: 'undead:ghost' });
  room.run.boost('maxHp', { add: 50 });
  const [ghost] = room.enemies;
  room.until(() => ghost.state === 'aim');
  expect(distance(ghost, room.hero)).toBeCloseTo(119.5, 0);
  room.wait(8);
  expect(distance(ghost, room.hero)).toBeCloseTo(59.8, 0);
});

scenario('it retreats at 35 from a hero within 40', (room) => {
  room.draw(FIELD, { n: 'undead:ghost' });
  const [ghost] = room.enemies;
  room.until(() => ghost.state === 'recover');
  expect(speedOf(room, ghost)).toBe(35);
});

scenario('a shot that meets nothing lasts 2 s', (room) => {
  room.draw(FIELD);
  room.run.shoot('undead:bolt', room.at('n'), 0, 1, false);
  expect(room.until(() => room.run.shots.length === 0)).toBe(2);
});

scenario('on floor 3 a skeleton has 20% more health and 10% more speed', (room) => {
  room.draw(FIELD, { x: 'undead:skeleton' }, { floor: 3 });
  expect(room.enemies[0].hp).toBeCloseTo(7.2);
  expect(room.enemies[0].speed).toBeCloseTo(44);
});

scenario('doors open when the last enemy dies', (room) => {
  room.draw(
    `
    WWWDWWW
    W.P.0.W
    WWWWWWW`,
    { 0: 'undead:skeleton' },
  );
  expect(room.doors).toEqual(['closed']);
  room.killAll();
  expect(room.doors).toEqual(['open']);
});
