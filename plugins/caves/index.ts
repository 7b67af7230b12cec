import {
  classifyRooms,
  defineGenerator,
  definePlugin,
  furnishRoom,
  LevelBuilder,
  type Random,
  Refusal,
} from 'cryptfall/sdk';
import { type Cave, erode, pictureOf } from './cave.ts';
import { boundsOf, type Chambers, splitAtNarrows } from './chambers.ts';
import type { CavesOptions } from './schemas.gen.ts';
import { type Network, planTunnels } from './tunnels.ts';

/** The start, the boss, the exit and three fights. */
const LEAST_CHAMBERS = 6;
const ATTEMPTS = 200;
/** The fade skips a tunnel of up to this many tiles. */
const SHORT_TUNNEL = 8;

export const caves = defineGenerator<CavesOptions>({
  generate({ options, random, stage }) {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const cave = erode(options, random);
      const chambers = splitAtNarrows(cave);
      const network = planTunnels(cave, chambers, options.loops, random);
      if (network.kept.length < LEAST_CHAMBERS) continue;
      stage('cave', () => pictureOf(cave, (cell) => !cave.rock[cell]));
      stage('chambers', () => pictureOf(cave, (cell) => chambers.labels[cell] > 0));
      const level = build(cave, chambers, network, random);
      stage('tunnels', () => level.picture());
      return level;
    }
    throw new Refusal(
      `a ${options.width}x${options.height} cave with rock=${options.rock} has no space for ${LEAST_CHAMBERS} chambers. ` +
        'Try width=80, height=50 and rock=0.45.',
    );
  },
});

function build(
  cave: Cave,
  { labels, regions }: Chambers,
  { kept, tunnels }: Network,
  random: Random,
): LevelBuilder {
  const level = new LevelBuilder(cave.width, cave.height);
  for (const chamber of kept) {
    level.addRoom(boundsOf(regions[chamber], cave), (x, y) => labels[y * cave.width + x] === chamber + 1);
  }
  for (const { from, to, x, y, east, weight: length } of tunnels) {
    const [width, height] = east ? [length, 1] : [1, length];
    const farEnd = { x: x + width - 1, y: y + height - 1, side: east ? 'west' : 'north' } as const;
    level.carve(x, y, width, height);
    level.link(from, { x, y, side: east ? 'east' : 'south' }, to, farEnd, { walked: length > SHORT_TUNNEL });
  }
  const sizes = kept.map((chamber) => regions[chamber].length);
  const boss = level.roomAt(cave.lair.x, cave.lair.y);
  classifyRooms({ sizes, links: level.links, boss }, random).forEach((type, room) => {
    level.setType(room, type);
    furnishRoom(level, room, random);
  });
  return level;
}

export default definePlugin(({ hooks }) => {
  hooks.generators.tap((generators) => generators.add('caves', caves));
});
