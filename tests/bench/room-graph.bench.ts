import dungeon from '@mikewesthad/dungeon';
import { builtGame } from './levels.ts';
import { type Bench, ms, race } from './measure.ts';

const Dungeon = dungeon.default ?? dungeon;

/** The peer has to be given a map, and takes time for every tile of it. Its rooms fit in this many each. */
const TILES_A_ROOM = 160;

function peer(maxRooms: number, seed: number) {
  const side = Math.ceil(Math.sqrt(maxRooms * TILES_A_ROOM));
  const rooms = { width: { min: 5, max: 11 }, height: { min: 5, max: 9 }, maxRooms };
  return new Dungeon({ width: side, height: side, randomSeed: String(seed), rooms });
}

/** Each side makes this many levels in its turn, so that it is charged for its own garbage and not the other's. */
const BATCH = 5;

const inBatches = (make: (seed: number) => unknown) => (round: number) => {
  for (let nth = 0; nth < BATCH; nth++) make(round * BATCH + nth);
};

const bench: Bench = async (report) => {
  const game = await builtGame();
  const grow = (rooms: number, seed: number) =>
    game.generate({ generator: 'room-graph', seed, options: { rooms } });

  for (const [rooms, rounds, target] of [
    [25, 300, undefined],
    [400, 21, { atLeast: 2 }],
    [2500, 5, { atLeast: 5 }],
  ] as const) {
    const jobs = [(seed: number) => grow(rooms, seed), (seed: number) => peer(rooms, seed)];
    const [ours, theirs] = race(jobs.map(inBatches), rounds, Math.ceil(rounds / 3)).map(
      (time) => time / BATCH,
    );
    const [level, other] = [grow(rooms, 0), peer(rooms, 0)];
    const sizes = `${level.width}x${level.height} tiles against ${other.width}x${other.height}`;
    report({
      name: `${rooms} rooms against @mikewesthad/dungeon`,
      measured: `${ms(ours)} against ${ms(theirs)} for ${other.rooms.length} rooms; ${sizes}`,
      ratio: theirs / ours,
      target,
    });
  }
};

export default bench;
