import type { Random, Rect } from 'cryptfall/sdk';
import { Frame, TILE } from '../elements/frame.ts';
import type { Site } from './site.ts';

/** An outer wall, in tiles: its left end, looking out from it, and its length. */
export interface Frontage {
  readonly frame: Frame;
  readonly width: number;
  /** A hall's wall has the way out, or else a view if there is land to spare. A wing's has neither. */
  readonly hall?: 'exit' | 'view';
}

export interface Facade extends Frontage {
  /** The land that has been kept for its garden. */
  readonly plot?: Rect;
}

/** Tiles from a wall to the hedge. */
export const LEAST_GARDEN = 5;
const MOST_GARDEN = 12;
/** A wing of the house front that starts further than this from the front door has a garden of its own. */
const LAWN_REACH = 28;
const RAILINGS = 8;
/** The gate, its railings and four piers. */
const STREET = 4 + 2 * RAILINGS + 4;

/** Gives every window something to look onto: gardens beside the building, and the lawn and street before it. */
export function layGrounds(site: Site, facades: readonly Facade[], lobbyWidth: number, random: Random): void {
  const front: Facade[] = [];
  for (const facade of facades) {
    if (facade.plot || facade.hall) layGarden(site, facade, random);
    else front.push(facade);
  }
  const lawn = { east: STREET / 2 + random.int(0, 3), west: STREET / 2 + random.int(0, 3) };
  for (const wing of front.sort((a, b) => Math.abs(a.frame.x) - Math.abs(b.frame.x))) {
    // Its frame is at its east end.
    const side = wing.frame.x > 0 ? 'east' : 'west';
    const near = side === 'east' ? wing.frame.x - wing.width : -wing.frame.x;
    if (near <= Math.max(LAWN_REACH, lawn[side])) lawn[side] = Math.max(lawn[side], near + wing.width + 1);
    else addGarden(site, wing, random.int(LEAST_GARDEN, MOST_GARDEN));
  }
  layFront(site, lawn.east, lawn.west, lobbyWidth, random);
}

function layGarden(site: Site, facade: Facade, random: Random): void {
  const { frame, width, hall, plot } = facade;
  const least = hall === 'exit' ? 2 * LEAST_GARDEN : LEAST_GARDEN;
  let depth = random.int(least + 1, MOST_GARDEN);
  while (depth >= least && !site.fits(frame.rectangle(0, 0, width, depth), plot)) depth--;
  if (depth >= least) addGarden(site, facade, depth);
}

function addGarden(site: Site, { frame, width, hall }: Facade, depth: number): void {
  site.plots.push(frame.rectangle(0, 0, width, depth));
  site.add('lawn', frame, {
    width: width * TILE,
    height: depth * TILE,
    purpose: hall === 'exit' ? 'lawn' : 'garden',
    tags: hall === 'exit' ? ['exit'] : undefined,
    hedged: true,
  });
  if (hall) openUp(site, frame.at(width >> 1, 0), width, hall === 'exit' ? 4 : 2);
}

/** A door in the middle of a hall's wall, with windows to either side. */
function openUp(site: Site, middle: Frame, width: number, door: number): void {
  site.add('door', middle.at(-door / 2, -1), { width: door * TILE });
  for (let x = door / 2 + 2; x + 3 <= width / 2; x += 4) {
    site.add('window', middle.at(x, -1), {});
    site.add('window', middle.at(-x - 2, -1), {});
  }
}

/** The lawn is measured from the house, so its left is the east. */
function layFront(site: Site, left: number, right: number, lobbyWidth: number, random: Random): void {
  const porch = new Frame(0, -1, 180);
  const depth = random.int(12, 17);
  openUp(site, porch, lobbyWidth, 4);
  site.add('lawn', porch.at(-left, 0), {
    width: (left + right) * TILE,
    height: depth * TILE,
    aisle: left * TILE,
    hedged: true,
    gap: [(left - STREET / 2) * TILE, (left + STREET / 2) * TILE],
  });
  site.add('gate', porch.at(-2, depth), {
    style: random.pick(['solid', 'barred']),
    railings: RAILINGS * TILE,
  });
  site.add('lawn', porch.at(-STREET / 2, depth + 1), {
    width: STREET * TILE,
    height: 12 * TILE,
    purpose: 'street',
    tags: ['start'],
    hedged: true,
  });
}
