import { scenario } from 'cryptfall/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packInput, unpackInput } from '../../../../core/engine/run/input.ts';

const CELL = `
  WWWWDWWWW
  W.......W
  W...P.a.W
  W.......W
  WWWWWWWWW`;

scenario('a wall stops the hero flush, and they slide along it', (room) => {
  room.draw(CELL);
  room.wait(0.5, { moveY: 1 });
  expect(room.hero.y).toBe(room.at('P').y + 9);
  room.wait(0.2, { moveX: 1, moveY: 1 });
  expect(room.hero.x).toBeGreaterThan(room.at('P').x + 8);
});

for (const offset of [-6, -3, 0, 3, 6]) {
  scenario(`a one-tile door takes a hero who is ${offset} pixels off its line`, (room) => {
    room.draw(CELL);
    room.putHero({ x: room.at('P').x + offset, y: room.at('P').y });
    expect(room.until(() => room.run.phase === 'leaving', { moveY: -1 })).toBeLessThan(0.45);
  });
}

scenario('no inputs put the hero inside a wall', (room) => {
  const move = fc.record({
    moveX: fc.integer({ min: -1, max: 1 }),
    moveY: fc.integer({ min: -1, max: 1 }),
    dash: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(move, { minLength: 40 }), (moves) => {
      room.draw(`
        WWWWWWWW
        W..W...W
        W.P..W.W
        WW..W..W
        W..W..WW
        WWWWWWWW`);
      for (const controls of moves) {
        room.wait(0.1, controls);
        expect(room.run.isFree(room.hero)).toBe(true);
      }
    }),
    { seed: 3, numRuns: 30 },
  );
});

scenario('a door fades out for 0.3 s, swaps, and fades in for 0.3 s with input locked', (room) => {
  room.draw(CELL);
  room.until(() => room.run.phase === 'leaving', { moveY: -1 });
  room.run.shoot('undead:bolt', room.at('a'), 0, 1, false);
  expect(room.until(() => room.run.phase === 'arriving', { moveX: 1 })).toBe(0.3);
  expect(room.run.roomIndex).toBe(1);
  expect(room.run.isDiscovered(1)).toBe(true);
  expect(room.run.shots).toEqual([]);
  expect(room.until(() => room.run.phase === 'playing', { moveX: 1, aim: 0 })).toBe(0.3);
  expect([room.hero.x, room.hero.y]).toEqual([room.at('D').x, room.at('D').y - 8]);
  expect(room.hero.facing).toBeCloseTo(-Math.PI / 2);
  expect(room.until(() => !room.hero.invulnerable)).toBe(0.5);
});

scenario('a sealed door is solid, and puts back whoever stood in it', (room) => {
  room.draw(CELL);
  room.putHero({ x: room.at('D').x, y: room.at('D').y + 5 });
  room.run.seal();
  room.wait(1, { moveY: -1 });
  expect([room.doors, room.run.roomIndex, room.run.isFree(room.hero)]).toEqual([['closed'], 0, true]);
});

scenario('open stairs clear the floor, and the use key descends with health and gold kept', (room) => {
  room.draw(`
    WWWWWW
    WP..>W
    WWWWWW`);
  room.run.addGold(9);
  room.run.setStairsOpen(false);
  room.wait(1, { moveX: 1 });
  expect(room.heard('stairsBlocked').length).toBeGreaterThan(0);
  room.run.damage(room.hero, 2);
  room.run.setStairsOpen(true);
  room.wait(1);
  expect(room.run.phase).toBe('cleared');
  room.press('use');
  expect([room.run.floor.number, room.run.room.type, room.hero.hp, room.run.gold]).toEqual([
    2,
    'start',
    3,
    9,
  ]);
});

test('controls survive packing, with aim rounded to a 64th of a turn', () => {
  const controls = { moveX: -1, moveY: 3 / 7, attack: true, dash: false, use: true, pick: 3 };
  expect(unpackInput(packInput({ ...controls, aim: -Math.PI / 2 + 0.01 }))).toEqual({
    ...controls,
    aim: 1.5 * Math.PI,
  });
  expect(packInput({})).toBe(0);
});
