import { load } from 'cryptfall';
import { LineFlag, SKY, WadBuilder, writeWad } from 'cryptfall/plugins/doom';
import { Corridor, Door, Furniture, Gate, Hostel, Lawn, Room, Window, Wing } from 'cryptfall/plugins/hostel';
import { expect, test } from 'vitest';
import { expectSound } from '../../support/doom/checks.ts';

const { content } = await load();
const square = { width: 256, height: 256 };
const inWall = { position: { x: 64, y: 256 } };

function mapOf(...elements) {
  const builder = new WadBuilder();
  for (const element of elements) element.build(builder);
  return builder.joinSectors();
}

const between = (opening) =>
  mapOf(new Room(square), opening, new Lawn({ ...square, position: { x: 0, y: 288 } }));
const specials = ({ linedefs }) => linedefs.map(({ special }) => special).filter(Boolean);
const hostelOf = (...parts) => new Hostel({ content, theme: 'college', parts });

test('a room has the size and textures that it is given, and turns about its position', () => {
  const finish = { floor: 'FLAT1', ceiling: 'FLAT2', wall: 'BRICK7' };
  const map = mapOf(
    new Room({ position: { x: 10, y: 20 }, rotation: 90, width: 100, height: 50, ...finish }),
  );
  expect(map.vertexes.map(({ x, y }) => `${x},${y}`).sort()).toEqual([
    '-40,120',
    '-40,20',
    '10,120',
    '10,20',
  ]);
  expect(map.sectors).toMatchObject([{ floor: 'FLAT1', ceiling: 'FLAT2' }]);
  expect(map.sidedefs.map(({ middle }) => middle)).toEqual(Array(4).fill('BRICK7'));
});

test('a lawn has grass and sky', () => {
  expect(mapOf(new Lawn(square)).sectors).toMatchObject([{ floor: 'GRASS1', ceiling: SKY }]);
});

test.each([
  ['straight', 4],
  ['left', 6],
  ['right', 6],
  ['tee', 8],
])('a %s corridor has %i walls', (shape, walls) => {
  expect(mapOf(new Corridor({ length: 512, shape })).linedefs).toHaveLength(walls);
});

test.each([
  [new Door(inWall), [1, 1]],
  [new Door({ ...inWall, kind: 'locked' }), [26, 26]],
  [new Door({ ...inWall, kind: 'locked', key: 'red' }), [28, 28]],
  [new Door({ ...inWall, kind: 'open' }), []],
  [new Gate(inWall), [1, 1]],
  [new Gate({ ...inWall, style: 'barred' }), [63, 63]],
  [new Gate({ ...inWall, style: 'barred', kind: 'locked' }), [99, 99]],
])('door %# has its action on both sides', (door, expected) => {
  expect(specials(between(door))).toEqual(expected);
});

test('a window has its height and pane, and cannot be climbed through', () => {
  const { sectors, linedefs, sidedefs } = between(
    new Window({ ...inWall, sill: 16, height: 64, texture: 'MIDGRATE' }),
  );
  expect(sectors).toContainEqual(expect.objectContaining({ floorHeight: 16, ceilingHeight: 80 }));
  const pane = linedefs.find(({ front }) => sidedefs[front].middle === 'MIDGRATE');
  expect(pane.flags & LineFlag.blocking).toBe(LineFlag.blocking);
});

test.each([0, 90, 180, 270])('a hostel turned by %i has the same furniture in a sound map', (rotation) => {
  const annexe = (rotation) => {
    const wing = new Wing({ left: 2, right: [{ tags: ['start'] }] });
    return new Hostel({ content, theme: 'college', position: { x: 64, y: 32 }, rotation, parts: [wing] });
  };
  const layout = (hostel) => hostel.all(Furniture).map(({ piece, position }) => [piece.id, position]);
  expect(layout(annexe(rotation))).toEqual(layout(annexe(0)));
  expectSound(writeWad([mapOf(annexe(rotation))]), 100);
});

test('a theme leaves alone the textures and furniture that a room was given', () => {
  const room = new Room({ ...square, wall: 'MARBLE1' });
  const table = new Furniture({ piece: content.get('furniture', 'table') });
  room.furnish(table);
  hostelOf(room);
  expect(room.finish.wall).toBe('MARBLE1');
  expect(room.furniture.length).toBeGreaterThan(3);
  expect(room.furniture.filter(({ footprint }) => footprint.overlaps(table.footprint))).toEqual([table]);
});

test.each([
  [() => new Room({ ...square, rotation: 45 }), /the bedroom has a rotation of 45/],
  [() => new Room({ width: 256, height: -64 }), /the bedroom has a height of -64/],
  [() => new Corridor({ length: 512, shape: 'L' }), /the corridor has the shape "L".*left/],
  [() => new Door({ kind: 'shut' }), /a door has the kind "shut".*locked/],
  [() => new Door({ kind: 'locked', key: 'green' }), /a door has the key "green".*blue/],
  [() => new Gate({ style: 'iron' }), /the gate has the style "iron".*barred/],
  [() => hostelOf(new Room(square), new Window(inWall)), /a window at \(64, 256\) looks onto nothing/],
  [() => hostelOf(new Room(square), new Door(inWall)), /a door at \(64, 256\) leads nowhere/],
  [() => hostelOf(new Room({ ...square, purpose: 'attic' })), /"attic".*bedroom/],
  [() => mapOf(new Room({ ...square, name: 'the den', wall: 'BRICK99' })), /the den.*BRICK99/],
  [
    () => mapOf(new Wing({ left: 1 }), new Room({ ...square, name: 'the den', position: { x: -64, y: 64 } })),
    /the den.*overlaps|overlaps the den/,
  ],
])('mistake %# is refused, and its element named', (make, message) => {
  expect(make).toThrow(message);
});
