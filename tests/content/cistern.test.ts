import { load } from 'cryptfall';
import { TestRoom } from 'cryptfall/testing';
import { expect, test } from 'vitest';
import { botRuns, HALL, shelter } from '../support/gameplay.ts';

const game = await load({ mods: ['cistern'] });
const own = (kind) => game.content.all(kind).filter(({ id }) => id.startsWith('cistern:'));
const idsOf = (documents) => new Set(documents.map(({ id }) => id));

test('floors 1 and 2 are made of its ten rooms and no others', () => {
  const levels = Array.from({ length: 40 }, (_, seed) => game.generate({ seed, floor: 1 + (seed % 2) }));
  expect(own('room')).toHaveLength(10);
  expect(new Set(levels.flatMap(({ rooms }) => rooms.map(({ template }) => template)))).toEqual(
    idsOf(own('room')),
  );
  expect(new Set(levels.map(({ tileset }) => tileset))).toEqual(new Set(['cistern:sandstone']));
});

test('floor 3 is the same as without it', async () => {
  const third = (each) => each.export(each.generate({ seed: 7, floor: 3 }), 'json');
  expect(third(game)).toEqual(third(await load()));
});

test('its tileset has every look that its rooms name', () => {
  const { decor } = game.content.get('tileset', 'cistern:sandstone');
  const looks = own('room').flatMap(({ legend }) => Object.values(legend).flatMap(({ look }) => look ?? []));
  expect(Object.keys(decor)).toEqual(expect.arrayContaining(looks));
});

test.each(['room-graph', 'seed-growth', 'caves'])(
  'on %s the bot meets all of its creatures, and no others',
  (name) => {
    const room = new TestRoom(game);
    room.generate({ generator: `${name}:${name}`, seed: 2 });
    shelter(room);
    room.botPlaysUntil(() => room.run.stairsOpen, { within: 1200 });
    expect(new Set(room.heard('enemyKilled').map(({ enemy }) => enemy.type))).toEqual(idsOf(own('enemy')));
  },
);

test('a jelly blows three slow bubbles', () => {
  const room = new TestRoom(game);
  room.draw(HALL, { a: 'cistern:jelly' });
  room.until(() => room.run.shots.length > 0);
  expect(room.run.shots.map(({ vx, vy }) => Math.round(Math.hypot(vx, vy) * 60))).toEqual([42, 42, 42]);
});

test('its king charges before he is hurt, and has his own banner', () => {
  const room = new TestRoom(game);
  room.generate();
  room.enter('boss');
  shelter(room);
  const [king] = room.enemies;
  room.until(() => king.state === 'stunned');
  expect([king.type, king.hp]).toEqual(['cistern:drowned-king', 20]);
  room.killAll();
  room.until(() => room.run.banner?.text === 'DROWNED KING DEFEATED');
});

test('the bot goes through both floors and on into the crypt', () => {
  expect(botRuns(game, 3, { floors: 3 }).map(({ outcome }) => outcome)).toEqual(['won', 'won', 'won']);
});
