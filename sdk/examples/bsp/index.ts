import {
  classifyRooms,
  defineGenerator,
  definePlugin,
  furnishRoom,
  LevelBuilder,
  padRect,
  type Random,
  type Rect,
} from 'cryptfall/sdk';
import { join } from './join.ts';
import { MARGIN, partition } from './partition.ts';
import type { BspOptions } from './schemas.gen.ts';

function roomIn(leaf: Rect, leastSide: number, random: Random): Rect {
  const space = padRect(leaf, -MARGIN);
  const width = random.int(Math.max(leastSide, space.width - 6), space.width);
  const height = random.int(Math.max(leastSide, space.height - 6), space.height);
  const x = space.x + random.int(0, space.width - width);
  const y = space.y + random.int(0, space.height - height);
  return { x, y, width, height };
}

const bsp = defineGenerator<BspOptions>({
  generate({ options: { leastSide, tilesARoom }, floor, random, stage }) {
    const count = random.int(floor.rooms.least, floor.rooms.most);
    const height = Math.ceil(Math.sqrt((count * tilesARoom) / 1.5));
    const width = Math.ceil(height * 1.5);
    const leaves = partition({ x: 0, y: 0, width, height }, count, leastSide + 2 * MARGIN, random);
    stage('partition', () => ({ width, height, boxes: leaves }));

    const level = new LevelBuilder(width, height);
    for (const leaf of leaves) level.addRoom(roomIn(leaf, leastSide, random));
    stage('rooms', () => level.picture());

    join(level, leaves);
    const sizes = level.rooms.map((room) => room.width * room.height);
    for (const [room, type] of classifyRooms({ sizes, links: level.links }, random).entries()) {
      level.setType(room, type);
      furnishRoom(level, room, random);
    }
    return level;
  },
});

export default definePlugin(({ hooks }) => {
  hooks.generators.tap((generators) => generators.add('bsp', bsp));
});
