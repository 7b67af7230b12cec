import type { TilesetDocument } from '../kinds/schemas.gen.ts';
import { type Marker, OUTWARD, TILE_SIZE } from '../level/level.ts';
import type { Point } from '../maths/geometry.ts';
import type { Brush } from './brush.ts';
import { decorOf, layDecor } from './decor.ts';
import { type Relief, Surface } from './relief.ts';

type Spot = TilesetDocument['scatter'][number]['where'];

const STEPS = Object.values(OUTWARD);

/** The walls that can hold a torch: their surface, the way to the floor, and the way that they run. */
const TORCH_WALLS = [
  { surface: Surface.Face, floor: OUTWARD.south, along: OUTWARD.east },
  { surface: Surface.Top, floor: OUTWARD.east, along: OUTWARD.south },
  { surface: Surface.Top, floor: OUTWARD.west, along: OUTWARD.south },
];

/** No torch hangs within this many tiles of another. */
const TORCH_GAP = 2;

function addSquare(tiles: Set<number>, relief: Relief, middle: Point, reach: number): void {
  for (let y = middle.y - reach; y <= middle.y + reach; y++)
    for (let x = middle.x - reach; x <= middle.x + reach; x++) tiles.add(relief.keyOf({ x, y }));
}

/** The tiles that the level's own decor lights well: those within half the reach of a light. */
function litTiles(brush: Brush, decor: readonly Marker[]): Set<number> {
  const lit = new Set<number>();
  for (const marker of decor) {
    const sprite = decorOf(brush.tilesetAt(marker), marker.look)?.sprite;
    const radius = sprite === undefined ? undefined : brush.sprite(sprite).light?.radius;
    if (radius !== undefined) addSquare(lit, brush.relief, marker, Math.floor(radius / TILE_SIZE / 2));
  }
  return lit;
}

/** Spaces torches evenly along each unbroken stretch of wall that `decor` leaves dark. Adds them to `taken`. */
export function hangTorches(brush: Brush, taken: Set<number>, decor: readonly Marker[]): void {
  const { relief } = brush;
  const lit = litTiles(brush, decor);
  for (const { surface, floor, along } of TORCH_WALLS) {
    const holds = (x: number, y: number): boolean =>
      relief.at(x, y) === surface &&
      relief.at(x + floor.x, y + floor.y) === Surface.Floor &&
      !taken.has(relief.keyOf({ x, y }));
    const spots: Point[] = [];
    relief.each((x, y) => {
      if (!holds(x, y) || holds(x - along.x, y - along.y)) return;
      const every = brush.tilesetAt({ x, y }).torches?.every;
      if (!every) return;
      let length = 1;
      while (holds(x + along.x * length, y + along.y * length)) length++;
      // A stretch too short for a torch of its own gets one by chance, so that ragged caves are lit too.
      const count = Math.round(length / every) || Number(brush.roll({ x, y }, 3) < length / every / 2);
      for (let torch = 0; torch < count; torch++) {
        const step = Math.floor(((torch + 0.5) * length) / count);
        spots.push({ x: x + along.x * step, y: y + along.y * step });
      }
    });
    for (const spot of spots) {
      if (lit.has(relief.keyOf(spot))) continue;
      addSquare(lit, relief, spot, TORCH_GAP);
      const tileset = brush.tilesetAt(spot);
      const torch = decorOf(tileset, tileset.torches?.look);
      if (torch) layDecor(brush, torch, spot);
      taken.add(relief.keyOf(spot));
    }
  }
}

function suits(relief: Relief, { x, y }: Point, where: Spot, taken: ReadonlySet<number>): boolean {
  if (where === 'face') {
    const bare = (dx: number): boolean =>
      relief.at(x + dx, y - 1) === Surface.Brow && !taken.has(relief.keyOf({ x: x + dx, y }));
    return bare(-1) && bare(0) && bare(1);
  }
  if (relief.at(x, y) !== Surface.Floor) return false;
  const walled = (dx: number, dy: number): boolean => relief.at(x + dx, y + dy) !== Surface.Floor;
  if (where !== 'corner') return where === 'floor' || STEPS.some((step) => walled(step.x, step.y));
  // Both walls must run on from it, or every step in a cave's wall would count.
  const dx = Number(walled(1, 0)) - Number(walled(-1, 0));
  const dy = Number(walled(0, 1)) - Number(walled(0, -1));
  return dx !== 0 && dy !== 0 && walled(dx, -dy) && walled(-dx, dy);
}

/** Strews each tileset's scatter over the tiles that are not `taken`. */
export function strew(brush: Brush, taken: Set<number>): void {
  const { relief } = brush;
  relief.each((x, y, surface) => {
    const tile = { x, y };
    if (surface === Surface.Top || taken.has(relief.keyOf(tile))) return;
    const tileset = brush.tilesetAt(tile);
    const found = tileset.scatter.find(
      ({ chance, where }, index) =>
        brush.roll(tile, 10 + index) < chance && suits(relief, tile, where, taken),
    );
    const decor = decorOf(tileset, found?.look);
    if (!decor) return;
    layDecor(brush, decor, tile);
    taken.add(relief.keyOf(tile));
  });
}
