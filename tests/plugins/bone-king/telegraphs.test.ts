import { scenario } from 'cryptfall/testing';
import { expect } from 'vitest';
import { drawnOnGround, effectsDuring } from '../../support/gameplay.ts';
import { enrage, meetKing, reach, wound } from './duel.ts';

const shakeOf = (effects) => Math.max(0, ...effects.map(({ shake }) => shake));
const raisesDust = (effects) => effects.some(({ particles }) => particles.length > 0);

scenario('a slam flashes him and paints a red rectangle at 0.3, then shakes by 5 and raises dust', (room) => {
  const king = meetKing(room);
  reach(room, 'slam-windup');
  room.tick();
  expect(room.simulation.state.enemies[0].look.flashing).toBe(true);
  expect(drawnOnGround(room)[0]).toMatchObject({ shape: { type: 'lane' }, fill: '#ff3b30', opacity: 0.3 });
  reach(room, 'slam');
  expect(shakeOf(effectsDuring(room, () => room.tick()))).toBe(5);
  expect(raisesDust(effectsDuring(room, () => reach(room, 'slam-recover')))).toBe(true);
  room.wait(0.1);
  expect([king.guarded, king.danger]).toEqual([false, undefined]);
  expect(drawnOnGround(room)[0]).toMatchObject({ shape: { type: 'circle' }, fill: '#ffe68a' });
});

scenario('a sweep shows an arc that reaches 30', (room) => {
  meetKing(room);
  reach(room, 'sweep-windup');
  room.tick();
  expect(drawnOnGround(room)[0].shape).toMatchObject({ type: 'arc', radius: 30 });
});

scenario('the roar shakes by 6, and no blow lands during its 0.5 s', (room) => {
  const king = meetKing(room);
  wound(room, 11);
  expect(shakeOf(effectsDuring(room, () => room.tick()))).toBe(6);
  expect(room.until(() => !king.invulnerable)).toBe(0.5);
});

scenario('a charge starts with a stomp, keeps to the lane that it drew, and ends in debris', (room) => {
  const king = meetKing(room);
  enrage(room);
  reach(room, 'charge-windup');
  expect(shakeOf(effectsDuring(room, () => room.tick()))).toBeGreaterThan(0);
  expect(drawnOnGround(room)[0].shape.length).toBeGreaterThan(king.x - room.at('f').x);
  room.putHero(room.at('s'));
  const ending = effectsDuring(room, () => reach(room, 'stunned')).at(-1);
  expect([ending.id, raisesDust([ending])]).toEqual(['bone-king:crash', true]);
  expect(king.y).toBeCloseTo(room.at('B').y);
});

scenario('he is 20 by 24, and has a pose for every state', (room) => {
  const { width, height, animations } = room.game.content.get('sprite', 'bone-king:king');
  const { states } = room.game.registries.bossAis.get('bone-king:king').value;
  expect([width, height]).toEqual([20, 24]);
  expect(Object.keys(animations).sort()).toEqual(Object.keys(states).sort());
});
