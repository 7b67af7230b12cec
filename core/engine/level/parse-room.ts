import type { Point, Rect } from '../maths/geometry.ts';
import { OUTWARD, type RoomType, SIDES, type Side, TILE_CHARACTERS, Tile } from './level.ts';
import { HOME_OF_MARKER, NEEDED_MARKER, STANDING_MARKERS } from './markers.ts';
import { MARKER_CHARACTERS, type RoomFault, RoomGrid, type RoomSource } from './room-grid.ts';
import type { RoomTemplate, TemplateDoor } from './template.ts';

export interface ParsedRoom {
  readonly faults: readonly RoomFault[];
  /** For editors, whatever the faults: the sound doors, and the floor that is cut off from the rest. */
  readonly doors?: readonly TemplateDoor[];
  readonly cutOff?: readonly Point[];
  /** There when there are no faults. */
  readonly shape?: Pick<RoomTemplate, 'width' | 'height' | 'rows' | 'floor' | 'doors' | 'markers'>;
}

const CORNER: Point = { x: 0, y: 0 };

const isGround = (tile: number): boolean => tile === Tile.Floor || tile === Tile.Stairs;

/** Reads a room's `tiles` and `legend`, and finds everything that would stop it from being played. */
export function parseRoom(room: RoomSource): ParsedRoom {
  const grid = new RoomGrid(room);
  const { width, height, markers, faults } = grid;
  if (grid.tiles.length === 0) return { faults };
  const doors = findDoors(grid, room.type);
  checkEdges(grid);
  checkMarkers(grid, room.type);
  const cutOff: Point[] = [];
  const floor = checkReach(grid, doors, cutOff);
  if (faults.length > 0) return { faults, doors, cutOff };
  const rows: string[] = [];
  for (let y = 0; y < height; y++) {
    let row = '';
    for (let x = 0; x < width; x++) row += TILE_CHARACTERS[grid.tiles[y * width + x]];
    rows.push(row);
  }
  return { faults, doors, cutOff, shape: { width, height, rows, floor, doors, markers } };
}

/** The side on which nothing stands between a tile and the edge of the drawing, with floor behind it. */
function sideOf(grid: RoomGrid, x: number, y: number): Side | undefined {
  return SIDES.find((side) => {
    const step = OUTWARD[side];
    if (!isGround(grid.at(x - step.x, y - step.y))) return false;
    for (let far = Math.max(grid.width, grid.height); far > 0; far--) {
      if (grid.at(x + step.x * far, y + step.y * far) !== Tile.Void) return false;
    }
    return true;
  });
}

function findDoors(grid: RoomGrid, type: RoomType): TemplateDoor[] {
  const doors: { x: number; y: number; side: Side; width: number }[] = [];
  const before = grid.faults.length;
  for (let at = grid.tiles.indexOf(Tile.Door); at >= 0; at = grid.tiles.indexOf(Tile.Door, at + 1)) {
    const x = at % grid.width;
    const y = (at - x) / grid.width;
    const side = sideOf(grid, x, y);
    if (!side) {
      if (SIDES.some((way) => grid.at(x + OUTWARD[way].x, y + OUTWARD[way].y) === Tile.Void)) {
        const message =
          'this door leads nowhere. It needs floor on its inner side and a clear way out opposite.';
        grid.fault('blocked-door', { x, y }, message);
      } else
        grid.fault(
          'door-off-edge',
          { x, y },
          "this door is not on the room's edge. Move it into an outer wall.",
        );
      continue;
    }
    const across = side === 'north' || side === 'south';
    const begun = doors.find(
      (door) =>
        door.side === side &&
        (across ? door.y === y && door.x + door.width === x : door.x === x && door.y + door.width === y),
    );
    if (begun) begun.width++;
    else doors.push({ x, y, side, width: 1 });
  }
  if (grid.faults.length > before) return doors;
  if (doors.length === 0)
    grid.fault('missing-door', CORNER, 'this room has no door. Put a "D" in an outer wall.');
  else if (type === 'corridor' && doors.every(({ side }) => side === doors[0].side)) {
    grid.fault(
      'missing-door',
      doors[0],
      'a corridor needs doors on two sides. Put a "D" in another outer wall.',
    );
  }
  return doors;
}

