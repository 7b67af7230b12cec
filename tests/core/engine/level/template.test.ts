import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LevelBuilder } from '../../../../core/engine/level/builder.ts';
import { parseRoom } from '../../../../core/engine/level/parse-room.ts';
import { makeTemplates } from '../../../../core/engine/level/template.ts';

const room = (rows: string, more = {}) => ({
  id: 'a:b',
  type: 'combat',
  tiles: rows.replaceAll('/', '\n'),
  ...more,
});
const faultsOf = (...args) =>
  parseRoom(room(...args)).faults.map(({ code, row, column }) => `${code} ${row}:${column}`);

test.each([
  ['WWDWW/W..W/WWWWW', {}, ['ragged-row 1:4']],
  ['WWDWWW/W...W/WWWWW', {}, ['ragged-row 0:5']],
  ['WWDWW/W.x.W/WWWWW', {}, ['unknown-tile 1:2']],
  ['/WWDWW/W. .W/WW#WW', {}, ['unknown-tile 2:2', 'unknown-tile 3:2']],
  ['WWDWW/W...W/W.D.W/W...W/WWWWW', {}, ['door-off-edge 2:2']],
  ['DWWWW/W...W/WWWWW', {}, ['blocked-door 0:0']],
  ['WWWWW/W...W/WWWWW', {}, ['missing-door 0:0']],
  ['WWDWW/W...W/WWWWW', { type: 'corridor' }, ['missing-door 0:2']],
  ['WWDWW/W...W/W...W', {}, ['open-edge 2:1']],
  ['WDWWWW/W..W0W/WWWWWW', {}, ['unreachable 1:4']],
  ['WDWWDW/W..W.W/WWWWWW', {}, ['unreachable 0:4']],
  ['WDWWW/W..WW/WWWCW/WWWWW', { type: 'treasure' }, ['unreachable 2:3']],
  ['WWDWW/W...W/WWWWW', { type: 'boss' }, ['missing-marker 0:0']],
  ['WWDWW/W.>.W/WWWWW', {}, ['misplaced-marker 1:2']],
  ['WWDWW/WP.PW/WWWWW', { type: 'start' }, ['misplaced-marker 1:3']],
  ['WWDWW W...W WWWWW', {}, ['room-size 0:0']],
  ['', {}, ['room-size 0:0']],
  ['WWDWW/W...W/WWWWW', { legend: { W: {}, ab: {} } }, ['bad-legend 0:0', 'bad-legend 0:0']],
  ['WWDWW/W.x0W/W.D.W/W...W/WW.WW', {}, ['unknown-tile 1:2', 'door-off-edge 2:2', 'open-edge 4:2']],
])('%s %j has the faults %j', (rows, more, faults) => {
  expect(faultsOf(rows, more)).toEqual(faults);
});

test('line endings, blank lines and trailing spaces change nothing', () => {
  const clean = parseRoom(room('WWDWW/W.0.W/WWWWW'));
  expect(clean.faults).toEqual([]);
  expect(parseRoom(room('/WWDWW  \r/W.0.W\t\r/WWWWW\r//'))).toEqual(clean);
});

test('a legend adds looks, markers and solid tiles', () => {
  const legend = { '🔥': { tile: 'wall', look: 'brazier' }, a: { marker: 'altar' } };
  const { shape } = parseRoom(room('WWDWW/W🔥.aW/WWWWW', { legend }));
  expect(shape.rows[1]).toBe('WW..W');
  expect(shape.markers).toEqual([
    { type: 'decor', x: 1, y: 1, look: 'brazier' },
    { type: 'altar', x: 3, y: 1 },
  ]);
});

test('a hollow pillar is solid, and a corner left out is walled when the room is stamped', () => {
  const [template] = makeTemplates([room('_WWDWW_/W.....W/W.WWW.W/W.W.W.W/W.WWW.W/W.....W/_WWWWW_')]);
  expect(template.rows[3]).toBe('W.WWW.W');
  const level = new LevelBuilder(9, 9);
  level.stamp(template, 1, 1);
  expect([level.tileAt(1, 1), level.tileAt(4, 1), level.tileAt(0, 0)]).toEqual([1, 1, 0]);
});

test('a room that may rotate has eight forms, each the same as if it had been drawn that way', () => {
  const forms = makeTemplates([room('WDDW__/W0.W__/W..WDW/W....W/WWWWWW', { weight: 4 })]);
  expect(new Set(forms.map(({ rows }) => rows.join())).size).toBe(8);
  for (const { rows, doors, floor, markers, weight } of forms) {
    const { shape } = parseRoom(room(rows.join('/')));
    expect(new Set(doors)).toEqual(new Set(shape.doors));
    expect(floor).toEqual(shape.floor);
    expect(weight).toBe(0.5);
    const wide = doors.find(({ width }) => width === 2);
    expect(Math.abs(markers[0].x - wide.x) + Math.abs(markers[0].y - wide.y)).toBeLessThanOrEqual(2);
  }
  expect(makeTemplates([room('WDW/W.W/WWW', { rotate: false })])).toHaveLength(1);
});

test('any text gives either a shape or faults inside the text', () => {
  const text = fc.array(fc.string({ unit: fc.constantFrom(...'WWW..D_0x '), minLength: 4, maxLength: 5 }));
  fc.assert(
    fc.property(text, (rows) => {
      const { shape, faults } = parseRoom(room(rows.join('/')));
      return (
        (shape === undefined) === faults.length > 0 &&
        faults.every(({ row }) => row < Math.max(1, rows.length))
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});
