import ROT from 'rot-js';
import { builtGame, scaling } from './levels.ts';
import { type Bench, ms, race } from './measure.ts';

/** The same four steps of smoothing as `caves`, then joined up and read out into tiles. */
function cellular(width: number, height: number, seed: number): Uint8Array {
  ROT.RNG.setSeed(seed + 1);
  const map = new ROT.Map.Cellular(width, height);
  map.randomize(0.5);
  for (let step = 0; step < 4; step++) map.create();
  const tiles = new Uint8Array(width * height);
  map.connect((x, y, alive) => {
    tiles[y * width + x] = alive;
  }, 0);
  return tiles;
}

const bench: Bench = async (report) => {
  (await scaling('caves')).forEach(report);
  const game = await builtGame();
  for (const [width, height, rounds, warmUp, atLeast] of [
    [80, 50, 200, 100, 4],
    [256, 256, 3, 0, 50],
  ] as const) {
    const [ours, theirs] = race(
      [
        (seed) => game.generate({ generator: 'caves', seed, options: { width, height } }),
        (seed) => cellular(width, height, seed),
      ],
      rounds,
      warmUp,
    );
    report({
      name: `${width}x${height} against rot-js Cellular with connect`,
      measured: `${ms(ours)} against ${ms(theirs)}`,
      ratio: theirs / ours,
      target: { atLeast },
    });
  }
};

export default bench;
