import { type Door, type LevelDraft, type Link, OPPOSITE, OUTWARD, Tile } from '../level.ts';
import { Flaw, nameOf, placeOf } from './flaw.ts';
import type { Findings } from './survey.ts';

/** A way between two areas, through one door or both doors of a link. */
export interface Crossing {
  readonly a: number;
  readonly b: number;
  readonly doors: readonly Door[];
}

/**
 * Checks that every link's doors sit in their rooms' walls and lead to each other, and that no door or
 * corridor is left over. Where two doors have no corridor between them, the link comes back as not walked.
 */
export function checkDoors(draft: LevelDraft, survey: Findings): { links: Link[]; crossings: Crossing[] } {
  const { width, rooms, tiles } = draft;
  const { areas } = survey;
  const crossings: Crossing[] = [];
  const linkOfTile = new Map<number, Link>();
  const used = new Uint8Array(survey.corridors.length);

  /** Returns the area outward of the door. */
  function checkDoor(door: Door, room: number, link: Link): number {
    const { x, y } = OUTWARD[door.side];
    const out = y * width + x;
    const first = door.y * width + door.x;
    let beyond = 0;
    for (let i = 0, at = first; i < door.width; i++, at += x === 0 ? 1 : width) {
      const earlier = linkOfTile.get(at) ?? link;
      let flaw: string | undefined;
      if (tiles[at] !== Tile.Door) flaw = 'is not on a Door tile';
      else if (areas[at - out] !== room + 1)
        flaw = `has none of that room's floor to its ${OPPOSITE[door.side]}`;
      else if (earlier !== link && !(earlier.walked && link.walked))
        flaw = 'serves two links, so both must be walked';
      else if (beyond && areas[at + out] && areas[at + out] !== beyond) flaw = 'opens onto two areas';
      if (flaw)
        throw new Flaw(`the ${door.side} door of ${nameOf(rooms, room)} at ${placeOf(at, width)} ${flaw}`);
      linkOfTile.set(at, link);
      beyond ||= areas[at + out];
    }
    return beyond;
  }

  const links = draft.links.map((given): Link => {
    const { from, to, doors } = given;
    if (from === to) throw new Flaw(`${nameOf(rooms, from)} is linked to itself`);
    const direct = meetDirectly(doors[0], doors[1]);
    const link = direct && given.walked ? { from, to, doors, walked: false } : given;
    const corridor = checkDoor(doors[0], from, link);
    const corridorOfOther = checkDoor(doors[1], to, link);
    if (!direct) {
      if (corridor <= rooms.length || corridor !== corridorOfOther) {
        const [a, b] = doors.map(({ x, y }, end) => `${nameOf(rooms, end ? to : from)} at (${x}, ${y})`);
        throw new Flaw(`no corridor joins the door of ${a} to the door of ${b}`);
      }
      used[corridor - rooms.length - 1] = 1;
    }
    if (!link.walked) crossings.push({ a: from + 1, b: to + 1, doors });
    else
      crossings.push(
        { a: from + 1, b: corridor, doors: [doors[0]] },
        { a: to + 1, b: corridor, doors: [doors[1]] },
      );
    return link;
  });

  if (linkOfTile.size < survey.doorTiles.length) {
    const stray = survey.doorTiles.find((at) => !linkOfTile.has(at)) as number;
    throw new Flaw(`the Door tile at ${placeOf(stray, width)} belongs to no link`);
  }
  if (used.includes(0)) {
    throw new Flaw(`no door leads to the floor at ${placeOf(survey.corridors[used.indexOf(0)], width)}`);
  }
  return { links, crossings };
}

/** On the same tiles, or back to back. */
function meetDirectly(a: Door, b: Door): boolean {
  if (b.side !== OPPOSITE[a.side] || a.width !== b.width) return false;
  const { x, y } = OUTWARD[a.side];
  return (a.x === b.x && a.y === b.y) || (a.x + x === b.x && a.y + y === b.y);
}
