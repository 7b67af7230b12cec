import { load } from 'cryptfall';
import { expect, test } from 'vitest';
import { Seat } from '../../support/seat.ts';

const game = await load();
const { minimap, bossBar } = game.content.get('hud', 'hud:look');

const hearts = (seat: Seat) =>
  seat.drawn('sprite').flatMap(({ sprite, animation }) => (sprite === 'hud:heart' ? [animation] : []));
const onMinimap = (seat: Seat) => seat.drawn('rect').filter(({ x, y }) => x >= minimap.x && y < 50);
const painted = (seat: Seat, color: string) => onMinimap(seat).filter(({ fill }) => fill === color);

test('hearts flash as they are lost, and become a number when there are too many', () => {
  const seat = Seat.playing(game).wait(1);
  seat.run.damage(seat.run.hero, 2);
  expect(hearts(seat.frame())).toEqual(['full', 'full', 'full', 'lost', 'lost']);
  expect(hearts(seat.wait(1))).toEqual(['full', 'full', 'full', 'empty', 'empty']);
  seat.run.boost('maxHp', { add: 20 });
  expect(seat.frame().texts).toContain('23/25');
});

test('it shows the floor and the gold', () => {
  const seat = Seat.playing(game);
  seat.run.addGold(37);
  expect(seat.frame().texts).toEqual(expect.arrayContaining(['1', '37']));
});

test('at the start the minimap has one outlined white room, and its one neighbour, hollow', () => {
  const seat = Seat.playing(game);
  const [start] = painted(seat, minimap.rooms.start);
  expect(painted(seat, minimap.current)).toMatchObject([{ x: start.x - 1, width: start.width + 2 }]);
  expect(painted(seat, minimap.unknown).filter(({ width, height }) => width > 1 && height > 1)).toHaveLength(
    1,
  );
  expect(painted(seat, minimap.rooms.boss)).toEqual([]);
});

test('the minimap scrolls to each room, colours it by type, and keeps within 40x30', () => {
  const seat = Seat.playing(game);
  for (const [index, { type }] of seat.simulation.level.rooms.entries()) {
    seat.session.runs.live.jumpTo(index);
    seat.wait(0.5);
    const [outline] = painted(seat, minimap.current);
    const room = painted(seat, minimap.rooms[type]).find(
      ({ x, y }) => x === outline.x + 1 && y === outline.y + 1,
    );
    expect(room?.width).toBeOneOf([3, 4, 5, 6]);
    expect(room?.height).toBeOneOf([2, 3, 4]);
    for (const { x, y, width, height } of onMinimap(seat)) {
      expect(x + width).toBeLessThanOrEqual(minimap.x + 40);
      expect(y + height).toBeLessThanOrEqual(minimap.y + 30);
    }
  }
});

test('Tab hides the minimap and shows it again', () => {
  const seat = Seat.playing(game);
  expect(onMinimap(seat.press('Tab'))).toEqual([]);
  expect(onMinimap(seat.press('Tab'))).not.toEqual([]);
});

test("the boss bar is under the boss's name, and follows his health", () => {
  const seat = Seat.playing(game).jumpTo('boss').wait(1).wait(1).wait(1);
  const bar = () =>
    seat.drawn('rect').filter(({ fill, y }) => fill === bossBar.fill && y === bossBar.y + 1)[0];
  expect(seat.drawn('text').filter(({ text, y }) => text === 'THE BONE KING' && y < bar().y)).toHaveLength(1);
  const full = bar().width;
  seat.simulation.world.enemies[0].state.hp /= 2;
  seat.frame();
  expect(bar().width).toBe(full / 2);
});

test('SEALED flashes on entering a fight, and the hints for keys go after the first room', () => {
  const seat = Seat.playing(game);
  expect(seat.texts).toContain('W A S D');
  expect(seat.jumpTo('combat').wait(0.5).texts).toContain('SEALED');
  expect(seat.texts).not.toContain('W A S D');
  expect(seat.wait(2).texts).not.toContain('SEALED');
});

test("the floor's name shows on arrival, and then goes", () => {
  const seat = Seat.playing(game);
  expect(seat.frame().texts).toContain('The Crypt');
  expect(seat.wait(4).texts).not.toContain('The Crypt');
});
