import { defineGenerator, definePlugin, type FloorPlan, type Random, Refusal } from 'cryptfall/sdk';
import { Deck } from './deck.ts';
import { layOut } from './layout.ts';
import type { RoomGraphOptions } from './schemas.gen.ts';
import { growTree, pictureOf, type Wanted } from './tree.ts';

/** The start, the boss, the exit and three fights. */
const LEAST_ROOMS = 6;
const MOST_ROOMS = 6000;

export const roomGraph = defineGenerator<RoomGraphOptions>({
  generate({ options, random, floor, templates, stage }) {
    const deck = new Deck(templates);
    const cells = growTree(chooseRooms(options, floor, deck, random), deck, random);
    stage('tree', () => pictureOf(cells));
    const level = layOut(cells, options.gap, stage);
    stage('passages', () => level.picture());
    return level;
  },
});

/** Side rooms are settled first and the count leaves space for them, so that small floors keep their odds. */
function chooseRooms(options: RoomGraphOptions, floor: FloorPlan, deck: Deck, random: Random): Wanted {
  const least = options.rooms ?? floor.rooms.least;
  const most = options.rooms ?? floor.rooms.most;
  if (most < Math.max(least, LEAST_ROOMS) || most > MOST_ROOMS) {
    throw new Refusal(
      `floor ${floor.number} asks for ${least} to ${most} rooms, and room-graph makes ${LEAST_ROOMS} to ${MOST_ROOMS}. ` +
        `Change "rooms" in ${floor.document.id}, or set the option rooms=10.`,
    );
  }
  const sideRooms = (['treasure', 'shop'] as const)
    .filter((type) => random.chance(options[type]) && deck.has(type))
    .slice(0, most - LEAST_ROOMS);
  const fewest = Math.max(least, LEAST_ROOMS + sideRooms.length);
  let rooms = random.int(fewest, most);
  // Three fights make a short floor, so that draw gets a second chance.
  if (rooms === LEAST_ROOMS + sideRooms.length) rooms = random.int(fewest, most);
  return { combat: rooms - 3 - sideRooms.length, sideRooms, corridors: options.corridors };
}

export default definePlugin(({ hooks }) => {
  hooks.generators.tap((generators) => generators.add('room-graph', roomGraph));
});
