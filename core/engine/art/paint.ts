import type { Content } from '../../kernel/content.ts';
import { type DoorStyle, type Marker, OUTWARD, TILE_SIZE, Tile } from '../level/level.ts';
import type { Rect } from '../maths/geometry.ts';
import type { DoorState, DoorView } from '../run/api.ts';
import { Brush, type PaintedLevel } from './brush.ts';
import { decorOf, paintDecor } from './decor.ts';
import { paintDoor, tilesOfDoor } from './doors.ts';
import { hangTorches, strew } from './dressing.ts';
import { paintMasonry, paintShadows } from './masonry.ts';
import type { Placement } from './placement.ts';
import { Relief, Surface, WALL_REACH } from './relief.ts';

export interface PaintOptions {
  /** Paints only this number of `Level.areas`, as the game shows it: alone, with tall walls all round. */
  readonly area?: number;
  /** The doors to paint, each with the side of the wall that it is in. Unless given, those of the links, shut. */
  readonly doors?: readonly DoorView[];
  /** True unless given. */
  readonly stairsOpen?: boolean;
}

const AT_REST: Readonly<Record<DoorStyle, DoorState>> = {
  plain: 'closed',
  archway: 'open',
  locked: 'locked',
  secret: 'hidden',
};

function doorsOf({ links }: PaintedLevel, area: number | undefined): DoorView[] {
  const doors = new Map<string, DoorView>();
  for (const { from, to, doors: pair } of links) {
    pair.forEach((door, end) => {
      if (area !== undefined && area !== (end === 0 ? from : to) + 1) return;
      doors.set(`${door.x} ${door.y}`, { ...door, state: AT_REST[door.style] });
    });
  }
  return [...doors.values()];
}

/** The tiles that an area and its walls cover. */
function boundsOf({ width, height, areas }: PaintedLevel, area: number | undefined): Rect {
  if (area === undefined) return { x: 0, y: 0, width, height };
  const first = areas.indexOf(area);
  const last = areas.lastIndexOf(area);
  let left = width;
  let right = 0;
  for (let index = first; index <= last; index++) {
    if (areas[index] !== area) continue;
    left = Math.min(left, index % width);
    right = Math.max(right, index % width);
  }
  const top = Math.floor(first / width);
  return {
    x: left - WALL_REACH,
    y: top - WALL_REACH,
    width: Math.max(0, right - left + 1) + 2 * WALL_REACH,
    height: Math.floor(last / width) - top + 1 + 2 * WALL_REACH,
  };
}

function layFloor(level: PaintedLevel, relief: Relief, area: number | undefined): void {
  const { bounds } = relief;
  for (let y = Math.max(0, bounds.y); y < Math.min(level.height, bounds.y + bounds.height); y++) {
    for (let x = Math.max(0, bounds.x); x < Math.min(level.width, bounds.x + bounds.width); x++) {
      const index = y * level.width + x;
      const shown = area === undefined ? level.tiles[index] >= Tile.Floor : level.areas[index] === area;
      if (shown) relief.set(x, y, Surface.Floor, level.areas[index]);
    }
  }
}

/** Tiles that torches and scatter keep off: markers, doors, and the floor just inside doors. */
function reservedTiles(relief: Relief, markers: readonly Marker[], doors: readonly DoorView[]): Set<number> {
  const thresholds = doors.flatMap((door) => {
    const out = OUTWARD[door.side];
    return tilesOfDoor(door).flatMap(({ x, y }) => [
      { x, y },
      { x: x - out.x, y: y - out.y },
      { x: x - out.y, y: y - out.x },
      { x: x + out.y, y: y + out.x },
    ]);
  });
  return new Set([...markers, ...thresholds].map((tile) => relief.keyOf(tile)));
}

/** A level, or one area of it, as pieces of its tilesets' sprites. It is the same for the same level. */
export function paintLevel(level: PaintedLevel, content: Content, options: PaintOptions = {}): Placement[] {
  const { area, doors = doorsOf(level, area), stairsOpen = true } = options;
  const whole = area === undefined;
  const relief = new Relief(boundsOf(level, area));
  const brush = new Brush(level, content, relief);
  const areaOf = (marker: Marker): number =>
    level.areas[marker.y * level.width + marker.x] || marker.room + 1;
  const markers = level.markers.filter((marker) => whole || areaOf(marker) === area);
  const decor = markers.filter(({ type }) => type === 'decor');

  layFloor(level, relief, area);
  for (const marker of decor) {
    const tileset = brush.tilesetOf(areaOf(marker));
    const place = decorOf(tileset, marker.look)?.place;
    // A pillar or a counter is a wall to the rules, but it is drawn standing on the floor.
    if (place === 'standing' || place === 'patch')
      relief.set(marker.x, marker.y, Surface.Floor, areaOf(marker));
  }
  for (const door of whole ? doors : []) {
    const owner = relief.areaAt(door.x - OUTWARD[door.side].x, door.y - OUTWARD[door.side].y);
    const surface = door.state === 'hidden' ? Surface.Rock : Surface.Floor;
    for (const { x, y } of tilesOfDoor(door)) relief.set(x, y, surface, owner);
  }
  // On a map of the whole level, each wall keeps to its own tile.
  relief.raiseWalls((owner) => !whole && brush.sprite(brush.tilesetOf(owner).face).height >= 2 * TILE_SIZE);

  const taken = reservedTiles(relief, markers, doors);
  paintMasonry(brush);
  paintDecor(brush, decor);
  relief.each((x, y, surface) => {
    if (surface !== Surface.Floor || level.tiles[y * level.width + x] !== Tile.Stairs) return;
    brush.stamp(
      brush.tilesetAt({ x, y }).stairs,
      { x, y },
      { animation: stairsOpen ? 'open' : 'closed', fallback: true },
    );
  });
  paintShadows(brush);
  for (const door of doors) paintDoor(brush, door, whole);
  hangTorches(brush, taken, decor);
  strew(brush, taken);
  for (const marker of markers) {
    if (whole && marker.type === 'key')
      brush.stamp(brush.tilesetAt(marker).key, marker, {
        layer: 'standing',
        animation: marker.key,
        fallback: true,
      });
  }
  return brush.finish();
}
