import { drawBoons } from 'cryptfall/plugins/boons';
import { scenario } from 'cryptfall/testing';
import { expect } from 'vitest';
import { HALL, lying, shelter } from '../../support/gameplay.ts';

const give = (room, boon) => room.run.emit('boonRequested', { boon: `boons:${boon}` });

/** The hero holds the boon, and a skeleton that never wakes stands 16 pixels east. */
function withBoon(room, boon) {
  room.draw(HALL);
  give(room, boon);
  return room.run.spawn('undead:skeleton', room.at('a'), { grace: 600 });
}

function swing(room) {
  room.press('attack', { aim: 0 });
  room.wait(0.3);
}

scenario('a choice shows three different boons, and gives the one picked', (room) => {
  room.draw(HALL);
  room.run.emit('boonRequested', {});
  room.tick();
  const ids = room.run.choice.options.map(({ id }) => id);
  room.tick({ pick: 2 });
  expect(ids.map((id) => room.run.stat(id))).toEqual([0, 1, 0]);
});

scenario('rarities come 60, 30 and 10 times in a hundred, and luck favours the rare', (room) => {
  room.draw(HALL);
  const shares = () => {
    const drawn = Array.from({ length: 4000 }, () => drawBoons(room.game.content, room.run, 1)[0].rarity);
    return ['common', 'rare', 'epic'].map((rarity) => drawn.filter((each) => each === rarity).length / 4000);
  };
  expect(shares()).toEqual([0.6, 0.3, 0.1].map((share) => expect.closeTo(share, 1.4)));
  give(room, 'clover');
  expect(shares()[0]).toBeLessThan(0.5);
});

scenario('offers stop once the hero holds all that they can', (room) => {
  room.draw(HALL);
  for (let offers = 0; offers < 60; offers++) {
    room.run.emit('boonRequested', {});
    room.wait(0.05, { pick: 1 });
  }
  const boons = room.game.content.all('boon');
  expect(boons.map(({ id }) => room.run.stat(id))).toEqual(boons.map(({ most }) => most));
  expect(boons.length).toBeGreaterThanOrEqual(12);
  expect(new Set(boons.map(({ category }) => category)).size).toBe(4);
  expect(new Set(boons.map(({ sprite }) => sprite)).size).toBe(boons.length);
});

scenario("plain boons change the hero's own stats", (room) => {
  room.draw(HALL);
  const plain = [
    'whetstone',
    'long-blade',
    'quick-hands',
    'stout-heart',
    'swift-boots',
    'feather',
    'shadow-step',
  ];
  const stats = ['damage', 'reach', 'attackRate', 'maxHp', 'speed', 'dashCooldown', 'dashes'];
  const before = stats.map((stat) => room.run.stat(stat));
  for (const boon of plain) give(room, boon);
  expect(stats.map((stat, index) => room.run.stat(stat) / before[index])).toEqual(
    [4 / 3, 1.25, 1.25, 1.2, 1.15, 0.65, 2].map((ratio) => expect.closeTo(ratio)),
  );
  expect(room.hero.hp).toBe(6);
});

scenario('last stand adds damage only near death', (room) => {
  const skeleton = withBoon(room, 'last-stand');
  const blow = () => room.run.damage(room.run.spawn(skeleton.type, skeleton), 3, { source: room.hero });
  expect(blow()).toBe(3);
  room.run.damage(room.hero, 3);
  expect(blow()).toBe(6);
});

scenario('keen edge doubles one blow in four', (room) => {
  const skeleton = withBoon(room, 'keen-edge');
  const blows = Array.from({ length: 1000 }, () =>
    room.run.damage(skeleton, 1 / 1024, { source: room.hero }),
  );
  expect(blows.filter((blow) => blow === 2 / 1024).length / 1000).toBeCloseTo(0.25, 1);
});

scenario("bone burst's shards hurt the next enemy, and do not chain", (room) => {
  const skeleton = withBoon(room, 'bone-burst');
  const behind = room.run.spawn(skeleton.type, { x: skeleton.x + 30, y: skeleton.y }, { grace: 600 });
  room.run.damage(skeleton, 3);
  room.run.damage(behind, 4);
  swing(room);
  expect(room.heard('enemyKilled')).toHaveLength(2);
  expect(room.run.shots.length).toBeLessThan(5);
});

scenario('spirit blade throws a wave at full health only', (room) => {
  room.draw(HALL);
  give(room, 'spirit-blade');
  swing(room);
  expect(room.run.shots).toMatchObject([{ friendly: true, damage: 2 }]);
  room.run.damage(room.hero, 1);
  swing(room);
  expect(room.run.shots).toEqual([]);
});

scenario('ember trail burns an enemy once a dash', (room) => {
  const skeleton = withBoon(room, 'ember-trail');
  room.press('dash', { moveX: 1 });
  room.wait(1);
  expect(skeleton.hp).toBe(3);
});

scenario('thorns hurt near enemies only', (room) => {
  const near = withBoon(room, 'thorns');
  const far = room.run.spawn(near.type, room.at('0'));
  room.run.damage(room.hero, 1);
  expect([near.hp, far.hp]).toEqual([2, 6]);
});

scenario('the ward blocks one hit in a sealed room', (room) => {
  withBoon(room, 'ward');
  room.run.seal();
  expect(room.run.damage(room.hero, 1)).toBe(0);
  room.wait(1);
  expect(room.run.damage(room.hero, 1)).toBe(1);
});

scenario('second wind cheats one death', (room) => {
  withBoon(room, 'second-wind');
  room.run.damage(room.hero, 4);
  room.wait(1.1);
  room.run.damage(room.hero, 1);
  expect(room.hero.hp).toBe(5);
  room.wait(2);
  room.run.damage(room.hero, 5);
  expect(room.run.phase).toBe('dead');
});

scenario('the leech fang heals on the twelfth kill', (room) => {
  withBoon(room, 'leech');
  room.run.damage(room.hero, 3);
  shelter(room);
  while (room.hero.hp === 2 && room.run.figures.kills < 50) {
    room.killAll();
    room.run.spawn('undead:skeleton', room.at('0'));
  }
  expect([room.hero.hp, room.run.figures.kills]).toEqual([3, 12]);
});

scenario('the gilded skull adds a coin, and the lodestone draws it from afar', (room) => {
  room.draw(HALL);
  give(room, 'midas');
  room.run.spawn('undead:skeleton', room.run.centre);
  room.killAll();
  room.wait(2);
  expect(lying(room)).toEqual({ 'pickups:coin': 3 });
  give(room, 'lodestone');
  room.wait(2);
  expect(room.run.gold).toBe(3);
});
