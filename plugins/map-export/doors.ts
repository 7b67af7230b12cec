import type { Door, Level } from 'cryptfall/sdk';

interface PlacedDoor extends Door {
  /** The room whose wall it is in, and the room that it leads to. */
  readonly room: number;
  readonly to: number;
}

/** Each door once, though two rooms or several links may share it. A lock or a secret outranks a plain door. */
export function doorsOf({ links, width }: Level): PlacedDoor[] {
  const doors = new Map<number, PlacedDoor>();
  for (const { from, to, doors: pair } of links) {
    for (const door of [
      { ...pair[0], room: from, to },
      { ...pair[1], room: to, to: from },
    ]) {
      const at = door.y * width + door.x;
      if (!doors.has(at) || door.style === 'locked' || door.style === 'secret') doors.set(at, door);
    }
  }
  return [...doors.values()];
}
