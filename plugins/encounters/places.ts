import { distance, type Point, type Run, TILE_SIZE } from 'cryptfall/sdk';

/** A free point anywhere in the room, for generators that mark no spawn points. */
function anywhere(run: Run): Point {
  const { room, centre } = run;
  if (!room) return centre;
  const random = run.random('places');
  return {
    x: (room.x + room.width * random.between(0.1, 0.9)) * TILE_SIZE,
    y: (room.y + room.height * random.between(0.1, 0.9)) * TILE_SIZE,
  };
}

/** The room's spawn points in the order that a wave takes them: its own group's, then the others. */
function spawnPoints(run: Run, group: number): Point[] {
  const points = run.random('places').shuffled(run.markers('spawn'));
  const own = points.filter((point) => point.group === group);
  return own.length > 0 ? own : points;
}

/** A tile for each of `count` enemies, none near the hero, and none used twice while the room has others. */
export function placesFor(
  run: Run,
  count: number,
  wanted: { group: number; awayFromHero: number; prefer?: readonly Point[] },
): Point[] {
  const { group, awayFromHero, prefer = [] } = wanted;
  const hero = { x: run.hero.x, y: run.hero.y };
  const taken = new Set<number>();
  const keyOf = ({ x, y }: Point): number => y * run.level.width * TILE_SIZE + x;
  const isOpen = (point: Point): boolean => distance(point, hero) >= awayFromHero && !taken.has(keyOf(point));
  const points = spawnPoints(run, group);
  const open = points.filter(isOpen);
  const anchors = open.length > 0 ? open : points;
  return Array.from({ length: count }, (_, index) => {
    const anchor = prefer[index] ?? anchors[index % anchors.length] ?? anywhere(run);
    const place = run.nearestFree(anchor, isOpen);
    if (taken.has(keyOf(place))) taken.clear();
    taken.add(keyOf(place));
    return place;
  });
}
