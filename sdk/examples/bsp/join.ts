import {
  clamp,
  type Doorway,
  type LevelBuilder,
  nearbyPairs,
  OPPOSITE,
  type Rect,
  Router,
  type Side,
  spanningTree,
} from 'cryptfall/sdk';

/** The side of leaf `a` that leaf `b` lies along, if they share more than a corner. */
function sharedSide(a: Rect, b: Rect): Side | undefined {
  if (a.y < b.y + b.height && b.y < a.y + a.height) return a.x < b.x ? 'east' : 'west';
  if (a.x < b.x + b.width && b.x < a.x + a.width) return a.y < b.y ? 'south' : 'north';
  return undefined;
}

/** A door in one wall of a room, as nearly in line with the other room as it can be. */
function doorToward(room: Rect, other: Rect, side: Side): Doorway {
  const along = (start: 'x' | 'y', size: 'width' | 'height'): number => {
    const from = Math.max(room[start], other[start]);
    const to = Math.min(room[start] + room[size], other[start] + other[size]);
    return clamp((from + to) >> 1, room[start] + 1, room[start] + room[size] - 2);
  };
  if (side === 'east') return { side, x: room.x + room.width, y: along('y', 'height') };
  if (side === 'west') return { side, x: room.x - 1, y: along('y', 'height') };
  return { side, x: along('x', 'width'), y: side === 'south' ? room.y + room.height : room.y - 1 };
}

/** Links the rooms of neighbouring leaves with the shortest tree of corridors. */
export function join(level: LevelBuilder, leaves: readonly Rect[]): void {
  const router = new Router(level);
  for (const room of level.rooms) router.addRoom(room);
  const borders = nearbyPairs(leaves, 0).flatMap((pair) => {
    const side = sharedSide(leaves[pair.from], leaves[pair.to]);
    return side ? [{ ...pair, side }] : [];
  });
  for (const { from, to, side } of spanningTree(leaves.length, borders).tree) {
    const out = doorToward(level.rooms[from], level.rooms[to], side);
    const back = doorToward(level.rooms[to], level.rooms[from], OPPOSITE[side]);
    const route = router.route(out, back);
    if (!route) throw new Error(`no corridor leads from room ${from} to room ${to}`);
    for (const { x, y, width, height } of route.strokes) level.carve(x, y, width, height);
    level.link(from, out, to, back);
  }
}
