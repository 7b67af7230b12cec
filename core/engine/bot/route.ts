import type { Doorway } from '../run/layout.ts';
import type { World } from '../run/world.ts';

/** The first door on the shortest way to an area that is `wanted`. Secret doors are not known to it. */
function firstDoor(world: World, wanted: (area: number) => boolean, avoided = 0): Doorway | undefined {
  const { layout, doors, state } = world;
  const reached = new Map<number, Doorway | undefined>([[state.area, undefined]]);
  for (const [area, first] of reached) {
    if (first && wanted(area)) return first;
    for (const doorway of layout.doorwaysOf(area)) {
      if (doors.stateOf(doorway) === 'hidden' || !doors.yields(doorway)) continue;
      const next = layout.beyond(doorway, area);
      if (next !== avoided && !reached.has(next)) reached.set(next, first ?? doorway);
    }
  }
  return undefined;
}

/** Sees every room that it can before the boss, then the boss, and then makes for the exit. */
export function nextDoor(world: World): Doorway | undefined {
  const { level, state } = world;
  const typeOf = (area: number): string | undefined => level.rooms[area - 1]?.type;
  const unseen = (area: number): boolean => state.discovered[area - 1] === false && typeOf(area) !== 'exit';
  const lair = level.rooms.findIndex(({ type }) => type === 'boss') + 1;
  return (
    firstDoor(world, unseen, state.cleared[lair - 1] ? 0 : lair) ??
    firstDoor(world, unseen) ??
    firstDoor(world, (area) => (state.stairsOpen ? typeOf(area) === 'exit' : area === lair)) ??
    // With the boss out of reach, his key may lie by the stairs.
    firstDoor(world, (area) => state.discovered[area - 1] === false)
  );
}
