import { Line, Rectangle, WadBuilder, writeUdmf, writeWad } from 'cryptfall/plugins/doom';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectSound } from '../../support/doom/checks.ts';
import { cottage } from '../../support/doom/cottage.ts';
import { readLumps, readMaps } from '../../support/doom/read-wad.ts';
import { sweepOf } from '../../support/levels.ts';

const corners = (...numbers: number[]) =>
  numbers.flatMap((x, index) => (index % 2 === 0 ? { x, y: numbers[index + 1] } : []));

function mapOf(draw: (map: WadBuilder) => unknown) {
  const map = new WadBuilder();
  draw(map);
  map.addThing(1, { x: 8, y: 8 });
  return map;
}

test('a map has the lumps of the format, in order', () => {
  expect(readLumps(writeWad([cottage()])).map(({ name }) => name)).toEqual(
    'MAP01 THINGS LINEDEFS SIDEDEFS VERTEXES SEGS SSECTORS NODES SECTORS REJECT BLOCKMAP'.split(' '),
  );
  expectSound(writeWad([cottage()]));
});

test('only the stretch of an edge that two sectors share is two-sided', () => {
  const { linedefs, vertexes } = mapOf((map) => {
    map.drawSector(new Rectangle(0, 0, 128, 128));
    map.drawSector(new Rectangle(128, 96, 128, 128));
  }).joinSectors();
  const shared = linedefs.filter(({ back }) => back >= 0);
  expect(shared.map(({ from, to }) => [vertexes[from].y, vertexes[to].y].sort((a, b) => a - b))).toEqual([
    [96, 128],
  ]);
});

test('a locked door is shut, and both its faces look out and need the key', () => {
  const [{ linedefs, sidedefs, sectors }] = readMaps(writeWad([cottage()]));
  const faces = linedefs.filter(({ special }) => special === 26);
  expect(faces).toHaveLength(2);
  for (const { front, back } of faces) {
    const door = sectors[sidedefs[back].sector];
    expect(door.ceilingHeight).toBe(door.floorHeight);
    expect(sidedefs[front].upper).toBe('BIGDOOR2');
  }
});

/** Corners at even turns round the origin, each at a distance of its own, make a simple polygon. */
const star = (least: number, most: number) =>
  fc.array(fc.integer({ min: least, max: most }), { minLength: 5, maxLength: 24 }).map((reaches) =>
    reaches.map((reach, index) => {
      const angle = (2 * Math.PI * index) / reaches.length;
      return { x: Math.round(reach * Math.cos(angle)), y: Math.round(reach * Math.sin(angle)) };
    }),
  );

test('the tree agrees with the lines in nested polygons with diagonals', () => {
  const nested = fc.property(
    star(900, 3000),
    star(300, 700),
    star(60, 220),
    fc.boolean(),
    (a, b, c, solid) => {
      const map = mapOf((map) => {
        map.drawSector(c, { floorHeight: 16 });
        map.drawSector(a);
        map[solid ? 'drawSolid' : 'drawSector'](b);
      });
      expectSound(writeWad([map]), 300);
    },
  );
  fc.assert(nested, { seed: 5, numRuns: sweepOf(100, 3000) });
});

const parlour = (map: WadBuilder, properties = {}) =>
  map.drawSector(new Rectangle(0, 0, 128, 128), { name: 'the parlour', ...properties });

test.each<[string, (map: WadBuilder) => unknown]>([
  [
    'the knot crosses itself',
    (map) => map.drawSector(corners(0, 0, 64, 64, 64, 0, 0, 32), { name: 'the knot' }),
  ],
  ['sector 1 has a point at (0.5, 0)', (map) => map.drawSector(corners(0.5, 0, 64, 0, 0, 64))],
  ['the parlour uses the wall texture "STONE9"', (map) => parlour(map, { wall: 'STONE9' })],
  ['the parlour uses the flat "STONE2"', (map) => parlour(map, { floor: 'STONE2' })],
  ['the parlour has its floor (64) above', (map) => parlour(map, { floorHeight: 64, ceilingHeight: 0 })],
  ['overlaps the parlour', (map) => [parlour(map), map.drawSector(new Rectangle(96, 96, 64, 64))]],
  [
    'the bell leaves the edges',
    (map) => [parlour(map), map.drawLine(new Line({ x: 8, y: 8 }, { x: 64, y: 8 }), { name: 'the bell' })],
  ],
  ['MAP01 has no sector', () => {}],
])('refused: %s', (message, draw) => {
  expect(() => writeWad([mapOf(draw)])).toThrow(message);
});

test('a map past a vanilla limit names the limit, and fits UDMF', () => {
  const wide = mapOf((map) => map.drawSector(new Rectangle(0, 0, 30_000, 30_000)));
  expect(() => writeWad([wide])).toThrow(/BLOCKMAP bytes, past vanilla Doom's limit of 65536.*udmf/);
  expect(readLumps(writeUdmf([wide])).map(({ name }) => name)).toEqual(['MAP01', 'TEXTMAP', 'ENDMAP']);
});
