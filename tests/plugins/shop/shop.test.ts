import { distance } from 'cryptfall/sdk';
import { scenario } from 'cryptfall/testing';
import { expect } from 'vitest';
import { HALL } from '../../support/gameplay.ts';

const waresIn = (room) => room.run.props.filter(({ type }) => type === 'ware');

function tryToBuy(room, ware) {
  room.putHero(ware);
  room.press('use');
  room.tick();
}

scenario('a shop sets out two heals and two boons, apart, with or without markers', (room) => {
  const expectStock = () => {
    const { props } = room.run;
    expect(props.map(({ type, data }) => data?.kind ?? type)).toEqual([
      'shopkeeper',
      'pickup',
      'pickup',
      'boon',
      'boon',
    ]);
    for (const a of props) for (const b of props) if (a !== b) expect(distance(a, b)).toBeGreaterThan(16);
  };
  room.draw(HALL, {}, { type: 'shop' });
  expectStock();
  let seed = 0;
  do room.generate({ seed: ++seed });
  while (!room.run.level.rooms.some(({ type }) => type === 'shop'));
  room.enter('shop');
  expectStock();
  expect(waresIn(room)).toMatchObject(room.run.markers('ware').map(({ x, y }) => ({ x, y })));
});

scenario('a boon costs its price, once', (room) => {
  room.draw(HALL, {}, { type: 'shop' });
  const ware = waresIn(room).at(-1);
  room.run.addGold(ware.price - 1);
  tryToBuy(room, ware);
  expect([room.run.banner.text, room.run.stat(ware.data.item)]).toEqual(['Not enough gold', 0]);
  room.run.addGold(1);
  tryToBuy(room, ware);
  expect([room.run.gold, room.run.stat(ware.data.item)]).toEqual([0, 1]);
  room.enter(1);
  room.enter(0);
  expect(waresIn(room)).toHaveLength(3);
});

scenario('a heal is sold only to a hero who is hurt', (room) => {
  room.draw(HALL, {}, { type: 'shop' });
  const [heart] = waresIn(room);
  room.run.addGold(20);
  tryToBuy(room, heart);
  expect([room.run.banner.text, room.run.gold]).toEqual(['You are not hurt', 20]);
  room.run.damage(room.hero, 2);
  tryToBuy(room, heart);
  expect([room.hero.hp, room.run.gold]).toEqual([4, 8]);
});

scenario('prices rise with the floor, and fall with the lodestone', (room) => {
  room.draw(HALL, {}, { type: 'shop', floor: 5 });
  expect(waresIn(room)[0].price).toBe(24);
  room.run.emit('boonRequested', { boon: 'boons:lodestone' });
  expect(waresIn(room)[0].price).toBe(18);
});

scenario('a boon that the hero has no room for leaves the stock', (room) => {
  room.draw(HALL, {}, { type: 'shop' });
  const { item } = waresIn(room).at(-1).data;
  for (let left = room.game.content.get('boon', item).most; left > 0; left--)
    room.run.emit('boonRequested', { boon: item });
  expect(waresIn(room).map(({ data }) => data.item)).not.toContain(item);
});

scenario('lasting upgrades add hearts, damage and a dash', (room) => {
  const costs = room.game.content.all('upgrade').map(({ stat, costs }) => [stat, costs]);
  expect(Object.fromEntries(costs)).toEqual({ maxHp: [30, 60, 120], damage: [50, 100], dashes: [80] });
  room.draw(HALL, {}, { upgrades: { 'shop:vigour': 3, 'shop:might': 2, 'shop:second-dash': 1 } });
  expect([room.hero.hp, room.hero.damage, room.run.stat('dashes')]).toEqual([8, 5, 2]);
});
