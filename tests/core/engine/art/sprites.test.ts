import { encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { spriteFaults } from '../../../../core/engine/art/faults.ts';
import { pngPixels } from '../../../../core/engine/art/png.ts';
import { frameAt, spriteFrames } from '../../../../core/engine/art/sprites.ts';

const RED = [255, 0, 0, 255];
const BLUE = [0, 0, 255, 128];
const CLEAR = [0, 0, 0, 0];
const sprite = (fields) => ({
  width: 2,
  height: 1,
  palette: { r: '#ff0000', b: '#0000ff80' },
  animations: {},
  ...fields,
});
const holding = (bytes) => ({ asset: () => bytes });
const bytesOf = (frames) => frames.map(({ data }) => [...data]);
const png = (width, height, pixels, rest = {}) =>
  encode({ width, height, data: Uint8Array.from(pixels.flat()), ...rest });

describe('frames', () => {
  test('run across a band of rows, and then down to the next band', () => {
    expect(bytesOf(spriteFrames(sprite({ rows: 'r. .b\n\nrb\n' }), holding()))).toEqual([
      [...RED, ...CLEAR],
      [...CLEAR, ...BLUE],
      [...RED, ...BLUE],
    ]);
  });

  test("take a tileset's colours over their own", () => {
    const frames = spriteFrames(sprite({ rows: 'rb' }), holding(), { b: '#ff0000' });
    expect(bytesOf(frames)).toEqual([[...RED, ...RED]]);
  });

  test('come from the image when there are rows too', () => {
    const sheet = png(2, 2, [RED, BLUE, CLEAR, RED]);
    expect(bytesOf(spriteFrames(sprite({ rows: 'bb', image: 'a.png' }), holding(sheet)))).toEqual([
      [...RED, ...BLUE],
      [...CLEAR, ...RED],
    ]);
  });

  test.each([
    [true, [4, 5, 4, 5]],
    [false, [4, 5, 5, 5]],
  ])('with loop %s play as %j', (loop, frames) => {
    expect([0, 0.5, 1, 1.5].map((time) => frameAt({ frames: [4, 5], fps: 2, loop }, time))).toEqual(frames);
  });
});

test.each([
  ['RGB', png(1, 1, [[1, 2, 3]], { channels: 3 }), [1, 2, 3, 255]],
  ['grey', png(1, 1, [[9]], { channels: 1 }), [9, 9, 9, 255]],
  ['grey with opacity', png(1, 1, [[9, 7]], { channels: 2 }), [9, 9, 9, 7]],
  ['indexed', png(1, 1, [[1]], { channels: 1, palette: [CLEAR, BLUE] }), BLUE],
  [
    '16-bit',
    encode({ width: 1, height: 1, depth: 16, data: Uint16Array.of(0x1234, 0, 0xffff, 0xffff) }),
    [0x12, 0, 255, 255],
  ],
])('a PNG that is %s reads as RGBA', (_, bytes, expected) => {
  expect([...pngPixels(bytes).data]).toEqual(expected);
});

test.each([
  ['a short row', { rows: 'rr r' }, undefined, { code: 'sprite-size', row: 0, column: 3 }],
  ['a missing row', { height: 2, rows: 'rr' }, undefined, { code: 'sprite-size' }],
  ['a letter with no colour', { rows: 'rr rx' }, undefined, { code: 'unknown-color', row: 0, column: 4 }],
  ['no picture', {}, undefined, { code: 'missing-field' }],
  ['a file that is no PNG', { image: 'a.png' }, new Uint8Array(40), { code: 'bad-image' }],
  ['a PNG cut short', { image: 'a.png' }, png(2, 1, [RED, RED]).slice(0, 40), { code: 'bad-image' }],
  ['half a frame', { image: 'a.png' }, png(3, 1, [RED, RED, RED]), { code: 'sprite-size' }],
  [
    'a frame past the last',
    { rows: 'rr', animations: { walk: { frames: [0, 1] } } },
    undefined,
    { code: 'missing-frame', path: ['animations', 'walk', 'frames', 1] },
  ],
])('a sprite with %s has one fault', (_, fields, bytes, fault) => {
  expect(spriteFaults(sprite(fields), holding(bytes))).toMatchObject([fault]);
});
