import { DisjointSets, type Doorway, type Edge, type Rect } from 'cryptfall/sdk';
import { approachesBetween } from './approaches.ts';
import { BOSS, type Corridor, type Doors, doorwayAt } from './layout.ts';
import type { LinkPlan } from './links.ts';
import type { Site } from './negotiation.ts';

const apart = ({ doorways: [a, b] }: Doors): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
const inLine = ({ doorways: [a, b] }: Doors): boolean => a.x === b.x || a.y === b.y;
const moved = (door: Doorway, from?: Doorway): boolean => door.x !== from?.x || door.y !== from.y;

/**
 * Digs corridors that never meet, so the links are the only ways between rooms and no lock can be walked round.
 * `doors` are those of the plan's tree, then of its loops. Rooms that cannot be reached at all are left out.
 */
export function digCorridors(
  site: Site,
  plan: LinkPlan,
  doors: readonly Doors[],
): { rooms: readonly Rect[]; corridors: Corridor[] } {
  const corridors: Corridor[] = [];
  const joined = new DisjointSets(site.rooms.length);
  const keep = (corridor: Corridor | undefined): boolean => {
    if (!corridor) return false;
    site.router.reserve(corridor.route);
    joined.join(corridor.from, corridor.to);
    corridors.push(corridor);
    return true;
  };

  // Straight runs have no choice of path, so they go first. Blocked links wait until the rest have their way.
  const links = [...plan.tree, ...plan.loops];
  const blocked: number[] = [];
  for (const straight of [true, false]) {
    doors.forEach((pair, index) => {
      if (inLine(pair) === straight && !keep(route(site, pair))) blocked.push(index);
    });
  }
  for (const index of blocked) keep(improvise(site, links[index], doors[index]));
  if (joined.count === 1) return { rooms: site.rooms, corridors };

  for (const link of plan.neighbours.toSorted((a, b) => a.weight - b.weight)) {
    const secondBossDoor = link.from === BOSS && corridors.some(({ from }) => from === BOSS);
    if (!secondBossDoor && joined.find(link.from) !== joined.find(link.to)) keep(improvise(site, link));
  }

  const isKept = (room: number): boolean => joined.find(room) === joined.find(BOSS);
  const rooms: Rect[] = [];
  const renumbered = site.rooms.map((room, index) => (isKept(index) ? rooms.push(room) - 1 : -1));
  return {
    rooms,
    corridors: corridors
      .filter(({ from }) => isKept(from))
      .map((corridor) => ({ ...corridor, from: renumbered[corridor.from], to: renumbered[corridor.to] })),
  };
}

function route({ router, options }: Site, doors: Doors): Corridor | undefined {
  const { from, to, doorways, yielded } = doors;
  const found = router.route(doorways[0], doorways[1], options.effort.steps * apart(doors));
  return found && { from, to, doorways, yielded, route: found };
}

/** Moves a link's doors about, and takes the cheapest corridor that turns up. */
function improvise(site: Site, { from, to }: Edge, planned?: Doors): Corridor | undefined {
  const { rooms, random, options } = site;
  const approaches = approachesBetween(rooms[from], rooms[to], options.corridorWidth);
  let best: Corridor | undefined;
  for (let tried = 0; tried < options.effort.doors; tried++) {
    const { shape, sides, spans } = approaches[tried % approaches.length];
    const nearPlace = random.int(spans[0].first, spans[0].last);
    const near = doorwayAt(rooms[from], sides[0], nearPlace);
    const far = doorwayAt(
      rooms[to],
      sides[1],
      shape === 'elbow' ? random.int(spans[1].first, spans[1].last) : nearPlace,
    );
    const yielded = [moved(near, planned?.doorways[0]), moved(far, planned?.doorways[1])] as const;
    const corridor = route(site, { from, to, doorways: [near, far], yielded });
    if (corridor && (!best || corridor.route.cost < best.route.cost)) best = corridor;
  }
  return best;
}
