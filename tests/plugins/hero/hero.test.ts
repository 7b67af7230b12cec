import { scenario } from 'cryptfall/testing';
import { expect } from 'vitest';

const HALL = `
  WWWWWWWWWWWWWWWWWWWWWW
  W....................W
  W..b.Pa..............W
  W....................W
  WWWWWWWWWWWWWWWWWWWWWW`;

const dummy = (room, sign) => room.run.spawn('undead:skeleton', room.at(sign), { grace: 99 });

scenario('the hero has 5 HP and walks 60 pixels a second, on diagonals too', (room) => {
  room.draw(HALL);
  room.wait(1, { moveX: 1 });
  expect([room.hero.hp, Math.round(room.hero.x - room.at('P').x)]).toEqual([5, 60]);
  room.putHero(room.at('P'));
  room.wait(0.1, { moveX: 1, moveY: 1 });
  expect(Math.hypot(room.hero.x - room.at('P').x, room.hero.y - room.at('P').y)).toBeCloseTo(6);
});

scenario('a dash covers 30 pixels in 0.15 s, unharmed, and comes back after 0.5 s', (room) => {
  room.draw(HALL);
  room.wait(0.5);
  room.press('dash', { moveX: 1 });
  let ticks = 1;
  for (; room.hero.state === 'dash'; ticks++) {
    expect(room.run.damage(room.hero, 1)).toBe(0);
    room.tick();
  }
  expect([ticks, Math.round(room.hero.x - room.at('P').x)]).toEqual([9, 30]);
  room.wait(28 / 60);
  room.press('dash');
  expect(room.hero.state).toBe('ready');
  room.press('dash');
  expect(room.hero.state).toBe('dash');
});

scenario('a second dash can follow the first at once', (room) => {
  room.draw(HALL);
  room.run.boost('dashes', { add: 1 });
  for (let i = 0; i < 3; i++) {
    room.press('dash', { moveX: 1 });
    room.wait(0.15);
  }
  expect(room.heard('heroDashed')).toHaveLength(2);
});

scenario('the sword does 3 damage once a swing, toward the aim only, and pushes', (room) => {
  room.draw(HALL);
  const [front, back] = [dummy(room, 'a'), dummy(room, 'b')];
  room.press('attack', { aim: 0 });
  room.wait(0.4);
  expect([front.hp, back.hp]).toEqual([3, 6]);
  expect(front.x - room.at('a').x).toBeGreaterThan(10);
});

scenario('holding the key swings every 0.3 s, and a press during a swing is not lost', (room) => {
  room.draw(HALL);
  room.wait(0.9, { attack: true });
  expect(room.heard('heroAttacked')).toHaveLength(3);
  room.wait(0.1);
  room.press('attack');
  room.press('attack');
  room.wait(1);
  expect(room.heard('heroAttacked')).toHaveLength(5);
});

scenario('a hit makes the hero invulnerable for 1 s', (room) => {
  room.draw(HALL);
  room.wait(0.5);
  expect([room.run.damage(room.hero, 1), room.run.damage(room.hero, 1)]).toEqual([1, 0]);
  expect(room.until(() => !room.hero.invulnerable)).toBe(1);
});

scenario('hit pauses last 3 frames for a hit, 5 for a kill, 4 when hurt and 8 at death', (room) => {
  room.draw(HALL);
  const skeleton = dummy(room, 'a');
  const pauses = [skeleton, skeleton, room.hero, room.hero].map((target) => {
    room.wait(1);
    room.run.damage(target, 3);
    return room.simulation.state.pause;
  });
  expect(pauses).toEqual([3, 5, 4, 8]);
  expect([room.run.phase, room.heard('runEnded').length]).toEqual(['dead', 1]);
});
