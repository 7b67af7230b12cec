import { distance } from 'cryptfall/sdk';
import { scenario } from 'cryptfall/testing';
import { expect } from 'vitest';
import { POSE } from '../../../core/engine/scene/poses.ts';
import { HALL, lying, sceneOf, shelter, winFight } from '../../support/gameplay.ts';

const dropAt = (room, pickup, at, count) => room.run.emit('pickupRequested', { pickup, at, count });

for (const [enemy, gold] of [
  ['undead:skeleton', 2],
  ['undead:ghost', 3],
]) {
  scenario(`${enemy} drops ${gold} gold, which flies to a hero who is near`, (room) => {
    room.draw(HALL, { a: enemy }, { type: 'start' });
    room.killAll();
    expect([lying(room), room.run.gold]).toEqual([{ 'pickups:coin': gold }, 0]);
    room.wait(1);
    expect([lying(room), room.run.gold]).toEqual([{}, gold]);
  });
}

scenario('far gold stays where it lies, and a big drop loses nothing', (room) => {
  room.draw(HALL);
  dropAt(room, 'pickups:coin', room.at('1'), 1001);
  room.wait(1);
  expect([room.run.props.length, room.run.gold]).toEqual([12, 0]);
  room.putHero(room.at('1'));
  room.wait(1);
  expect(room.run.gold).toBe(1001);
});

for (const [pickup, heal] of [
  ['pickups:small-heal', 1],
  ['pickups:big-heal', 3],
]) {
  scenario(`${pickup} waits until the hero is hurt, then heals ${heal}`, (room) => {
    room.draw(HALL);
    dropAt(room, pickup, room.hero);
    room.wait(1);
    expect(lying(room)).toEqual({ [pickup]: 1 });
    room.run.damage(room.hero, 4);
    room.tick();
    expect(room.hero.hp).toBe(1 + heal);
    expect(room.heard('pickupCollected')).toMatchObject([{ pickup: { id: pickup }, count: 1 }]);
  });
}

function clearedRooms(room, luck) {
  return Array.from({ length: 400 }, (_, seed) => {
    room.draw(HALL, {}, { type: 'combat', seed });
    room.run.boost('luck', { add: luck });
    room.run.clearRoom();
    return lying(room);
  });
}

scenario(
  'a combat room drops 5 gold, and a heal one time in four, or in two with a point of luck',
  (room) => {
    for (const [luck, share] of [
      [0, 0.25],
      [1, 0.5],
    ]) {
      const drops = clearedRooms(room, luck);
      expect(drops.every((each) => each['pickups:coin'] === 5)).toBe(true);
      expect(drops.filter((each) => each['pickups:small-heal']).length / drops.length).toBeCloseTo(share, 1);
    }
  },
);

scenario('a reward lands beside a pillar that fills the centre', (room) => {
  room.draw('WWWWWWW\nDP....W\nW..W..W\nW.....W\nWWWWWWW', {}, { type: 'combat' });
  room.run.clearRoom();
  const [{ at }] = room.heard('rewardGiven');
  expect(distance(at, room.run.centre)).toBe(8);
  expect(room.run.props.every((prop) => room.run.isFree(prop))).toBe(true);
});

scenario('every third combat room offers a boon', (room) => {
  room.generate({ options: { rooms: 14 } });
  shelter(room);
  const combat = room.run.level.rooms.flatMap(({ type }, index) => (type === 'combat' ? [index] : []));
  const offers = combat.slice(0, 6).map((index) => {
    room.enter(index);
    winFight(room);
    room.wait(0.5, { pick: 1 });
    return room.heard('boonGained').length;
  });
  expect(offers).toEqual([0, 0, 1, 1, 1, 2]);
});

scenario('a chest opens once, for gold or a boon', (room) => {
  const gifts = Array.from({ length: 20 }, (_, seed) => {
    room.draw('WWWWW\nDPC.W\nWWWWW', {}, { seed });
    room.press('use');
    const gift = room.run.choice ? 'boon' : lying(room)['pickups:coin'];
    room.tick({ pick: 1 });
    room.enter(1);
    room.enter(0);
    expect(room.run.usable).toBeUndefined();
    return gift;
  });
  expect(new Set(gifts)).toEqual(new Set(['boon', 20]));
});

for (const pickup of ['pickups:coin', 'pickups:small-heal']) {
  scenario(`${pickup} is 5 by 5 inside its outline, glows and bobs`, (room) => {
    const { content } = room.game;
    const sprite = content.get('sprite', content.get('pickup', pickup).sprite);
    expect(sprite).toMatchObject({ width: 7, height: 7, light: {} });
    room.draw(HALL);
    dropAt(room, pickup, room.at('0'));
    const lifts = [0, 0.4, 0.8, 1.2].map((time) => sceneOf(room, time).bodies[POSE.lift]);
    expect(Math.max(...lifts) - Math.min(...lifts)).toBeGreaterThan(2);
  });
}
