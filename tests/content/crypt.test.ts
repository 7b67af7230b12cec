import { load } from 'cryptfall';
import { TestRoom } from 'cryptfall/testing';
import { expect, test } from 'vitest';
import { botRuns, effectsDuring, HALL } from '../support/gameplay.ts';
import { countOf } from '../support/levels.ts';

const game = await load();
const formsOf = (name) => game.templates.filter(({ id }) => id === `crypt:${name}`);
const FOUR = 'east north south west';

test.each([
  ['start', 'start', 18, 14, 'south', 0, 1],
  ['arena', 'combat', 24, 18, FOUR, 6, 8],
  ['pillared-hall', 'combat', 24, 18, FOUR, 8, 8],
  ['corridor-h', 'corridor', 18, 6, 'east west', 2, 1],
  ['corridor-v', 'corridor', 6, 18, 'north south', 2, 1],
  ['l-shape', 'combat', 18, 14, 'east north', 4, 8],
  ['treasure-vault', 'treasure', 10, 8, 'south', 2, 8],
  ['boss-arena', 'boss', 26, 20, 'south', 0, 1],
  ['shop', 'shop', 16, 12, 'south', 0, 8],
  ['exit', 'exit', 12, 10, 'south', 0, 8],
])('%s is a %s room of %ix%i with doors %s', (name, type, width, height, sides, spawns, forms) => {
  const [room] = formsOf(name);
  expect(room).toMatchObject({ type, width, height });
  expect(room.doors.map(({ side }) => side).sort()).toEqual(sides.split(' '));
  expect(room.markers.filter((marker) => marker.type === 'spawn')).toHaveLength(spawns);
  expect(formsOf(name)).toHaveLength(forms);
});

test.each([
  ['start', 'player'],
  ['treasure-vault', 'chest'],
  ['boss-arena', 'boss'],
  ['exit', 'stairs'],
])('%s has its %s in the centre', (name, type) => {
  const [{ width, height, markers }] = formsOf(name);
  const { x, y } = markers.find((marker) => marker.type === type);
  expect([Math.abs(x + 0.5 - width / 2), Math.abs(y + 0.5 - height / 2)]).toEqual([0.5, 0.5]);
});

test('each floor adds a room, 0.15 to the count of enemies, 0.1 to their health and 0.05 to their speed', () => {
  const figures = [1, 2, 5].map((floor) => {
    const { rooms, enemyCount, enemyHp, enemySpeed } = game.plan(floor);
    return [rooms.least, rooms.most, enemyCount, enemyHp, enemySpeed].map((each) => +each.toFixed(6));
  });
  expect(figures).toEqual([
    [6, 10, 1, 1, 1],
    [7, 11, 1.15, 1.1, 1.05],
    [10, 14, 1.6, 1.4, 1.2],
  ]);
});

test('floor 1 usually has 4 to 6 fights before the boss', () => {
  const fights = Array.from({ length: 200 }, (_, seed) => countOf(game.generate({ seed }), 'combat'));
  expect(fights.filter((count) => count >= 4 && count <= 6).length).toBeGreaterThan(120);
});

test('every action has a sound', () => {
  const room = new TestRoom(game);
  room.draw(HALL);
  const skeleton = room.run.spawn('undead:skeleton', room.at('0'), { grace: 60 });
  const collect = (pickup) => () => {
    room.run.emit('pickupRequested', { pickup, at: room.hero });
    room.wait(0.5);
  };
  const actions = {
    swing: () => room.press('attack'),
    dash: () => room.wait(0.3, { dash: true }),
    hit: () => room.run.damage(skeleton, 1),
    kill: () => room.run.damage(skeleton, 9),
    coin: collect('pickups:coin'),
    hurt: () => room.run.damage(room.hero, 1),
    heal: collect('pickups:small-heal'),
    boon: () => room.run.emit('boonRequested', { boon: 'boons:whetstone' }),
    seal: () => room.run.seal(),
    open: () => room.run.clearRoom(),
  };
  const isSilent = (name) => !effectsDuring(room, actions[name]).some(({ sound }) => sound);
  expect(Object.keys(actions).filter(isSilent)).toEqual([]);
});

test('the bot with slow reactions takes more damage on floor 2 than on floor 1, and sometimes dies', () => {
  const runs = botRuns(game, 20, { floors: 2, skill: 'delayed' });
  const damageOn = (floor) =>
    runs.reduce((sum, { floors }) => sum + (floors[floor - 1]?.damageTaken ?? 0), 0);
  expect(new Set(runs.map(({ outcome }) => outcome))).toEqual(new Set(['won', 'died']));
  expect(damageOn(2)).toBeGreaterThan(damageOn(1));
});
