import { OUTWARD, TILE_SIZE } from '../level/level.ts';
import type { Point } from '../maths/geometry.ts';
import type { Brush } from './brush.ts';
import { Surface } from './relief.ts';

const SIDES = Object.entries(OUTWARD);
const CORNERS = (['north', 'south'] as const).flatMap((upright) =>
  (['east', 'west'] as const).map((level) => ({
    name: `${upright}-${level}`,
    dx: OUTWARD[level].x,
    dy: OUTWARD[upright].y,
  })),
);

/** Lays the animation for each side, and each lone corner, at which the tile meets something `other`. */
function trim(
  brush: Brush,
  sprite: string | undefined,
  tile: Point,
  other: (surface: Surface) => boolean,
): void {
  const meets = (dx: number, dy: number): boolean => other(brush.relief.at(tile.x + dx, tile.y + dy));
  for (const [animation, { x, y }] of SIDES) if (meets(x, y)) brush.stamp(sprite, tile, { animation });
  for (const { name, dx, dy } of CORNERS)
    if (meets(dx, dy) && !meets(dx, 0) && !meets(0, dy)) brush.stamp(sprite, tile, { animation: name });
}

function paintFace(brush: Brush, tile: Point, surface: Surface): void {
  const { relief } = brush;
  const { face, shadows, rims } = brush.tilesetAt(tile);
  const { x, y } = tile;
  // Both halves of a tall face take the same variant, the lower half from the texture's last row.
  const rows = Math.ceil(brush.sprite(face).height / TILE_SIZE);
  const foot = surface === Surface.Brow ? y + 1 : y;
  brush.texture(face, tile, 'wall', { x, y: foot * rows + rows - 1 - (foot - y) });
  for (const animation of ['east', 'west'] as const)
    if (relief.at(x + OUTWARD[animation].x, y) === Surface.Top) brush.stamp(shadows, tile, { animation });
  if (relief.at(x, y - 1) === Surface.Floor) brush.stamp(rims, tile, { animation: 'north' });
}

/** Floors and walls, with their rims and shadows. */
export function paintMasonry(brush: Brush): void {
  brush.relief.each((x, y, surface) => {
    const tile = { x, y };
    const tileset = brush.tilesetAt(tile);
    if (surface === Surface.Floor) {
      brush.texture(tileset.floor, tile, 'floor');
    } else if (surface === Surface.Top) {
      brush.texture(tileset.top, tile, 'wall');
      trim(brush, tileset.rims, tile, (neighbour) => neighbour !== Surface.Top);
    } else {
      paintFace(brush, tile, surface);
    }
  });
}

/** Apart from the masonry, so that they fall on rugs too. */
export function paintShadows(brush: Brush): void {
  brush.relief.each((x, y, surface) => {
    if (surface !== Surface.Floor) return;
    trim(brush, brush.tilesetAt({ x, y }).shadows, { x, y }, (neighbour) => neighbour !== Surface.Floor);
  });
}
