import { LevelBuilder } from 'cryptfall/sdk';
import { testGame } from 'cryptfall/testing';
import { expect, test } from 'vitest';
import { packInput } from '../../../../core/engine/run/input.ts';
import { Simulation } from '../../../../core/engine/run/simulation.ts';

/** Two rooms in a row with a corridor between. The hero starts in the west one, with a key behind them. */
async function twoRooms(door, walked) {
  const builder = new LevelBuilder(24, 5);
  builder.addRoom({ type: 'start', x: 1, y: 1, width: 7, height: 3 });
  builder.addRoom({ type: 'start', x: 16, y: 1, width: 5, height: 3 });
  builder.carve(9, 2, 6, 1);
  builder.areas.fill(3, 2 * 24 + 9, 2 * 24 + 15);
  builder.link(0, { x: 8, y: 2, side: 'east', ...door }, 1, { x: 15, y: 2, side: 'west' }, { walked });
  builder.mark({ type: 'player', x: 5, y: 2 });
  builder.mark({ type: 'key', key: 'blue', x: 1, y: 2 });
  const level = { ...builder, generator: 'test', seed: '1', floor: 1, tileset: 'crypt:stone' };
  const simulation = Simulation.start(await testGame(), { seed: '1' }, level);
  const hold = (controls, ticks) => {
    for (let i = 0; i < ticks; i++) simulation.step(packInput(controls));
  };
  return { run: simulation.viewFor('test'), hold };
}

test('a lock holds until its key has been picked up', async () => {
  const { run, hold } = await twoRooms({ style: 'locked', key: 'blue' }, false);
  hold({ moveX: 1 }, 90);
  expect([run.roomIndex, run.doors[0].state, run.banner.text]).toEqual([
    0,
    'locked',
    'It is locked. Find its key.',
  ]);
  hold({ moveX: -1 }, 60);
  expect(run.keys).toEqual(['blue']);
  hold({ moveX: 1 }, 100);
  expect([run.roomIndex, run.doors[0].state]).toEqual([1, 'open']);
});

test('a secret door is hidden from the map until it is struck', async () => {
  const { run, hold } = await twoRooms({ style: 'secret' }, false);
  hold({ moveX: 1 }, 28);
  expect(run.isHidden(run.level.links[0])).toBe(true);
  hold({ attack: true }, 5);
  expect([run.isHidden(run.level.links[0]), run.doors[0].state]).toEqual([false, 'open']);
});

test('a walked corridor is an area between two fades', async () => {
  const { run, hold } = await twoRooms({}, true);
  const visited = new Set();
  for (let i = 0; i < 200; i++) {
    hold({ moveX: 1 }, 1);
    visited.add(run.roomIndex);
  }
  expect([...visited]).toEqual([0, -1, 1]);
});
