import { load } from 'cryptfall';
import { Corridor, Gate, Hall, Lawn, Window, Wing } from 'cryptfall/plugins/hostel';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assertGeneratorConforms } from '../../../sdk/testing/conformance.ts';
import { expectSound } from '../../support/doom/checks.ts';
import { readMaps } from '../../support/doom/read-wad.ts';
import { hostelOf, LARGEST } from '../../support/hostel.ts';
import { countOf, groundFaults, sweepOf } from '../../support/levels.ts';

const game = await load();
const generator = 'hostel';
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
const slow = { timeout: 600_000 };

test('it conforms', slow, () => assertGeneratorConforms(game, generator, { seeds: 3, floors: [1] }));

test('any options give what they ask for, as a sound level and a WAD', slow, () => {
  const options = fc.record({
    wings: fc.integer({ min: 1, max: LARGEST.wings }),
    roomsPerWing: fc.integer({ min: 2, max: LARGEST.roomsPerWing }),
    halls: fc.integer({ min: 1, max: LARGEST.halls }),
  });
  const property = fc.property(fc.nat(), options, (seed, { wings, roomsPerWing, halls }) => {
    const { level, hostel } = hostelOf(game, seed, { wings, roomsPerWing, halls });
    expect(hostel.all(Wing).map(({ rooms }) => rooms.length)).toEqual(Array(wings).fill(roomsPerWing));
    expect(hostel.all(Hall).filter(({ purpose }) => purpose !== 'lobby')).toHaveLength(halls);
    expect(groundFaults(level)).toEqual([]);
    expect(countOf(level, 'treasure')).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 1, numRuns: sweepOf(20, 1000), examples: [[1, LARGEST]] });
});

test('the tree agrees with the lines, and every face has a texture that Doom II has', slow, () => {
  for (const { id: theme } of game.content.all('hostel-theme')) {
    for (const seed of seeds(sweepOf(1, 34)))
      expectSound(hostelOf(game, seed, { theme }).wad, sweepOf(200, 500));
  }
  for (const seed of seeds(10)) expectSound(hostelOf(game, seed).wad, 20);
  expectSound(hostelOf(game, 1, LARGEST).wad, sweepOf(100, 2000));
});

test('the main hall is the boss room, and it is locked', () => {
  for (const seed of seeds(10)) {
    const { level, hostel } = hostelOf(game, seed);
    const boss = level.rooms.findIndex(({ type }) => type === 'boss');
    expect(hostel.rooms[boss].purpose).toBe('main-hall');
    const locked = level.links.filter(({ doors }) => doors[0].style === 'locked');
    expect(locked).toMatchObject([{ to: boss }]);
    expect(level.markers.filter(({ type }) => type === 'key')).toHaveLength(1);
  }
});

test('the player starts outside the gate, every bedroom has a bed and a window, and every window looks onto a lawn', () => {
  for (const seed of seeds(10)) {
    const { hostel } = hostelOf(game, seed);
    const gate = hostel.joints.find(({ opening }) => opening instanceof Gate);
    expect(gate.far.tags).toContain('start');
    for (const { opening, near, far } of hostel.joints) {
      if (opening instanceof Window)
        expect([near instanceof Lawn, far instanceof Lawn]).toEqual([false, true]);
    }
    for (const room of hostel.rooms.filter(({ purpose }) => purpose === 'bedroom')) {
      expect(room.furniture.some(({ piece }) => piece.id.endsWith('bed'))).toBe(true);
      expect(room.all(Window)).not.toEqual([]);
    }
  }
});

test('seeds differ in plan', () => {
  const hostels = seeds(30).map((seed) => hostelOf(game, seed).hostel);
  const outline = (hostel) =>
    [Wing, Hall].map((kind) => hostel.all(kind).map(({ rotation }) => rotation)).join('/');
  expect(new Set(hostels.map(outline)).size).toBeGreaterThanOrEqual(22);
  const shapes = hostels.flatMap((hostel) => hostel.all(Corridor).map(({ shape }) => shape));
  expect([...new Set(shapes)].sort()).toEqual(['left', 'right', 'straight', 'tee']);
});

test('every look that a level names is in the tileset of its room', () => {
  for (const { id: theme } of game.content.all('hostel-theme')) {
    const { markers, rooms } = game.generate({ generator, options: { ...LARGEST, theme } });
    const unknown = markers.filter(
      ({ look, room }) => look && !game.content.get('tileset', rooms[room].tileset).decor[look],
    );
    expect(unknown).toEqual([]);
  }
});

test('`monsters` changes the things in the WAD and nothing else', () => {
  const [none, usual, many] = [0, 1, 4].map((monsters) => readMaps(hostelOf(game, 3, { monsters }).wad)[0]);
  const imps = ({ things }) => things.filter(({ type }) => type === 3001).length;
  expect(imps(none)).toBe(0);
  expect(imps(usual)).toBeGreaterThan(0);
  expect(imps(many)).toBeGreaterThan(2 * imps(usual));
  expect(many.linedefs).toEqual(none.linedefs);
});

test('a theme changes the textures and not the plan', () => {
  const [college, lodge] = ['college', 'lodge'].map((theme) => hostelOf(game, 3, { theme }));
  expect(lodge.level.links).toEqual(college.level.links);
  const walls = ({ wad }) => readMaps(wad)[0].sidedefs.map(({ middle }) => middle);
  expect(walls(lodge)).toContain('BSTONE2');
  expect(walls(college)).not.toContain('BSTONE2');
});

test('it reports its stages', () => {
  const stages = [];
  game.generate({ generator, onStage: (name, { boxes }) => stages.push([name, boxes.length > 2]) });
  expect(stages).toEqual(['blueprint', 'placement', 'doors', 'furniture'].map((name) => [name, true]));
});

test.each([
  [{ wings: 9 }, /wings.*8/],
  [{ roomsPerWing: 1 }, /roomsPerWing.*2/],
  [{ theme: 'loge' }, /loge.*lodge/s],
])('%j is refused with its cause', (options, message) => {
  expect(() => game.generate({ generator, options })).toThrow(message);
});
