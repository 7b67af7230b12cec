import { clearance, distance } from 'cryptfall/sdk';
import { scenario } from 'cryptfall/testing';
import { expect } from 'vitest';
import { Bot } from '../../../core/engine/bot/bot.ts';
import { readSave, resumeSave, takeSave, writeSave } from '../../../core/engine/record/save.ts';
import { lying, shelter } from '../../support/gameplay.ts';
import { enrage, meetKing, reach, timeline, wound } from './duel.ts';

scenario('phase 1 alternates slam and sweep', (room) => {
  expect(meetKing(room)).toMatchObject({ isBoss: true, hp: 20, speed: 30, damage: 2 });
  expect(timeline(room, 10)).toEqual([
    'wake 60',
    ...['idle 30', 'slam-windup 36', 'slam 9', 'slam-recover 24'],
    ...['idle 30', 'sweep-windup 30', 'sweep 12', 'sweep-recover 18'],
    ...['idle 30'],
  ]);
  expect(room.enemies[0].state).toBe('slam-windup');
});

scenario('he walks at 30 a second toward a hero more than 60 away', (room) => {
  const king = meetKing(room);
  room.putHero(room.at('f'));
  reach(room, 'walk');
  room.wait(1);
  expect(distance(king, room.at('B'))).toBeCloseTo(30, 0);
  reach(room, 'slam-windup');
  expect(distance(king, room.hero)).toBeCloseTo(30, -0.5);
});

for (const [move, safe] of [
  ['slam', 's'],
  ['sweep', 'b'],
  ['charge', 's'],
]) {
  for (const dodges of [false, true]) {
    scenario(
      `the ${move} ${dodges ? 'misses a hero who leaves' : 'does 2 on'} the ground that it showed`,
      (room) => {
        const king = meetKing(room);
        if (move === 'charge') enrage(room);
        reach(room, `${move}-windup`);
        room.tick();
        room.simulation.world.hero.state.invulnerable = 0;
        expect(king.danger.shown).toBe(true);
        expect(clearance(king.danger.shape, room.hero)).toBeLessThan(0);
        if (dodges) room.putHero(room.at(safe));
        reach(room, move);
        expect(room.hero.hp).toBe(5);
        reach(room, 'idle');
        expect(room.hero.hp).toBe(dodges ? 5 : 3);
      },
    );
  }
}

scenario('blows glance off except in an opening, and one blow ends the opening', (room) => {
  const king = meetKing(room);
  const hurtIn = [];
  while (king.hp > 0 && room.run.tick < 3600) {
    room.tick();
    const { state } = king;
    if (room.run.damage(king, 3, { cause: 'sword' }) > 0) hurtIn.push(state);
  }
  expect(hurtIn).toEqual([
    ...['slam-recover', 'sweep-recover', 'slam-recover', 'sweep-recover'],
    ...['stunned', 'sweep-recover', 'stunned'],
  ]);
});

scenario('a glancing first blow gets a hint', (room) => {
  meetKing(room);
  room.tick();
  room.wait(0.2, { attack: true, aim: 0 });
  expect(room.run.banner.text).toBe('Strike just after he attacks');
});

scenario('below half, and not at half, he roars, unhurt, and charges first', (room) => {
  const king = meetKing(room);
  wound(room, 10);
  room.tick();
  expect(king.state).toBe('slam-recover');
  wound(room, 1);
  room.tick();
  expect([king.state, king.invulnerable, room.simulation.state.pause]).toEqual(['roar', true, 6]);
  expect(room.simulation.state.enemies[0].look.tint).toBeDefined();
  expect(timeline(room, 2)).toEqual(['roar 29', 'charge-windup 24']);
  expect(king.invulnerable).toBe(false);
  expect(room.effects.filter((id) => id === 'bone-king:aura').length).toBeGreaterThan(5);
});

