import ROT from 'rot-js';
import { measure } from '../plugins/seed-growth/measures.ts';
import { builtGame, scaling } from './levels.ts';
import { type Bench, ms, percentile, race } from './measure.ts';

/** A rot.js map, read out into tiles, with no clock to cut it short. Returns how many rooms it has. */
function rotMap(algorithm: 'Digger' | 'Uniform', width: number, height: number, seed: number): number {
  ROT.RNG.setSeed(seed + 1);
  const map = new ROT.Map[algorithm](width, height, { timeLimit: Infinity });
  const tiles = new Uint8Array(width * height);
  map.create((x, y, wall) => {
    tiles[y * width + x] = wall;
  });
  return map.getRooms().length;
}

const bench: Bench = async (report) => {
  (await scaling('seed-growth')).forEach(report);
  const game = await builtGame();
  const grow = (width: number, height: number, seed: number, seeds?: number) =>
    game.generate({ generator: 'seed-growth', seed, options: { width, height, seeds } });

  for (const [width, height, peer, rounds, target] of [
    [80, 50, 'Digger', 600, { atLeast: 2 }],
    [80, 50, 'Uniform', 2000, undefined],
    [256, 256, 'Uniform', 25, { atLeast: 10 }],
  ] as const) {
    const roomsOf = (count: (seed: number) => number): number => percentile([0, 1, 2, 3, 4].map(count), 0.5);
    const uniformRooms = roomsOf((seed) => rotMap('Uniform', width, height, seed));
    const seeds = Math.max(uniformRooms, grow(width, height, 0).rooms.length);
    const [ours, theirs] = race(
      [(seed) => grow(width, height, seed, seeds), (seed) => rotMap(peer, width, height, seed)],
      rounds,
      Math.ceil(rounds / 3),
    );
    const rooms = roomsOf((seed) => grow(width, height, seed, seeds).rooms.length);
    report({
      name: `${width}x${height} against rot-js ${peer}`,
      measured: `${ms(ours)} against ${ms(theirs)}; ${rooms} rooms, and Uniform has ${uniformRooms}`,
      ratio: theirs / ours,
      target,
    });
  }

  const figures = measure(Array.from({ length: 2000 }, (_, seed) => grow(80, 50, seed)));
  for (const [name, share, target] of [
    ['links routed by A*', figures.searched, { atLeast: 33.4 }],
    ['corridor tiles that hug a room', figures.hug, { atMost: 2.4 }],
    ['single doors centred', figures.centred, undefined],
    ['rooms with their doors on one line', figures.linedUp, undefined],
    ['doors that yielded', figures.yielded, undefined],
  ] as const) {
    report({ name, measured: `${(100 * share).toFixed(1)}%`, ratio: target && 100 * share, target });
  }
  report({
    name: 'turns a link',
    measured: figures.turns.toFixed(2),
    ratio: figures.turns,
    target: { atMost: 1.6 },
  });
};

export default bench;
