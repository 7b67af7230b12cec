import { deflateSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { faultsIn, loadWith, manifest } from '../../../support/packs.ts';

const ROWS = ['WWDWW', 'W...W', 'W...W', 'WWWWW'];
const NUMBERS = [...ROWS.join('')].map((sign) => 'W.D'.indexOf(sign) + 1);
const TILES = ['wall', 'floor', 'door'].map((type, id) => ({ id, type }));

const drawn = (changes = {}, layer = {}, objects = []) => ({
  'frost/plugin.yaml': manifest('frost', 'content: [.]'),
  'frost/Ice Cell.tmj': JSON.stringify({
    class: 'combat',
    orientation: 'orthogonal',
    width: 5,
    height: 4,
    tilewidth: 16,
    tileheight: 16,
    tilesets: [{ firstgid: 1, tiles: TILES }],
    layers: [{ data: NUMBERS, ...layer }, { objects }],
    ...changes,
  }),
});

const bytes = Buffer.from(Uint32Array.from(NUMBERS).buffer);

test.each([
  ['CSV', {}],
  ['Base64', { data: bytes.toString('base64') }],
  ['zlib', { data: deflateSync(bytes).toString('base64'), compression: 'zlib' }],
  ['gzip', { data: gzipSync(bytes).toString('base64'), compression: 'gzip' }],
])('a map with %s layers is a room', async (_, layer) => {
  const { content } = await loadWith(drawn({}, layer, [{ type: 'Spawn 2', x: 20, y: 40 }]));
  expect(content.get('room', 'frost:Ice-Cell')).toMatchObject({
    type: 'combat',
    tiles: ROWS.with(2, 'W2..W').join('\n'),
  });
});

test.each([
  [drawn({}, { data: NUMBERS.with(5, 2) }), 'open-edge: at tile 0, 1: this floor is open to the outside.'],
  [drawn({ class: '' }), 'missing-field: a room needs the field "type".'],
  [drawn({ width: 100_000 }), "bad-map: this map is 100000x4 tiles, and a room's sides are at most 256."],
  [drawn({}, { data: '', compression: 'zstd' }), 'bad-map: Zstandard layers cannot be read.'],
  [drawn({ tilesets: [] }), 'bad-map: no tile here has a meaning.'],
  [
    drawn({ tilesets: [{ firstgid: 1, source: '../stone.tsx' }] }),
    'bad-map: its tileset "../stone.tsx" is not in the pack.',
  ],
  [drawn({}, {}, [{ type: 'chets', x: 20, y: 20 }]), 'bad-map: an object has the class "chets".'],
  [drawn({}, {}, [{ type: 'spawn', x: -9, y: 20 }]), 'bad-map: an object lies off the map, at tile -1, 1.'],
])('a faulty map is told why: %#', async (files, fault) => {
  expect(await faultsIn(files)).toEqual([expect.stringContaining(`frost/Ice Cell.tmj:1:1 error ${fault}`)]);
});
