import { gradeOf } from 'cryptfall/plugins/encounters';
import { scenario } from 'cryptfall/testing';
import { expect, test } from 'vitest';
import { HALL, roomWith, shelter, winFight } from '../../support/gameplay.ts';

const [S, G] = ['undead:skeleton', 'undead:ghost'];
const indicesOf = (room, type) => room.run.level.rooms.flatMap((each, i) => (each.type === type ? [i] : []));

scenario('grades follow the doors, round loops too, and move up on floor 2', (room) => {
  const rooms = ['start', 'combat', 'combat', 'combat', 'combat', 'corridor', 'boss'].map((type) => ({
    type,
  }));
  const links = ['05', '53', '31', '32', '14', '24', '12', '46'].map(([from, to]) => ({
    from: +from,
    to: +to,
  }));
  const gradesOn = (floor) => {
    room.generate({ floor });
    return [1, 2, 3, 4].map((index) => gradeOf({ level: { rooms, links }, floor: room.run.floor }, index));
  };
  expect(gradesOn(1)).toEqual(['medium', 'medium', 'easy', 'hard']);
  expect(gradesOn(2)).toEqual(['hard', 'hard', 'medium', 'deadly']);
});

for (const generator of ['room-graph', 'seed-growth', 'caves']) {
  scenario(`floor 1 of ${generator} holds the easy, medium and hard waves`, (room) => {
    room.generate({ generator: `${generator}:${generator}`, seed: 3 });
    shelter(room);
    const fights = {};
    for (const index of indicesOf(room, 'combat')) {
      const before = room.heard('waveSpawned').length;
      room.enter(index);
      winFight(room);
      room.tick({ pick: 1 });
      const waves = room.heard('waveSpawned').slice(before);
      fights[waves[0].grade] = waves.map(({ enemies }) => enemies);
    }
    expect(fights).toEqual({
      easy: [[S, S, S]],
      medium: [
        [S, S, S],
        [S, S, G],
      ],
      hard: [
        [S, S, S, S, G],
        [S, S, S, G, G],
      ],
    });
  });
}

scenario('about half of corridors and vaults hold a guard or two, and none seals', (room) => {
  const guards = Array.from({ length: 100 }, (_, seed) => {
    room.draw(HALL, {}, { type: seed % 2 ? 'corridor' : 'treasure', seed });
    expect(room.doors).toEqual(['open']);
    return room.enemies.length;
  });
  expect(new Set(guards)).toEqual(new Set([0, 1, 2]));
  expect(guards.filter(Boolean).length / 100).toBeCloseTo(0.5, 0.5);
});

scenario('the stairs say that they are sealed, until the boss is dead', (room) => {
  room.generate();
  room.enter('exit');
  room.putHero(room.run.markers('stairs')[0]);
  room.tick();
  expect([room.run.phase, room.run.banner.text]).toEqual([
    'playing',
    'The stairs are sealed until the boss is dead',
  ]);
  room.enter('boss');
  expect(room.enemies).toMatchObject([{ type: 'bone-king:king', x: room.run.markers('boss')[0].x }]);
  winFight(room);
  expect(room.run.stairsOpen).toBe(true);
});

scenario(
  'a game without a boss leaves the stairs open',
  (room) => {
    room.generate();
    expect(room.run.stairsOpen).toBe(true);
  },
  { without: ['bone-king'] },
);

function firstEnemies(room, type) {
  const seen = Array.from({ length: 20 }, (_, seed) => {
    room.draw(HALL, {}, { type, seed });
    return room.heard('waveSpawned')[0].enemies[0];
  });
  return [...new Set(seen)].sort();
}

const ghostIn = (grade) =>
  `{ kind: encounter, id: ${grade}, grade: ${grade}, waves: [{ enemies: [{ enemy: "${G}" }] }] }`;

test('one document joins a pool', async () => {
  const room = await roomWith(`${ghostIn('easy')}\n---\n${ghostIn('boss')}`);
  expect(firstEnemies(room, 'combat')).toEqual([G, S]);
  expect(firstEnemies(room, 'boss')).toEqual(['bone-king:king', G]);
});

test('a floor can pin its boss and narrow a pool', async () => {
  const patch = `{ kind: patch, target: "floor/crypt:crypt", set: { boss: "${S}", encounters.only: [easy] } }`;
  const room = await roomWith(`${ghostIn('easy')}\n---\n${patch}`);
  expect(firstEnemies(room, 'combat')).toEqual([G]);
  expect(firstEnemies(room, 'boss')).toEqual([S]);
});

scenario('anyone can ask for a fight with one enemy', (room) => {
  room.draw(HALL);
  room.run.emit('encounterRequested', { enemy: G });
  expect([room.doors, room.enemies.map(({ type }) => type)]).toEqual([['closed'], [G]]);
  room.killAll();
  expect(room.doors).toEqual(['open']);
});

test('rooms and encounters that are kept for a floor replace the others there, and appear nowhere else', async () => {
  const room = await roomWith(
    [
      '{ kind: floor, id: deep, extends: "crypt:crypt", from: 2, to: 2 }',
      '{ kind: room, id: hall, extends: "crypt:arena", floors: [deep] }',
      '{ kind: room, id: unused, extends: "crypt:exit", floors: [deep], weight: 0 }',
      `{ kind: encounter, id: lord, grade: boss, floors: [deep], waves: [{ enemies: [{ enemy: "${G}" }] }] }`,
    ].join('\n---\n'),
  );
  const foundOn = (floor) => {
    const found = Array.from({ length: 10 }, (_, seed) => {
      room.generate({ floor, seed });
      room.enter('boss');
      const rooms = room.run.level.rooms.filter(({ type }) => type === 'combat' || type === 'exit');
      return [room.enemies[0].type, ...rooms.map(({ template }) => template)];
    });
    return [...new Set(found.flat())].sort();
  };
  const usual = ['bone-king:king', 'crypt:arena', 'crypt:exit', 'crypt:l-shape', 'crypt:pillared-hall'];
  expect([1, 2, 3].map(foundOn)).toEqual([usual, ['crypt:exit', 'mine:hall', G], usual]);
});
