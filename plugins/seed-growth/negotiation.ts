import type { Edge, Random, Rect, Router, Side } from 'cryptfall/sdk';
import { type Approach, approachesBetween } from './approaches.ts';
import { type Doors, doorwayAt, type Pair, type Span, wallSpan } from './layout.ts';
import { type Claim, propose, Slot } from './proposals.ts';
import type { GrowthOptions } from './schemas.gen.ts';

/** What the doors of a level are negotiated and routed on. */
export interface Site {
  readonly rooms: readonly Rect[];
  readonly router: Router;
  readonly options: GrowthOptions;
  readonly random: Random;
}

interface Deal {
  readonly link: Edge;
  readonly shape: Approach['shape'];
  readonly claims: Pair<Claim>;
}

/** Places the doors of all the links, in three phases: group by wall, propose, settle. */
export function negotiateDoors(site: Site, links: readonly Edge[]): Doors[] {
  const { rooms, options, random } = site;
  const claimsOf = rooms.map((): Claim[] => []);
  const deals = links.map((link) => openDeal(site, link, claimsOf));

  for (let room = 0; room < rooms.length; room++) propose(rooms[room], claimsOf[room], options, random);

  // The links with the least choice settle first. What is left over straightens the others.
  for (const { link, shape, claims } of deals) {
    if (shape !== 'cramped') continue;
    const leader = claimsOf[link.from].length <= claimsOf[link.to].length ? 0 : 1;
    shareTile(claims[leader], claims[1 - leader]);
  }
  for (const { shape, claims } of deals) {
    if (shape === 'elbow') for (const { slot, best } of claims) slot.narrow(best);
  }
  for (const { shape, claims } of deals) {
    if (shape === 'facing') claims[0].slot.merge(claims[1].slot, claims[0].best);
  }

  return deals.map(({ link: { from, to }, claims: [near, far] }) => ({
    from,
    to,
    doorways: [
      doorwayAt(rooms[from], near.side, near.slot.settle(random)),
      doorwayAt(rooms[to], far.side, far.slot.settle(random)),
    ],
    yielded: [near.yielded, far.yielded],
  }));
}

function openDeal(site: Site, link: Edge, claimsOf: readonly Claim[][]): Deal {
  const [approach] = approachesBetween(
    site.rooms[link.from],
    site.rooms[link.to],
    site.options.corridorWidth,
  );
  const lane = approach.shape === 'elbow' ? undefined : openLane(site, link, approach);
  const [near, far] = [link.from, link.to].map((room, end): Claim => {
    const side = approach.sides[end];
    const slot = new Slot(wallSpan(site.rooms[room], side, site.options.corridorWidth));
    return { side, best: lane ?? approach.spans[end], slot, yielded: false };
  });
  claimsOf[link.from].push(near);
  claimsOf[link.to].push(far);
  return { link, shape: approach.shape, claims: [near, far] };
}

/** Whether a straight run between facing walls neither hits nor brushes a third room. */
function isOpen(
  { rooms, router, options }: Site,
  { from, to }: Edge,
  sides: Pair<Side>,
  place: number,
): boolean {
  const run = router.straight(doorwayAt(rooms[from], sides[0], place), doorwayAt(rooms[to], sides[1], place));
  return run !== undefined && run.cost === run.length * options.costs.tile;
}

/** The lane between facing walls, less its edges where they are not open. */
function openLane(site: Site, link: Edge, { sides, spans }: Approach): Span {
  let { first, last } = spans[0];
  while (first <= last && !isOpen(site, link, sides, first)) first++;
  while (first < last && !isOpen(site, link, sides, last)) last--;
  return first <= last ? { first, last } : spans[0];
}

/** One row or column must serve both doors. The leader has its way, as far as the other room's wall reaches. */
function shareTile(leader: Claim, follower: Claim): void {
  const lane = leader.best;
  if (leader.slot.merge(follower.slot, lane)) return;
  if (!leader.slot.narrow(lane)) {
    leader.slot = new Slot(lane);
    leader.yielded = true;
    if (leader.slot.merge(follower.slot, lane)) return;
  }
  follower.slot = leader.slot;
  follower.yielded = true;
}
