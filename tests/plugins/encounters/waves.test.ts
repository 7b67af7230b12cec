import { validate } from 'cryptfall';
import { distance } from 'cryptfall/sdk';
import { scenario } from 'cryptfall/testing';
import { expect, test } from 'vitest';
import {
  drawnOnGround,
  effectsDuring,
  HALL,
  packOf,
  roomWith,
  shelter,
  winFight,
} from '../../support/gameplay.ts';

const skeletons = (count) => `enemies: [{ enemy: undead:skeleton, count: ${count} }]`;
const twoWaves = (trigger) =>
  `{ kind: encounter, id: test, waves: [{ ${skeletons(3)} }, { trigger: ${trigger}, ${skeletons(1)} }] }`;

async function fightWith(documents, options = {}) {
  const room = await roomWith(documents);
  room.draw(HALL, {}, options);
  shelter(room);
  room.run.emit('encounterRequested', { encounter: 'mine:test' });
  return room;
}

const wavesOf = (room) => room.heard('waveSpawned').length;

function killOne(room) {
  room.run.damage(room.enemies[0], 1000);
  room.tick();
}

scenario('a combat room seals, says so, and opens when the last enemy dies', (room) => {
  room.draw(HALL, {}, { type: 'combat' });
  expect([room.doors, room.run.banner.text]).toEqual([['closed'], 'SEALED']);
  room.wait(2);
  killOne(room);
  killOne(room);
  expect(room.doors).toEqual(['closed']);
  killOne(room);
  expect(room.doors).toEqual(['open']);
});

scenario('a cleared room stays clear, and an uncleared one starts afresh', (room) => {
  room.draw(HALL, {}, { type: 'combat' });
  room.wait(2);
  killOne(room);
  room.enter(1);
  room.enter(0);
  room.wait(1.5);
  expect(room.enemies).toHaveLength(3);
  winFight(room);
  room.enter(1);
  room.enter(0);
  room.wait(2);
  expect([room.doors, room.enemies]).toEqual([['open'], []]);
});

scenario('a spawn warns for 0.5 s, fades in for 0.3 s and idles for 0.5 s', (room) => {
  room.draw(HALL, {}, { type: 'combat' });
  expect(room.until(() => room.enemies.length > 0)).toBe(0.5);
  const [first] = room.enemies;
  const { x, y } = first;
  expect(room.until(() => room.run.damage(first, 0.01) > 0)).toBe(0.3);
  expect(room.until(() => first.x !== x || first.y !== y)).toBeCloseTo(0.5, 1);
});

scenario('spawns come 0.1 to 0.2 s apart', (room) => {
  for (let seed = 1; seed <= 20; seed++) {
    room.draw(HALL, {}, { type: 'combat', seed });
    room.until(() => room.enemies.length === 1);
    const gap = room.until(() => room.enemies.length === 2);
    expect(gap).toBeGreaterThanOrEqual(0.1);
    expect(gap).toBeLessThanOrEqual(0.2);
  }
});

scenario('nothing spawns on a hero who steps into a warning circle', (room) => {
  room.draw(HALL, {}, { type: 'combat' });
  const { x, y } = room.at('0');
  room.putHero({ x, y });
  for (const count of [1, 2, 3]) {
    room.until(() => room.enemies.length === count);
    expect(distance(room.enemies.at(-1), { x, y })).toBeGreaterThanOrEqual(12);
  }
});

test('an at-once wave comes with the first', async () => {
  expect(wavesOf(await fightWith(twoWaves('at-once')))).toBe(2);
});

test.each([
  ['previous-dead', 1, 0],
  ['previous-dead', 2, 2],
  ['{ fewerThan: 2 }', 1, 1],
  ['{ fewerThan: 2, seconds: 60 }', 1, 1],
])('%s on floor %i comes with %i left', async (trigger, floor, left) => {
  const room = await fightWith(twoWaves(trigger), { floor });
  room.wait(3);
  expect(wavesOf(room)).toBe(1);
  while (wavesOf(room) === 1) killOne(room);
  expect(room.enemies).toHaveLength(left);
});

