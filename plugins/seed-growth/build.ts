import {
  classifyRooms,
  furnishRoom,
  heartOf,
  LevelBuilder,
  neighboursOf,
  type Random,
  type RoomType,
} from 'cryptfall/sdk';
import { BOSS, type Layout } from './layout.ts';
import type { GrowthOptions } from './schemas.gen.ts';
import { styleDoors } from './styles.ts';

/** A key lies this many tiles west of the middle of its room, which a chest or a reward may need. */
const KEY_OFFSET = 2;

/** A room too small for a fight is a hall to pass through or, at a dead end, perhaps one more treasure room. */
function classify({ rooms, corridors }: Layout, options: GrowthOptions, random: Random): RoomType[] {
  const sizes = rooms.map(({ width, height }) => width * height);
  const neighbours = neighboursOf(rooms.length, corridors);
  return classifyRooms({ sizes, links: corridors, boss: BOSS }, random).map((type, room) => {
    const { width, height } = rooms[room];
    if (type !== 'combat' || Math.min(width, height) >= options.roomSize.combat) return type;
    return neighbours[room].length === 1 && random.chance(options.deadEndTreasure) ? 'treasure' : 'corridor';
  });
}

/** Turns a layout into tiles, with a type for each room, a style for each door, and markers. */
export function buildLevel(layout: Layout, options: GrowthOptions, random: Random): LevelBuilder {
  const { rooms, corridors } = layout;
  const types = classify(layout, options, random);
  const { styles, keys } = styleDoors(types, corridors, options, random);
  const level = new LevelBuilder(layout.width, layout.height);
  rooms.forEach(({ x, y, width, height }, room) => {
    level.addRoom({ x, y, width, height, type: types[room] });
  });
  const yielded: number[] = [];
  corridors.forEach((corridor, link) => {
    const { from, to, doorways, route } = corridor;
    const { style, key } = styles[link];
    const [near, far] = doorways.map(({ x, y, side }) => ({
      x,
      y,
      side,
      width: options.corridorWidth,
      style,
      key,
    }));
    for (const { x, y, width, height } of route.strokes) level.carve(x, y, width, height);
    level.link(from, near, to, far, { walked: route.length >= options.walkedLength });
    for (let end = 0; end < 2; end++) if (corridor.yielded[end]) yielded.push(2 * link + end);
  });
  for (const { key, room } of keys) {
    const { x, y } = heartOf(level, room);
    level.mark({ type: 'key', x: x - KEY_OFFSET, y, key });
  }
  for (let room = 0; room < rooms.length; room++) furnishRoom(level, room, random);
  level.extensions['seed-growth'] = { routes: corridors.map(({ route }) => route.kind), yielded };
  return level;
}
