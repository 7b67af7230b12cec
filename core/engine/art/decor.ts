import type { TilesetDocument } from '../kinds/schemas.gen.ts';
import { type Marker, TILE_SIZE } from '../level/level.ts';
import type { Point } from '../maths/geometry.ts';
import type { Brush } from './brush.ts';
import { Surface } from './relief.ts';

type Decor = TilesetDocument['decor'][string];

const HALF = TILE_SIZE / 2;

export const decorOf = ({ decor }: TilesetDocument, look: string | undefined): Decor | undefined =>
  look !== undefined && Object.hasOwn(decor, look) ? decor[look] : undefined;

/** On a face it hangs in front; on any other wall it leans out over the floor beside it. */
function hang(brush: Brush, sprite: string, tile: Point): void {
  const floorAt = (dx: number, dy: number): boolean =>
    brush.relief.at(tile.x + dx, tile.y + dy) === Surface.Floor;
  let offset = { x: 0, y: 0 };
  if (brush.relief.at(tile.x, tile.y) === Surface.Top) {
    const x = (Number(floorAt(1, 0)) - Number(floorAt(-1, 0))) * HALF;
    offset = { x, y: x === 0 ? 0 : HALF };
  }
  brush.stamp(sprite, tile, { offset });
}

/** Each quarter of the tile is an edge of the patch, or its middle, by whether the look goes on that way. */
function patch(brush: Brush, sprite: string, tile: Point, goesOn: (dx: number, dy: number) => boolean): void {
  const source = (toward: number, joined: boolean): number =>
    (joined ? 1 : 1 + toward) * TILE_SIZE + (toward > 0 ? HALF : 0);
  for (const dy of [-1, 1]) {
    for (const dx of [-1, 1]) {
      const part = { x: source(dx, goesOn(dx, 0)), y: source(dy, goesOn(0, dy)), width: HALF, height: HALF };
      brush.piece(sprite, tile, part, { x: dx > 0 ? HALF : 0, y: dy > 0 ? HALF : 0 }, 'detail');
    }
  }
}

/** One look on one tile, by itself. */
export function layDecor(brush: Brush, { sprite, place }: Decor, tile: Point): void {
  if (place === 'wall') hang(brush, sprite, tile);
  else if (place === 'texture') brush.texture(sprite, tile, 'detail');
  else if (place === 'patch') patch(brush, sprite, tile, () => false);
  else brush.stamp(sprite, tile, { layer: place === 'standing' ? 'standing' : 'detail' });
}

/** The decor that a level asks for. Neighbours with one look join into patches and large pieces. */
export function paintDecor(brush: Brush, markers: readonly Marker[]): void {
  const { relief } = brush;
  const looks = new Map(markers.map((marker) => [relief.keyOf(marker), marker.look]));
  for (const marker of markers.toSorted((a, b) => a.y - b.y || a.x - b.x)) {
    const decor = decorOf(brush.tilesetAt(marker), marker.look);
    if (!decor || !looks.has(relief.keyOf(marker))) continue;
    const keyAt = (dx: number, dy: number): number => relief.keyOf({ x: marker.x + dx, y: marker.y + dy });
    const square = [keyAt(0, 0), keyAt(1, 0), keyAt(0, 1), keyAt(1, 1)];
    if (decor.large && square.every((key) => looks.get(key) === marker.look)) {
      for (const key of square) looks.delete(key);
      const layer = decor.place === 'standing' ? 'standing' : 'detail';
      brush.stamp(decor.large, marker, { layer, offset: { x: HALF, y: TILE_SIZE } });
    } else if (decor.place === 'patch') {
      patch(brush, decor.sprite, marker, (dx, dy) => looks.get(keyAt(dx, dy)) === marker.look);
    } else {
      layDecor(brush, decor, marker);
    }
  }
}