test('a timer runs from sealing, and keeps an empty room sealed', async () => {
  const room = await fightWith(twoWaves('{ seconds: 5 }'));
  room.wait(2);
  room.killAll();
  room.until(() => wavesOf(room) === 2);
  expect([room.run.tick, room.doors]).toEqual([300, ['closed']]);
});

test("a wave takes its group's points, then free tiles near them", async () => {
  const room = await fightWith(`{ kind: encounter, id: test, waves: [{ group: 1, ${skeletons(5)} }] }`);
  const places = [1, 2, 3, 4, 5].map((count) => {
    room.until(() => room.enemies.length === count);
    const { x, y } = room.enemies.at(-1);
    return { x, y };
  });
  const points = room.run.markers('spawn').filter(({ group }) => group === 1);
  const away = places.map((place) => Math.round(Math.min(...points.map((point) => distance(point, place)))));
  expect(away).toEqual([0, 0, 8, 8, 8]);
});

scenario('a cramped room without spawn points still gets its whole wave', (room) => {
  room.draw('WWWW\nDP.W\nW..W\nWWWW', {}, { type: 'combat' });
  shelter(room);
  winFight(room);
  expect(room.heard('enemyKilled')).toHaveLength(3);
});

test('the size of a wave grows by 0.15 a floor', async () => {
  const room = await roomWith(`{ kind: encounter, id: test, waves: [{ ${skeletons(20)} }] }`);
  const sizes = [1, 2, 3].map((floor) => {
    room.draw(HALL, {}, { floor });
    room.run.emit('encounterRequested', { encounter: 'mine:test' });
    return room.heard('waveSpawned')[0].enemies.length;
  });
  expect(sizes).toEqual([20, 23, 26]);
});

test('enemies wait their turn while the room is full', async () => {
  const limit = '{ kind: patch, target: "pacing/encounters:standard", set: { mostAtOnce: 2 } }';
  const room = await fightWith(`${twoWaves('at-once')}\n---\n${limit}`);
  room.wait(3);
  expect(room.enemies).toHaveLength(2);
  room.until(() => room.killAll() ?? !room.run.sealed);
  expect(room.heard('enemyKilled')).toHaveLength(4);
});

test.each(['{ fewerThan: 0 }', '{}', '{ seconds: .inf }', 'never'])(
  'a wave that could never come is refused: %s',
  async (trigger) => {
    const diagnostics = await validate({ mods: [packOf(twoWaves(trigger))] });
    expect(diagnostics).toMatchObject([{ severity: 'error', line: 1 }]);
  },
);

scenario('a red and orange circle marks the place of a spawn until it comes', (room) => {
  room.draw(HALL, {}, { type: 'combat' });
  const [circle, , ring] = drawnOnGround(room);
  expect([circle.shape.type, circle.fill, ring.outline]).toEqual(['circle', '#d23c3c', '#f0772e']);
  room.until(() => room.enemies.length > 0);
  expect(distance(room.enemies[0], circle.shape)).toBe(0);
  room.until(() => room.enemies.length === 3);
  expect(drawnOnGround(room)).toEqual([]);
});

test('a wave whose group has no points takes any', async () => {
  const room = await fightWith(`{ kind: encounter, id: test, waves: [{ group: 7, ${skeletons(5)} }] }`);
  const places = [1, 2, 3, 4, 5].map((count) => {
    room.until(() => room.enemies.length === count);
    return room.enemies.at(-1).y;
  });
  expect(new Set(places)).toEqual(new Set(room.run.markers('spawn').map(({ y }) => y)));
});

scenario('as a room clears, shots vanish, the doors flash and the camera shakes', (room) => {
  room.draw(HALL, { 0: 'undead:ghost' });
  room.run.shoot('undead:bolt', room.at('a'), 0, 1, false);
  const doors = effectsDuring(room, () => room.killAll()).filter(({ id }) => id === 'crypt:door-rise');
  expect(room.run.shots).toEqual([]);
  expect(doors).toMatchObject([{ light: {} }]);
  expect(doors[0].shake).toBeGreaterThan(0);
  expect(distance(room.heard('rewardGiven')[0].at, room.run.centre)).toBe(0);
});
