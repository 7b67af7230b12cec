import { type Door, type Side, TILE_SIZE } from '../level/level.ts';
import type { Point } from '../maths/geometry.ts';
import type { DoorView } from '../run/api.ts';
import type { Brush } from './brush.ts';

const runsEast = (side: Side): boolean => side === 'north' || side === 'south';

export const tilesOfDoor = ({ x, y, side, width }: Door): Point[] =>
  Array.from({ length: width }, (_, step) => (runsEast(side) ? { x: x + step, y } : { x, y: y + step }));

/** With `confined`, as on a map of a whole level, the door keeps to its own tiles and has no posts. */
export function paintDoor(brush: Brush, door: DoorView, confined: boolean): void {
  const { doors } = brush.tilesetAt(door);
  const tiles = tilesOfDoor(door);
  const along = (pixels: number): Point => (runsEast(door.side) ? { x: pixels, y: 0 } : { x: 0, y: pixels });
  const middle = along(((door.width - 1) * TILE_SIZE) / 2);
  if (door.state === 'hidden') {
    brush.stamp(doors.crack, door, { offset: middle });
    return;
  }
  const sprite = doors[door.side];
  const bare = door.style === 'archway' || door.style === 'secret';
  const animation = door.state !== 'open' ? 'closed' : bare ? 'archway' : 'open';
  if (!confined || animation === 'closed')
    for (const tile of tiles) brush.stamp(sprite, tile, { animation, confined });
  if (!confined) {
    brush.stamp(sprite, door, { animation: 'before', offset: along(-TILE_SIZE / 2) });
    brush.stamp(sprite, door, { animation: 'after', offset: along((door.width - 0.5) * TILE_SIZE) });
  }
  if (door.state === 'open' && !confined)
    brush.stamp(doors.arrow, door, { animation: door.side, offset: middle });
  if (door.state === 'locked')
    brush.stamp(doors.lock, door, { animation: door.key, fallback: true, offset: middle });
}
