import type { Game } from '../../../core/engine/game.ts';
import { LevelBuilder } from '../../../core/engine/level/builder.ts';
import { doorRect, type Level, OPPOSITE, OUTWARD } from '../../../core/engine/level/level.ts';
import { makeTemplates } from '../../../core/engine/level/template.ts';
import { LONE_ROOM, type Visit } from '../calls.ts';

/** Leaves space for a closet behind each door. */
const MARGIN = 3;

/** A level of one template, which is room 0. Each of its doors leads to an empty closet. */
export function loneRoom(game: Game, id: string, { draft, seed, floor }: Visit): Level {
  const room = draft ?? game.registries.roomTemplates.find(id)?.value ?? game.content.get('room', id);
  const [template] = makeTemplates([{ ...room, id, rotate: false }]);
  const builder = new LevelBuilder(template.width + 2 * MARGIN, template.height + 2 * MARGIN);
  builder.stamp(template, MARGIN, MARGIN);
  for (const drawn of template.doors) {
    const door = { ...drawn, x: drawn.x + MARGIN, y: drawn.y + MARGIN };
    const behind = { x: door.x + OUTWARD[door.side].x, y: door.y + OUTWARD[door.side].y };
    // Two doors in the corner of a notch would want the same tile.
    const place = doorRect({ ...door, ...behind });
    const far = builder.roomAt(place.x + place.width - 1, place.y + place.height - 1);
    if (builder.roomAt(place.x, place.y) >= 0 || far >= 0) continue;
    const closet = builder.addRoom({ type: 'start', ...place });
    builder.link(0, door, closet, { ...door, side: OPPOSITE[door.side] }, { walked: false });
  }
  const { width, height, tiles, areas, rooms, links, markers } = builder;
  const origin = { generator: LONE_ROOM, seed, floor, tileset: game.plan(floor).tileset };
  return { width, height, tiles, areas, rooms, links, markers, extensions: {}, ...origin };
}
