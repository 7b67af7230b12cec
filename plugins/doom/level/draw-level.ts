import { type FloorPlan, type Level, type PluginContext, Random } from 'cryptfall/sdk';
import { WadBuilder } from '../map/wad-builder.ts';
import { placeDecor, placeTorches } from './decor.ts';
import { drawDoorways, keyColoursOf } from './doorways.ts';
import { drawZones } from './outlines.ts';
import { Site } from './site.ts';
import { stockOf } from './stock.ts';
import { placeThings } from './things.ts';
import { Zones } from './zones.ts';

/** Makes a map from nothing but a level's tiles, doors and markers. */
export function drawLevel(plugin: PluginContext, level: Level, floor: FloorPlan): WadBuilder {
  const randomFor = (purpose: string): Random => Random.from(level.seed, plugin.id, level.floor, purpose);
  const map = new WadBuilder();
  const site = new Site(level, plugin.content);
  const zones = new Zones(site, randomFor('rooms'));
  const keys = keyColoursOf(level);
  const rewards = randomFor('rewards');
  placeThings(site, keys, (room) => stockOf(plugin, level, floor, room, rewards), randomFor('things'), map);
  placeDecor(site, zones, map);
  placeTorches(site, zones, map);
  drawZones(site, zones, map);
  drawDoorways(site, zones, keys, map);
  for (const marker of level.markers) {
    if (marker.type !== 'stairs') continue;
    const tile = site.tileAt(marker);
    map.drawExit(site.centreOf(tile), zones.zoneOf(zones.labels[tile]).floorHeight);
  }
  return map;
}