scenario('the charge runs at 100 a second to the wall, which stuns him for 1 s', (room) => {
  const king = meetKing(room);
  enrage(room);
  reach(room, 'charge');
  room.wait(1);
  expect(distance(king, room.at('B'))).toBeCloseTo(100);
  reach(room, 'stunned');
  expect(king.x).toBeLessThan(room.at('f').x);
  expect(king.danger).toBeUndefined();
  expect(timeline(room, 2)).toEqual(['stunned 60', 'idle 18']);
  const { x, y } = king;
  room.wait(1);
  expect([king.state, distance(king, { x, y })]).toEqual(['walk', expect.closeTo(39, 0)]);
});

scenario('he dissolves, the screen whitens, and then come the banner and the rewards', (room) => {
  meetKing(room);
  wound(room, 20);
  room.tick();
  expect(room.simulation.state.pause).toBe(10);
  const { particles } = room.game.content.get('effect', 'bone-king:death');
  expect(particles.reduce((sum, { count }) => sum + count, 0)).toBeGreaterThanOrEqual(60);
  const [body] = room.simulation.state.enemies;
  expect(room.until(() => body.look.dissolve === 1)).toBeCloseTo(1.5, 1);
  expect([body.look.flashing, room.effects.at(-1)]).toEqual([true, 'bone-king:whiteout']);
  room.until(() => room.run.banner?.text === 'BONE KING DEFEATED');
  expect([room.doors, room.run.choice]).toEqual([['closed'], undefined]);
  room.until(() => room.run.choice);
  expect(lying(room)).toEqual({ 'pickups:coin': 25, 'pickups:big-heal': 1 });
  expect([room.doors, room.run.stairsOpen]).toEqual([['open'], true]);
});

scenario('a bot can beat him without being hit', (room) => {
  const health = [1, 2, 3, 4].map((seed) => {
    room.generate({ seed });
    room.enter('boss');
    room.botPlaysUntil(() => room.run.stairsOpen);
    return room.run.figures.damageTaken;
  });
  expect(health).toContain(0);
});

scenario('in phase 2 every other attack is a charge, and only the pauses are shorter', (room) => {
  meetKing(room);
  enrage(room);
  reach(room, 'charge-windup');
  const states = timeline(room, 24).filter((state) => !/^(walk|charge) /.test(state));
  const charge = ['charge-windup 24', 'stunned 60', 'idle 18'];
  expect(states.slice(0, 14)).toEqual([
    ...[...charge, 'sweep-windup 30', 'sweep 12', 'sweep-recover 18', 'idle 18'],
    ...[...charge, 'slam-windup 36', 'slam 9', 'slam-recover 24', 'idle 18'],
  ]);
});

scenario('he stays where he is for a hero 60 away, and walks for one at 61', (room) => {
  const afterIdling = (away) => {
    const king = meetKing(room);
    room.putHero({ x: king.x - away, y: king.y });
    reach(room, 'idle');
    room.until(() => king.state !== 'idle');
    return king.state;
  };
  expect([60, 61].map(afterIdling)).toEqual(['slam-windup', 'walk']);
});

scenario('he is alone on floor 1, and deeper down his court falls with him', (room) => {
  const courts = [1, 2, 3].map((floor) => {
    const king = meetKing(room, { floor });
    room.wait(3);
    const court = room.enemies.length - 1;
    wound(room, king.hp);
    room.tick();
    expect(room.enemies).toEqual([king]);
    return court;
  });
  expect(courts).toEqual([0, 4, 7]);
});

scenario('a save made in any of his states goes on to the same hash', (room) => {
  room.generate({ floor: 2 });
  room.enter('boss');
  shelter(room);
  const straight = room.simulation;
  const reload = (simulation) => resumeSave(room.game, readSave(writeSave(takeSave(simulation)))).simulation;
  const bot = new Bot(straight);
  const states = new Set();
  let interrupted = reload(straight);
  while (!straight.state.stairsOpen && straight.state.tick < 7200) {
    const input = bot.next();
    straight.step(input);
    interrupted.step(input);
    if (room.enemies[0]?.isBoss && straight.state.enemies[0].stateTicks === 5) {
      states.add(room.enemies[0].state);
      interrupted = reload(interrupted);
    }
  }
  expect([...states]).toEqual(
    expect.arrayContaining(['slam', 'sweep', 'charge', 'stunned', 'roar', 'dying']),
  );
  expect(interrupted.hash()).toBe(straight.hash());
});
