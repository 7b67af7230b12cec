import { load } from 'cryptfall';
import { LevelBuilder } from 'cryptfall/sdk';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { copyDraft } from '../../../../core/engine/level/checks/copy.ts';
import { traceJournal } from '../../../../core/engine/level/checks/trace.ts';
import { finishLevel, InvalidLevel } from '../../../../core/engine/level/finish.ts';

const { templates } = await load();

function template(type, rows, markers) {
  const [width, height] = [rows[0].length, rows.length];
  const floor = { x: 1, y: 1, width: width - 2, height: height - 2 };
  return { ...templates[0], type, rows, markers, width, height, floor };
}

const BOX = ['WWWWWW', 'W....W', 'W....W', 'W....W', 'WWWWWW'];
const START = template('start', BOX, [{ type: 'player', x: 2, y: 2 }]);
const BOSS = template('boss', BOX, [{ type: 'boss', x: 2, y: 2 }]);
const EXIT = template('exit', BOX.with(2, 'W.>..W'), [{ type: 'stairs', x: 2, y: 2 }]);

/** Three stamped rooms in a row. The second corridor is dug first. */
function sample(boss = BOSS) {
  const level = new LevelBuilder(30, 14);
  for (const [room, shape] of [START, boss, EXIT].entries()) level.stamp(shape, 1 + 9 * room, 1);
  for (const room of [1, 0]) {
    const x = 6 + 9 * room;
    level.carve(x + 1, 3, 3, 1);
    level.link(room, { x, y: 3, side: 'east' }, room + 1, { x: x + 4, y: 3, side: 'west' });
  }
  return level;
}

function outcomeOf(draft) {
  try {
    return finishLevel(draft, { generator: 'a:b', seed: '7', floor: 1, tileset: 'a:stone' });
  } catch (error) {
    if (error instanceof InvalidLevel) return error.message.replace(/Door tile at .*?\)/, 'Door tile');
    throw error;
  }
}

test('stamped rooms are checked without a survey', () => {
  const { draft, journal } = copyDraft(sample());
  expect(traceJournal(draft, journal)?.corridors).toEqual([3 * 30 + 7, 3 * 30 + 16]);
});

test.each([
  ['is cut off', BOX.with(1, 'W..W.W').with(2, 'W...WW')],
  ['outside its rectangle', BOX.with(4, 'WW.WWW')],
])('a template made in code is refused when its floor %s', (flaw, rows) => {
  expect(outcomeOf(sample({ ...BOSS, rows: rows.with(3, 'W...WW') }))).toContain(flaw);
});

test('whatever else is done to the builder, the outcome is that of a full survey', () => {
  const strokes = {
    carve: (level, x, y, size) => level.carve(x, y, size, 1),
    sink: (level, x, y, size) => level.carve(x, y, 1, size),
    block: (level, x, y) => level.block(x, y),
    stairs: (level, x, y) => level.mark({ type: 'stairs', x, y, room: 2 }),
    door: (level, x, y) => level.link(0, { x, y, side: 'south' }, 1, { x, y, side: 'north' }),
    stray: (level, x, y) =>
      level.link(0, { x, y, side: 'south' }, 1, { x, y, side: 'north' }) ?? level.links.pop(),
    stamp: (level, x, y) => level.stamp({ ...BOSS, type: 'combat', markers: [] }, x, y),
    room: (level, x, y) => level.addRoom({ x, y, width: 1, height: 1 }),
    shrink: (level, _x, _y, size) => Object.assign(level.rooms[1], { width: size }),
  };
  const stroke = fc.tuple(
    fc.constantFrom('carve', 'sink', ...Object.keys(strokes)),
    fc.integer({ min: 1, max: 23 }),
    fc.integer({ min: 1, max: 7 }),
    fc.integer({ min: 1, max: 4 }),
  );
  let accepted = 0;
  fc.assert(
    fc.property(fc.array(stroke, { minLength: 1, maxLength: 2 }), (done) => {
      const [traced, surveyed] = [sample(), sample()];
      try {
        for (const level of [traced, surveyed]) for (const [name, ...at] of done) strokes[name](level, ...at);
      } catch (error) {
        expect(error.message).toContain('overlaps');
        return;
      }
      const outcome = outcomeOf(traced);
      expect(outcome).toEqual(outcomeOf({ ...surveyed }));
      if (typeof outcome !== 'string') accepted++;
    }),
    { seed: 1, numRuns: 2000 },
  );
  expect(accepted).toBeGreaterThan(100);
});
