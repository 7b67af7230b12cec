import { clamp, type Point } from '../maths/geometry.ts';
import type { Random } from '../maths/random.ts';
import type { LevelBuilder } from './builder.ts';
import type { RoomType } from './level.ts';
import { NEEDED_MARKER } from './markers.ts';

const TILES_A_SPAWN = 20;
/** Tries for each spawn point. One that finds no open place is left out. */
const TRIES = 5;

interface Mat {
  readonly look: string;
  /** Tiles from its middle to its edge. */
  readonly reach: number;
}

const MATS: Readonly<Partial<Record<RoomType, Mat>>> = {
  start: { look: 'pattern', reach: 1 },
  boss: { look: 'pattern', reach: 2 },
  treasure: { look: 'rug', reach: 1 },
  shop: { look: 'rug', reach: 1 },
};

/**
 * Gives a room that has no template what its type needs: the player, boss, stairs, chest or shopkeeper in
 * the open near its middle, with a rug or a pattern under it, or spawn points for a fight. It blocks no tile.
 * Torches and litter come from the tileset.
 */
export function furnishRoom(level: LevelBuilder, room: number, random: Random): void {
  const { type, x, y, width, height } = level.room(room);
  const centrepiece = NEEDED_MARKER[type];
  if (centrepiece) {
    const heart = heartOf(level, room);
    level.mark({ type: centrepiece, x: heart.x, y: heart.y, room });
    const mat = MATS[type];
    if (mat && isClear(level, room, heart.x, heart.y, mat.reach + 1)) layMat(level, heart, mat);
  }
  if (type !== 'combat') return;
  const count = clamp(Math.round((width * height) / TILES_A_SPAWN), 4, 8);
  const taken: Point[] = [];
  for (let tries = count * TRIES; taken.length < count && tries > 0; tries--) {
    const across = x + random.int(0, width - 1);
    const down = y + random.int(0, height - 1);
    const crowded = taken.some((spawn) => Math.abs(spawn.x - across) < 2 && Math.abs(spawn.y - down) < 2);
    if (crowded || !isClear(level, room, across, down, 1)) continue;
    level.mark({ type: 'spawn', x: across, y: down, room, group: taken.length % 2 });
    taken.push({ x: across, y: down });
  }
}

function layMat(level: LevelBuilder, { x, y }: Point, { look, reach }: Mat): void {
  for (let row = y - reach; row <= y + reach; row++) {
    for (let column = x - reach; column <= x + reach; column++)
      level.mark({ type: 'decor', x: column, y: row, look });
  }
}

/** Whether a tile and all within `margin` of it are the room's floor. */
function isClear(level: LevelBuilder, room: number, x: number, y: number, margin: number): boolean {
  for (let row = y - margin; row <= y + margin; row++) {
    for (let column = x - margin; column <= x + margin; column++) {
      if (level.roomAt(column, row) !== room) return false;
    }
  }
  return true;
}

/** The tile nearest the room's middle among those with the most space around them, up to 3 tiles. */
export function heartOf(level: LevelBuilder, room: number): Point {
  const { x, y, width, height } = level.room(room);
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
