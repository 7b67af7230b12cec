import type { Point } from '../maths/geometry.ts';
import type { Random } from '../maths/random.ts';
import type { LevelBuilder } from './builder.ts';
import { type RoomType, Tile } from './level.ts';
import { NEEDED_MARKER } from './markers.ts';

const TORCH_SPACING = 6;
const TILES_A_SPAWN = 20;
const TILES_A_LITTER = 45;
/** Tries for each thing that is scattered. A thing that finds no place is left out. */
const TRIES = 5;

const LITTER: Readonly<Record<RoomType, readonly string[]>> = {
  start: ['rubble', 'candles'],
  combat: ['bones', 'rubble'],
  treasure: ['candles'],
  shop: ['candles'],
  boss: ['bones', 'bones', 'candles'],
  exit: ['rubble', 'candles'],
  corridor: ['rubble'],
};

/**
 * Gives a room that has no template what its type needs: the player, boss, stairs, chest or shopkeeper in
 * the open near its middle, spawn points, torches and litter. Call it after linking. It blocks no tile.
 */
export function furnishRoom(level: LevelBuilder, room: number, random: Random): void {
  const { type, x, y, width, height } = level.rooms[room];
  const taken: number[] = [];

  function scatter(count: number, margin: number, mark: (x: number, y: number, nth: number) => void): void {
    for (let placed = 0, tries = count * TRIES; placed < count && tries > 0; tries--) {
      const across = x + random.int(0, width - 1);
      const down = y + random.int(0, height - 1);
      const at = down * level.width + across;
      if (!isClear(level, room, across, down, margin) || taken.includes(at)) continue;
      taken.push(at);
      mark(across, down, placed++);
    }
  }

  const centrepiece = NEEDED_MARKER[type];
  if (centrepiece) {
    const heart = heartOf(level, room);
    level.mark({ type: centrepiece, x: heart.x, y: heart.y, room });
    taken.push(heart.y * level.width + heart.x);
  }
  if (type === 'combat') {
    const count = Math.max(4, Math.min(8, Math.round((width * height) / TILES_A_SPAWN)));
    scatter(count, 1, (x, y, nth) => level.mark({ type: 'spawn', x, y, room, group: nth % 2 }));
  }
  scatter(Math.min(12, Math.round((width * height) / TILES_A_LITTER)), 0, (x, y) =>
    level.mark({ type: 'decor', x, y, room, look: random.pick(LITTER[type]) }),
  );
  hangTorches(level, room);
}

/** Whether a tile and all within `margin` of it are the room's floor. */
function isClear(
  { areas, width }: LevelBuilder,
  room: number,
  x: number,
  y: number,
  margin: number,
): boolean {
  for (let row = y - margin; row <= y + margin; row++) {
    for (let column = x - margin; column <= x + margin; column++) {
      if (areas[row * width + column] !== room + 1) return false;
    }
  }
  return true;
}

/** The tile nearest the room's middle among those with the most space around them, up to 3 tiles. */
export function heartOf(level: LevelBuilder, room: number): Point {
  const { x, y, width, height } = level.rooms[room];
  const middle = { x: x + (width >> 1), y: y + (height >> 1) };
  for (let margin = Math.min(3, (Math.min(width, height) - 1) >> 1); margin >= 0; margin--) {
    if (isClear(level, room, middle.x, middle.y, margin)) return middle;
    let best: Point | undefined;
    let nearest = Infinity;
    for (let row = y + margin; row < y + height - margin; row++) {
      for (let column = x + margin; column < x + width - margin; column++) {
        const far = Math.abs(column - middle.x) + Math.abs(row - middle.y);
        if (far >= nearest || !isClear(level, room, column, row, margin)) continue;
        best = { x: column, y: row };
        nearest = far;
      }
    }
    if (best) return best;
  }
  throw new RangeError(`room ${room} has no floor`);
}

/** On the north wall, where a wall shows its face, and not beside a door. */
function hangTorches(level: LevelBuilder, room: number): void {
  const { x, y, width, height } = level.rooms[room];
  const count = Math.max(1, Math.round(width / TORCH_SPACING));
  for (let i = 0; i < count; i++) {
    const column = x + Math.floor(((i + 0.5) * width) / count);
    let row = y;
    while (row < y + height && level.roomAt(column, row) !== room) row++;
    const at = (row - 1) * level.width + column;
    const byDoor = level.tiles[at - 1] === Tile.Door || level.tiles[at + 1] === Tile.Door;
    if (row < y + height && level.tiles[at] === Tile.Wall && !byDoor) {
      level.mark({ type: 'decor', x: column, y: row - 1, room, look: 'torch' });
    }
  }
}
