import { type LevelDraft, type Room, Tile } from '../level.ts';
import { HOME_OF_MARKER, NEEDED_MARKER, STANDING_MARKERS } from '../markers.ts';
import { Flaw, nameOf, placeOf } from './flaw.ts';
import type { Findings } from './survey.ts';

export function checkRoomTypes(rooms: readonly Room[]): void {
  for (const type of ['start', 'boss', 'exit']) {
    const count = rooms.filter((room) => room.type === type).length;
    if (count !== 1) throw new Flaw(`it has ${count} ${type} rooms, and needs exactly one`);
  }
}

/** Every marker stands where it can be used, and every room has the marker that its type needs. */
export function checkMarkers(
  { width, tiles, rooms, markers }: LevelDraft,
  { areas, stairsTiles }: Findings,
): void {
  const needs = rooms.map(({ type }) => NEEDED_MARKER[type]);
  const unmarkedStairs = new Set(stairsTiles);
  let players = 0;
  for (const { type, x, y, room } of markers) {
    if (type === 'decor') continue;
    const at = y * width + x;
    let flaw = tiles[at] === Tile.Void ? 'is in the void' : undefined;
    if (STANDING_MARKERS.has(type)) {
      const home = HOME_OF_MARKER.get(type);
      if (areas[at] !== room + 1) flaw = `is not on the floor of ${nameOf(rooms, room)}`;
      else if (home && home !== rooms[room].type)
        flaw = `is in ${nameOf(rooms, room)}, not in the ${home} room`;
      else if (type === 'player' && ++players > 1) flaw = 'is the second one';
      else if (type === 'stairs' && !unmarkedStairs.delete(at)) flaw = 'has no Stairs tile of its own';
      if (needs[room] === type) needs[room] = undefined;
    }
    if (flaw) throw new Flaw(`the ${JSON.stringify(type)} marker at (${x}, ${y}) ${flaw}`);
  }
  const bare = needs.findIndex(Boolean);
  if (bare >= 0) throw new Flaw(`${nameOf(rooms, bare)} has no "${needs[bare]}" marker`);
  for (const at of unmarkedStairs)
    throw new Flaw(`the Stairs tile at ${placeOf(at, width)} has no "stairs" marker`);
}
