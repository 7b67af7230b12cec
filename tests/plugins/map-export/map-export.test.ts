import { load } from 'cryptfall';
import { paintLevel, renderPlacements, Tile } from 'cryptfall/sdk';
import { expect, test } from 'vitest';
import { pngPixels } from '../../../core/engine/art/png.ts';
import { gridPng } from '../../../plugins/map-export/png.ts';
import { scratch } from '../../support/scratch.ts';

const game = await load();
const textOf = (level, format) => new TextDecoder().decode(game.export(level, format));
const GENERATORS = ['room-graph', 'caves', 'seed-growth'];
const levelOf = (generator) => game.generate({ generator, seed: 7 });

test.each(GENERATORS)('json and ascii hold every tile of a %s level', (generator) => {
  const level = levelOf(generator);
  const data = JSON.parse(textOf(level, 'json'));
  expect(data).toMatchObject({
    format: 'cryptfall-level',
    version: 1,
    seed: '7',
    floor: 1,
    width: level.width,
  });
  expect(data.tiles.join('')).toBe([...level.tiles].map((tile) => '_W.D>'[tile]).join(''));
  expect([data.rooms, data.links, data.markers]).toEqual([level.rooms, level.links, level.markers]);
  const ascii = textOf(level, 'ascii');
  expect(ascii.match(/[PB]/g)).toHaveLength(2);
  const plain = ascii.replace(/[ #+PBCNK]/g, (sign) => ({ ' ': '_', '#': 'W', '+': 'D' })[sign] ?? '.');
  expect(plain).toBe(`${data.tiles.join('\n')}\n`);
});

test.each(GENERATORS)('png is the picture that the painter gives for a %s level', (generator) => {
  const level = levelOf(generator);
  level.markers = level.markers.filter(({ type }) => !/player|boss|chest|shopkeeper/.test(type));
  const bounds = { x: 0, y: 0, width: level.width * 8, height: level.height * 8 };
  const expected = renderPlacements(paintLevel(level, game.content), game.content, bounds);
  const { width, height, data } = pngPixels(game.export(level, 'png'));
  expect([width, height, Buffer.compare(data, expected.data)]).toEqual([bounds.width, bounds.height, 0]);
});

test('figures stand on their markers in a png, in their own colours', async () => {
  const pack = scratch({
    'plugin.yaml':
      '{ id: pins, version: 1.0.0, api: 1, requires: { map-export: "*" }, content: [pins.yaml] }',
    'pins.yaml': `{ kind: sprite, id: pin, width: 1, height: 1, anchor: { x: 0, y: 0 }, palette: { "1": "#ff00ff" }, rows: "1" }
---
{ kind: figure, id: spawn, marker: spawn, sprite: "pins:pin" }
---
{ kind: figure, id: absent, marker: stairs, sprite: "absent:pin" }`,
  });
  const modded = await load({ mods: [pack] });
  const level = modded.generate({ generator: 'seed-growth', floor: 2 });
  const { width, data } = pngPixels(modded.export(level, 'png'));
  const { x, y } = level.markers.find(({ type }) => type === 'spawn');
  const at = ((y * 8 + 4) * width + x * 8 + 4) * 4;
  expect([...data.subarray(at, at + 4)]).toEqual([255, 0, 255, 255]);
  for (const { sprite } of game.content.all('figure'))
    expect(game.content.find('sprite', sprite)).toBeDefined();
});

test.each([1, 5])('a png keeps opacity with %i squares of 64 colours', (count) => {
  const squares = Array.from({ length: count }, (_, square) => ({
    width: 8,
    height: 8,
    data: new Uint8Array(256).map((_, at) => (at % 4 === 3 ? 255 - (at % 3) * 100 : at + square)),
  }));
  const { data } = pngPixels(gridPng(Uint32Array.from(squares.keys()), 1, squares));
  expect([...data]).toEqual(squares.flatMap((square) => [...square.data]));
});

test('svg labels the rooms, and shows a seed as text', () => {
  const level = game.generate({ seed: '<script>&"\u0001' });
  const svg = textOf(level, 'svg');
  expect(svg).toContain('seed &#60;script&#62;&#38;&#34;\ufffd,');
  expect(svg.match(/id="room-/g)).toHaveLength(level.rooms.length);
  expect(svg).toMatch(/>\d+ boss</);
});

test.each(GENERATORS)('vtt walls enclose exactly the open ground of a %s level', (generator) => {
  const level = levelOf(generator);
  const map = JSON.parse(textOf(level, 'vtt'));
  // A ray from the west is inside after an odd number of walls.
  const crossings = new Uint8Array(level.tiles.length);
  for (const wall of map.line_of_sight) {
    expect(wall.at(-1)).toEqual(wall[0]);
    wall.slice(1).forEach((to, i) => {
      for (let y = Math.min(to.y, wall[i].y); y < Math.max(to.y, wall[i].y); y++)
        crossings[y * level.width + to.x] ^= 1;
    });
  }
  for (let at = 1; at < crossings.length; at++) crossings[at] ^= crossings[at - 1];
  const inside = ({ x, y }) => crossings[Math.floor(y) * level.width + Math.floor(x)] === 1;
  const low = level.markers.filter(({ look }) => look === 'brazier' || look === 'counter');
  const open = level.tiles.map((tile) => (tile >= Tile.Floor ? 1 : 0));
  for (const { x, y } of low) open[y * level.width + x] = 1;
  expect(Buffer.compare(crossings, open)).toBe(0);

  const doors = level.links.flatMap(({ doors }) => doors).filter(({ style }) => style !== 'archway');
  expect(map.portals).toHaveLength(new Set(doors.map(({ x, y }) => `${x} ${y}`)).size);
  expect(map.lights.length).toBeGreaterThan(10);
  expect([...map.lights, ...map.portals].filter(({ position }) => !inside(position))).toEqual([]);
  const image = Buffer.from(map.image, 'base64');
  expect(image.toString('base64') === map.image).toBe(true);
  expect(image.readUInt32BE(16)).toBe(level.width * map.resolution.pixels_per_grid);
});

test.each(['png', 'tiled', 'vtt'])('%s refuses a level that is too large to draw', (format) => {
  const level = game.generate({ options: { rooms: 1500 } });
  expect(() => game.export(level, format)).toThrow(/up to 2000000 tiles.*svg or json/);
});
