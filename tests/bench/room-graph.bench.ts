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

const bench: Bench = async (report) => {
  const game = await builtGame();
  const grow = (rooms: number, seed: number) =>
    game.generate({ generator: 'room-graph', seed, options: { rooms } });

  for (const [rooms, rounds, target] of [
    [25, 1500, undefined],
    [400, 60, { atLeast: 2 }],
    [2500, 15, { atLeast: 5 }],
  ] as const) {
    const jobs = [(seed: number) => grow(rooms, seed), (seed: number) => peer(rooms, seed)];
    const [ours, theirs] = race(jobs, rounds, Math.ceil(rounds / 3));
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
