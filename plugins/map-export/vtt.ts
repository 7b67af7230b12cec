import {
  type Content,
  clamp,
  type Door,
  defineExporter,
  doorRect,
  type Level,
  outlinesOf,
  type Placement,
  type Point,
  TAU,
  TILE_SIZE,
  Tile,
} from 'cryptfall/sdk';
import { doorsOf } from './doors.ts';
import { paintWhole } from './mosaic.ts';
import { levelPng } from './png.ts';

/** Tabletops blur a small picture, so it is enlarged, up to this many times and this many pixels a side. */
const MAX_SCALE = 8;
const MAX_PICTURE_SIDE = 4096;

export const vtt = defineExporter({
  extension: 'dd2vtt',
  description: 'A Universal VTT map with walls, doors and lights, for virtual tabletops.',
  export({ level, content }) {
    const doors = doorsOf(level);
    // The tabletop opens and shuts its own doors, so the picture shows them open.
    const shown = doors.map(
      (door) => ({ ...door, state: door.style === 'secret' ? 'hidden' : 'open' }) as const,
    );
    const placements = paintWhole('vtt', level, content, { doors: shown });
    const longest = Math.max(level.width, level.height) * TILE_SIZE;
    const scale = clamp(Math.floor(MAX_PICTURE_SIDE / longest), 1, MAX_SCALE);
    const open = openTiles(level, content);
    const map = {
      format: 0.3,
      resolution: {
        map_origin: { x: 0, y: 0 },
        map_size: { x: level.width, y: level.height },
        pixels_per_grid: TILE_SIZE * scale,
      },
      line_of_sight: (outlinesOf(level, open).get(1) ?? []).map((corners) => [...corners, corners[0]]),
      objects_line_of_sight: [],
      portals: doors.filter(({ style }) => style !== 'archway').map(portalOf),
      environment: { baked_lighting: false, ambient_light: 'ffffffff' },
      lights: lightsOf(placements, content, level, open),
      image: base64(levelPng(level, content, placements, scale)),
    };
    return `${JSON.stringify(map)}\n`;
  },
});

/** 1 where sight passes: walkable tiles, and furniture that is low or gives light. */
function openTiles(level: Level, content: Content): Uint8Array {
  const open = level.tiles.map((tile) => (tile >= Tile.Floor ? 1 : 0));
  for (const { type, x, y, room, look = '' } of level.markers) {
    if (type !== 'decor') continue;
    const { decor } = content.get('tileset', level.rooms[room].tileset ?? level.tileset);
    if (!Object.hasOwn(decor, look)) continue;
    const { place, sprite } = decor[look];
    if (place === 'patch' || (place === 'standing' && content.get('sprite', sprite).light))
      open[y * level.width + x] = 1;
  }
  return open;
}

/** Across the middle of the door, from post to post. */
function portalOf(door: Door): object {
  const { x, y, width, height } = doorRect(door);
  const position = { x: x + width / 2, y: y + height / 2 };
  const level = door.side === 'north' || door.side === 'south';
  const end = (share: number): Point =>
    level ? { x: x + width * share, y: position.y } : { x: position.x, y: y + height * share };
  return {
    position,
    bounds: [end(0), end(1)],
    rotation: level ? 0 : TAU / 4,
    closed: true,
    freestanding: false,
  };
}

/** From a light on a wall to the floor that it faces. */
const NUDGES = [
  [0, 0],
  [0, 1],
  [0, 2],
  [1, 0],
  [-1, 0],
  [0, -1],
];

/** A light for each sprite that casts one, on open ground so that no wall smothers it. */
function lightsOf(
  placements: readonly Placement[],
  content: Content,
  { width }: Level,
  open: Uint8Array,
): object[] {
  const lights = new Map<number, object>();
  for (const { sprite, layer, x, y, part } of placements) {
    const light = layer !== 'floor' && layer !== 'wall' && content.get('sprite', sprite).light;
    if (!light) continue;
    const column = Math.floor((x + part.width / 2) / TILE_SIZE);
    const row = Math.floor((y + part.height - 1) / TILE_SIZE);
    const at = NUDGES.map(([dx, dy]) => (row + dy) * width + column + dx).find((tile) => open[tile]);
    if (at === undefined) continue;
    lights.set(at, {
      position: { x: (at % width) + 0.5, y: Math.floor(at / width) + 0.5 },
      range: light.radius / TILE_SIZE,
      intensity: 1,
      color: `ff${light.color.slice(1, 7)}`,
      shadows: true,
    });
  }
  return [...lights.values()];
}

/** The sandbox has no `btoa`. */
function base64(bytes: Uint8Array): string {
  const digits = new TextEncoder().encode(
    'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=',
  );
  const text = new Uint8Array(Math.ceil(bytes.length / 3) * 4).fill(digits[64]);
  for (let digit = 0; digit * 6 < bytes.length * 8; digit++) {
    const bit = digit * 6;
    const pair = (bytes[bit >> 3] << 8) | (bytes[(bit >> 3) + 1] ?? 0);
    text[digit] = digits[(pair >> (10 - (bit & 7))) & 63];
  }
  return new TextDecoder().decode(text);
}
