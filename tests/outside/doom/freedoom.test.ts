import { readFileSync } from 'node:fs';
import { buildNodes, flat, wallTexture } from 'cryptfall/plugins/doom';
import { expect, test } from 'vitest';
import { packLumps } from '../../../plugins/doom/lumps/wad-file.ts';
import { FLATS, WALLS } from '../../../plugins/doom/map/texture-names.ts';
import { FREEDOOM } from '../../support/doom/engines.ts';
import { readLumps, readMaps } from '../../support/doom/read-wad.ts';
import { compareTreeWithLines } from '../../support/doom/sectors.ts';
import { sweepOf } from '../../support/levels.ts';

const freedoom = readFileSync(FREEDOOM);
const maps = readMaps(freedoom);

function withOurNodes(map) {
  const { vertexes, segs, subsectors, nodes } = buildNodes(map);
  const kept = ['THINGS', 'LINEDEFS', 'SIDEDEFS', 'SECTORS'].map((name) => [name, map.lump(name)]);
  const points = Int16Array.from(vertexes.flatMap(({ x, y }) => [x, y]));
  const built = [
    ['VERTEXES', points],
    ['SEGS', segs],
    ['SSECTORS', subsectors],
    ['NODES', nodes],
  ];
  return readMaps(packLumps([[map.name], ...kept, ...built]))[0];
}

test('Freedoom 2 has 32 maps', () => expect(maps).toHaveLength(32));

test.each(maps.map((map) => [map.name, map]))('our tree for %s agrees with its lines', (_, map) => {
  const points = sweepOf(400, 5000);
  const { inside, wrong } = compareTreeWithLines(withOurNodes(map), points);
  expect(inside).toBeGreaterThan(points / 3);
  expect(wrong).toEqual([]);
});

test('Freedoom 2 has every texture and flat that the builder accepts', () => {
  const lumps = readLumps(freedoom);
  const table = lumps.find(({ name }) => name === 'TEXTURE1').data;
  const patchesOf = new Map();
  for (let index = 0; index < table.readInt32LE(0); index++) {
    const at = table.readInt32LE(4 + index * 4);
    patchesOf.set(table.toString('latin1', at, at + 8).replace(/\0.*/s, ''), table.readInt16LE(at + 20));
  }
  const walls = Object.values(WALLS)
    .join(' ')
    .match(/\w+/g)
    .map((name) => wallTexture(name, 'the test'));
  expect(walls.filter(({ name }) => !patchesOf.has(name))).toEqual([]);
  expect(walls.filter(({ name, onePatch }) => onePatch && patchesOf.get(name) > 1)).toEqual([]);
  const flats = FLATS.match(/\w+/g).map((name) => flat(name, 'the test'));
  expect(lumps.map(({ name }) => name)).toEqual(expect.arrayContaining(flats));
});
