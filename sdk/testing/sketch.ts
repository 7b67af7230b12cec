import { LevelBuilder } from '../../core/engine/level/builder.ts';
import { type Level, OUTWARD, type RoomType, SIDES, Tile } from '../../core/engine/level/level.ts';
import { RoomGrid } from '../../core/engine/level/room-grid.ts';
import type { Point } from '../../core/engine/maths/geometry.ts';

/** Leaves space for a closet behind each door. */
const MARGIN = 3;

export interface Sketch {
  readonly level: Level;
  /** The tiles on which each character stands, in reading order. */
  readonly places: ReadonlyMap<string, readonly Point[]>;
}

/**
 * A level of one drawn room, which is room 0. Each door leads to an empty closet. Any character that is not
 * a tile is floor, and names its place.
 */
export function sketch(
  picture: string,
  type: RoomType,
  stamp: Pick<Level, 'seed' | 'floor' | 'tileset'>,
): Sketch {
  const rows = picture.trim().split(/\s*\n\s*/);
  const places = new Map<string, Point[]>();
  rows.forEach((row, y) => {
    [...row].forEach(
      (sign, x) => void places.set(sign, [...(places.get(sign) ?? []), { x: x + MARGIN, y: y + MARGIN }]),
    );
  });
  const legend = Object.fromEntries(
    [...places.keys()].filter((sign) => !/[W.D_\dPBCN>]/.test(sign)).map((sign) => [sign, {}]),
  );
  const grid = new RoomGrid({ type, tiles: rows.join('\n'), legend });
  if (grid.faults.length > 0)
    throw new Error(`row ${grid.faults[0].row + 1} of the drawing: ${grid.faults[0].message}`);
  if (!places.has('P')) throw new Error('the drawing needs a "P" for the hero');

  const builder = new LevelBuilder(grid.width + 2 * MARGIN, grid.height + 2 * MARGIN);
  const isGround = (x: number, y: number): boolean => {
    const tile = grid.at(x - MARGIN, y - MARGIN);
    return tile === Tile.Floor || tile === Tile.Stairs;
  };
  builder.addRoom(
    { type, x: MARGIN + 1, y: MARGIN + 1, width: grid.width - 2, height: grid.height - 2 },
    isGround,
  );
  for (const marker of grid.markers) builder.mark({ ...marker, x: marker.x + MARGIN, y: marker.y + MARGIN });
  for (const { x, y } of places.get('D') ?? []) {
    const side = SIDES.find((way) => isGround(x - OUTWARD[way].x, y - OUTWARD[way].y));
    if (!side) throw new Error('a door of the drawing has no floor beside it');
    const closet = builder.addRoom({
      type: 'start',
      x: x + OUTWARD[side].x,
      y: y + OUTWARD[side].y,
      width: 1,
      height: 1,
    });
    builder.link(
      0,
      { x, y, side },
      closet,
      { x, y, side: SIDES[(SIDES.indexOf(side) + 2) % 4] },
      { walked: false },
    );
  }
  const { width, height, tiles, areas, rooms, links, markers } = builder;
  const level = {
    width,
    height,
    tiles,
    areas,
    rooms,
    links,
    markers,
    extensions: {},
    generator: 'sketch',
    ...stamp,
  };
  return { level, places };
}
