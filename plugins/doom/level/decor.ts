import { type Marker, Tile } from 'cryptfall/sdk';
import type { WadBuilder } from '../map/wad-builder.ts';
import type { Site } from './site.ts';
import { brighter, type Zones } from './zones.ts';

const MAT_HEIGHT = 4;
/** No two niches of one room or corridor are nearer than this, in tiles. */
const NICHE_SPACING = 6;
/** Too high to step into. */
const SILL = 32;
const NICHE_HEIGHT = 80;

/** Turns the level's decor markers into mats, blocks and things, as the theme says. */
export function placeDecor(site: Site, zones: Zones, map: WadBuilder): void {
  const { markers, tiles } = site.level;
  const pieces = markers.flatMap((marker: Marker) => {
    const { look = '', room } = marker;
    const { decor, frame } = site.themeOf(room);
    const known = marker.type === 'decor' && Object.hasOwn(decor, look);
    return known ? { side: frame, ...decor[look], look, tile: site.tileAt(marker) } : [];
  });
  const floorBeside = (tile: number): number | undefined =>
    site.around.map((step) => tile + step).find((next) => site.roomAt(next) >= 0);
  // Blocks go first, to take after the bare floor and not after a mat.
  pieces.sort((a, b) => tiles[a.tile] - tiles[b.tile]);
  const covered = new Set<number>();
  for (const { tile, look, top, side, height, thing } of pieces) {
    const isBlock = tiles[tile] === Tile.Wall;
    const model = isBlock ? floorBeside(tile) : tile;
    if (model === undefined || zones.labels[model] === 0 || (isBlock && !top)) continue;
    if (top && !covered.has(tile)) {
      const rise = isBlock ? height : MAT_HEIGHT;
      zones.vary(tile, model, look, ({ floorHeight }) => ({
        floor: top,
        riser: side,
        floorHeight: floorHeight + rise,
      }));
      covered.add(tile);
    }
    if (thing && !site.taken.has(tile)) {
      map.addThing(thing, site.centreOf(tile));
      site.taken.add(tile);
    }
  }
}

/** Cuts niches for torches into straight walls, where they are in nobody's way, and lights the floor before them. */
export function placeTorches(site: Site, zones: Zones, map: WadBuilder): void {
  const { tiles, areas, width } = site.level;
  const isRock = (tile: number): boolean => tiles[tile] < Tile.Floor && zones.labels[tile] === 0;
  const lit = new Uint8Array(tiles.length);
  for (let tile = 0; tile < tiles.length; tile++) {
    if (areas[tile] === 0 || lit[tile]) continue;
    const way = site.steps.findIndex((step, side) => {
      const along = site.steps[(side + 1) % 4];
      return [-along, 0, along].every(
        (shift) =>
          zones.labels[tile + shift] === zones.labels[tile] &&
          isRock(tile + shift + step) &&
          !zones.labels[tile + shift + 2 * step] &&
          !site.isWalkable(tile + shift + 2 * step),
      );
    });
    if (way < 0) continue;
    const niche = tile + site.steps[way];
    const theme = site.themeOf(site.roomAt(tile));
    zones.vary(niche, tile, 'niche', ({ floorHeight, light }) => ({
      floorHeight: floorHeight + SILL,
      ceilingHeight: floorHeight + SILL + NICHE_HEIGHT,
      light: brighter(light, 80),
      riser: undefined,
    }));
    zones.vary(tile, tile, 'glow', ({ light }) => ({ light: brighter(light, 32) }));
    const [inside, outside] = [niche, tile].map((each) => site.centreOf(each));
    map.addThing(theme.torch, inside.plus((outside.x - inside.x) / 8, (outside.y - inside.y) / 8));
    for (let down = 0; down <= NICHE_SPACING; down++) {
      for (let across = -NICHE_SPACING; across <= NICHE_SPACING; across++) {
        const near = tile + down * width + across;
        if (areas[near] === areas[tile]) lit[near] = 1;
      }
    }
  }
}
