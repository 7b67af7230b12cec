import { definePlugin, type ExportContext, type FloorPlan, type Level } from 'cryptfall/sdk';
import { drawLevel } from './level/draw-level.ts';
import { writeWad } from './lumps/binary.ts';
import { writeUdmf } from './lumps/udmf.ts';
import { WadBuilder } from './map/wad-builder.ts';

export { Line } from './geometry/line.ts';
export { Point } from './geometry/point.ts';
export { Polygon } from './geometry/polygon.ts';
export { Rectangle } from './geometry/rectangle.ts';
export { type BspTree, buildNodes } from './lumps/nodes.ts';
export * from './map/doom-map.ts';
export type { SectorProperties } from './map/region.ts';
export { flat, type Texture, wallTexture } from './map/textures.ts';
export type { LineProperties, Outline, ThingProperties } from './map/wad-builder.ts';
export type * from './schemas.gen.ts';
export { WadBuilder, writeUdmf, writeWad };

/**
 * Asks who will draw a level's map. Tiles say nothing of windows or furniture, so a generator that knows more
 * keeps its plan in `level.extensions`, finds it again here, and draws from that:
 *
 *     hooks.doomMapRequested.tap(({ level, claim }) => {
 *       if (level.extensions.hostel) drawHostel(level.extensions.hostel, claim());
 *     });
 *
 * A level that nobody claims is drawn from its tiles.
 */
export interface DoomMapRequest {
  readonly level: Omit<Level, 'tiles' | 'areas'>;
  readonly floor: FloorPlan;
  /** An empty map, to be filled before the tap returns. Only one plugin may claim a level. */
  claim(): WadBuilder;
}

declare module 'cryptfall/sdk' {
  interface GameEvents {
    doomMapRequested: DoomMapRequest;
  }
}

export default definePlugin((plugin) => {
  const { hooks, emit } = plugin;

  function mapOf(level: Level, { planOf }: ExportContext): WadBuilder {
    const { tiles: _tiles, areas: _areas, ...outline } = level;
    let claimed: WadBuilder | undefined;
    const claim = (): WadBuilder => {
      if (claimed) throw new Error('it claims a level that has been claimed already');
      claimed = new WadBuilder();
      return claimed;
    };
    emit('doomMapRequested', { level: Object.freeze(outline), floor: planOf(level), claim });
    return claimed ?? drawLevel(plugin, level, planOf(level));
  }
  const mapsOf = (context: ExportContext): WadBuilder[] =>
    context.levels.map((level) => mapOf(level, context));

  hooks.exporters.tap((exporters) => {
    exporters.add('wad', {
      extension: 'wad',
      description: 'Maps for vanilla Doom II or Freedoom, from MAP01 on.',
      manyFloors: true,
      export: (context) => writeWad(mapsOf(context)),
    });
    exporters.add('udmf', {
      extension: 'wad',
      description: 'Text maps for Doom ports, without the limits of vanilla Doom.',
      manyFloors: true,
      export: (context) => writeUdmf(mapsOf(context)),
    });
  });
});