/** One fault for each gap in the outer wall, however long. */
function checkEdges(grid: RoomGrid): void {
  const open = (x: number, y: number): boolean =>
    isGround(grid.at(x, y)) &&
    !(grid.at(x - 1, y) && grid.at(x + 1, y) && grid.at(x, y - 1) && grid.at(x, y + 1));
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      if (open(x, y) && !open(x - 1, y) && !open(x, y - 1)) {
        grid.fault(
          'open-edge',
          { x, y },
          'this floor is open to the outside. Close the gap with "W" or "D".',
        );
      }
    }
  }
}

function checkMarkers(grid: RoomGrid, type: RoomType): void {
  const needed = NEEDED_MARKER[type];
  if (needed && !grid.markers.some((marker) => marker.type === needed)) {
    const message = `a room of type ${type} needs a "${MARKER_CHARACTERS[needed]}" for its ${needed}.`;
    grid.fault('missing-marker', CORNER, message);
  }
  let players = 0;
  for (const marker of grid.markers) {
    const home = HOME_OF_MARKER.get(marker.type) ?? type;
    if (home !== type) {
      const message = `"${MARKER_CHARACTERS[marker.type]}" belongs in a room of type ${home}, and this one is ${type}.`;
      grid.fault('misplaced-marker', marker, message);
    } else if (marker.type === 'player' && ++players > 1) {
      grid.fault('misplaced-marker', marker, 'the player can start in only one place. Remove this "P".');
    }
  }
}

/**
 * The largest stretch of floor is the room. Doors and markers must be on it; bare floor elsewhere, such as
 * the inside of a hollow pillar, becomes wall and is added to `walledUp`. Returns the bounds of the stretch.
 */
function checkReach(grid: RoomGrid, doors: readonly TemplateDoor[], walledUp: Point[]): Rect {
  const { width, height, tiles } = grid;
  const stretches = new Int32Array(tiles.length);
  let main: number[] = [];
  for (let first = 0; first < tiles.length; first++) {
    if (stretches[first] || !isGround(tiles[first])) continue;
    const found = [first];
    const visit = (at: number): void => {
      if (stretches[at] || !isGround(tiles[at])) return;
      stretches[at] = first + 1;
      found.push(at);
    };
    stretches[first] = first + 1;
    for (let i = 0; i < found.length; i++) {
      const at = found[i];
      if (at % width > 0) visit(at - 1);
      if (at % width < width - 1) visit(at + 1);
      visit(at - width);
      visit(at + width);
    }
    if (found.length > main.length) main = found;
  }
  const inMain = (x: number, y: number): boolean => stretches[y * width + x] === main[0] + 1;
  const cutOff = (what: string): string =>
    `this ${what} cannot be walked to from the rest of the room. Open a way to it; a diagonal gap is too narrow.`;
  for (const door of doors) {
    const step = OUTWARD[door.side];
    if (!inMain(door.x - step.x, door.y - step.y)) grid.fault('unreachable', door, cutOff('door'));
  }
  for (const marker of grid.markers) {
    if (
      STANDING_MARKERS.has(marker.type) &&
      isGround(grid.at(marker.x, marker.y)) &&
      !inMain(marker.x, marker.y)
    ) {
      grid.fault('unreachable', marker, cutOff(marker.type === 'spawn' ? 'spawn point' : marker.type));
    }
  }
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let at = 0; at < tiles.length; at++) {
    if (stretches[at] === 0) continue;
    const x = at % width;
    const y = (at - x) / width;
    if (!inMain(x, y)) {
      tiles[at] = Tile.Wall;
      walledUp.push({ x, y });
      continue;
    }
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = y;
  }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}
