import { outlinesOf, type Point as Position, Tile } from 'cryptfall/sdk';
import { Polygon } from '../geometry/polygon.ts';
import type { WadBuilder } from '../map/wad-builder.ts';
import type { Site } from './site.ts';
import type { Zones } from './zones.ts';

/** How much of a corner is cut off, in tiles. Two cuts of a half turn a stair of tiles into one diagonal. */
const BEVEL = 1 / 4;
const SLOPE = 1 / 2;

/** Draws each stretch of a zone as a sector, and each hole in one as a solid. */
export function drawZones(site: Site, zones: Zones, map: WadBuilder): void {
  const cutAt = cornerCuts(site, zones.labels);
  const shapes = [...outlinesOf(site.level, zones.labels)].flatMap(([label, outlines]) =>
    outlines.flatMap(simpleLoops).map((corners) => {
      const polygon = new Polygon(withCutCorners(corners, cutAt).map(({ x, y }) => site.place(x, y)));
      const { x, y, width, height } = polygon.bounds;
      return {
        label,
        polygon,
        isHole: isAnticlockwise(corners),
        key: [x, y, width, height, polygon.area].join(),
      };
    }),
  );
  // A hole that one sector fills needs no solid behind it.
  const filled = new Set(shapes.flatMap(({ isHole, key }) => (isHole ? [] : key)));
  for (const { label, polygon, isHole, key } of shapes) {
    if (!isHole) map.drawSector(polygon, zones.zoneOf(label));
    else if (!filled.has(key)) map.drawSolid(polygon);
  }
}

/** Parts an outline wherever it touches itself, as it does between two tiles that meet at a corner. */
function simpleLoops(outline: readonly Position[]): Position[][] {
  const loops: Position[][] = [];
  const path: Position[] = [];
  const placeOf = new Map<string, number>();
  for (const corner of outline) {
    const key = `${corner.x} ${corner.y}`;
    const earlier = placeOf.get(key);
    if (earlier !== undefined) loops.push(path.splice(earlier));
    placeOf.set(key, path.push(corner) - 1);
  }
  return [...loops, path];
}

/** As a level is seen, with y running down. */
function isAnticlockwise(corners: readonly Position[]): boolean {
  const turning = corners.reduce((sum, a, i) => sum + (corners[(i + 1) % corners.length].x - a.x) * a.y, 0);
  return turning > 0;
}

/** Decides from the tiles alone, so that the zones on both sides of a corner cut it alike. */
function cornerCuts(site: Site, labels: Uint32Array): (corner: Position) => number {
  const { width, tiles } = site.level;
  const squareAt = (corner: number): number[] => [corner - width - 1, corner - width, corner, corner - 1];
  /** Of the four tiles at a corner, the one that differs from the other three. */
  const oddTileAt = (corner: number): number | undefined => {
    const square = squareAt(corner);
    if (square.some((tile) => tiles[tile] === Tile.Door)) return undefined;
    return square.find((tile, i) => {
      const [a, b, c] = [1, 2, 3].map((turn) => labels[square[(i + turn) % 4]]);
      return a === b && b === c && labels[tile] !== a;
    });
  };
  return (position) => {
    const corner = site.tileAt(position);
    const odd = oddTileAt(corner);
    if (odd === undefined || site.taken.has(odd)) return 0;
    const across = odd === corner || odd === corner - width ? 1 : -1;
    const down = odd === corner || odd === corner - 1 ? width : -width;
    const turnsBack = [across, down].some((step) => (oddTileAt(corner + step) ?? odd) !== odd);
    if (turnsBack) return SLOPE;
    const isRoomCorner = !site.isWalkable(odd - across) && labels[odd - across] === 0;
    const isBlock = !site.isWalkable(odd) && labels[odd] !== 0;
    return isRoomCorner || isBlock ? 0 : BEVEL;
  };
}

function withCutCorners(corners: readonly Position[], cutAt: (corner: Position) => number): Position[] {
  const points = corners.flatMap((corner, i) => {
    const cut = cutAt(corner);
    return [corners.length - 1, 1].map((turn) => {
      const { x, y } = corners[(i + turn) % corners.length];
      return { x: corner.x + cut * Math.sign(x - corner.x), y: corner.y + cut * Math.sign(y - corner.y) };
    });
  });
  const distinct = new Polygon(points).points;
  return distinct.filter((b, i) => {
    const a = distinct[(i + distinct.length - 1) % distinct.length];
    const c = distinct[(i + 1) % distinct.length];
    return (b.x - a.x) * (c.y - b.y) !== (b.y - a.y) * (c.x - b.x);
  });
}
