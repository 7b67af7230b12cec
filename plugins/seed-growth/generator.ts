import { defineGenerator, type GeneratorContext, Refusal, Router } from 'cryptfall/sdk';
import { buildLevel } from './build.ts';
import { digCorridors } from './corridors.ts';
import { Seedbed } from './growth.ts';
import type { Layout } from './layout.ts';
import { planLinks } from './links.ts';
import { negotiateDoors } from './negotiation.ts';
import type { GrowthOptions } from './schemas.gen.ts';
import { planSowing, type Sowing } from './sowing.ts';
import { corridorsStage, doorsStage, linksStage, roomsStage } from './stages.ts';
import { unfold } from './symmetry.ts';

type Context = GeneratorContext<GrowthOptions>;

/** A level may lose this share of its seeds. So one of under 34 loses none. */
const WITHERING = 0.03;
/** Above this many seeds luck evens out, and fewer attempts are worth making. */
const FEW_SEEDS = 100;
const THINNING = 0.75;

export const seedGrowth = defineGenerator<GrowthOptions>({
  generate(context) {
    const { options, random, stage } = context;
    const sowing = planSowing(options);
    const layout = firstLayout(sowing, context);
    if (!layout || (options.seeds && layout.seeds < sowing.seeds)) {
      const { width, height } = options;
      const remedy = layout ? `seeds=${layout.seeds * sowing.copies}` : 'a larger width or height';
      const rooms = sowing.seeds * sowing.copies;
      throw new Refusal(
        `${rooms} rooms could not be placed and joined in ${width}x${height} tiles. Set ${remedy}.`,
      );
    }
    const level = buildLevel(layout, options, random);
    stage('level', () => level.picture());
    return level;
  },
});

/** Sows more and more thinly until an attempt succeeds. */
function firstLayout(sowing: Sowing, context: Context): (Layout & { seeds: number }) | undefined {
  for (let { seeds } = sowing; ; seeds = Math.max(sowing.fewest, Math.floor(seeds * THINNING))) {
    const attempts = context.options.effort.attempts * Math.min(1, FEW_SEEDS / seeds);
    for (let attempt = 0; attempt < attempts; attempt++) {
      const layout = layOut({ ...sowing, seeds }, context);
      if (layout) return { ...layout, seeds };
    }
    if (seeds === sowing.fewest) return undefined;
  }
}

/** One attempt. Undefined if too many seeds found no place, or no way to the others. */
function layOut(sowing: Sowing, { options, random, stage }: Context): Layout | undefined {
  const { field } = sowing;
  const enough = sowing.seeds * (1 - WITHERING);
  const bed = new Seedbed(sowing, options, random);
  const rooms = bed.plots;
  if (rooms.length < enough) return undefined;
  stage('seeds', () => roomsStage(options, rooms));
  bed.grow();
  stage('rooms', () => roomsStage(options, rooms));

  const plan = planLinks(rooms, field, options.loops);
  const links = [...plan.tree, ...plan.loops];
  stage('spanning tree', () => linksStage(options, rooms, plan.tree));
  stage('loops', () => linksStage(options, rooms, links));

  const { costs, corridorWidth, diagonal } = options;
  const router = new Router({ width: field.width, height: field.height, costs, corridorWidth, diagonal });
  for (const room of rooms) router.addRoom(room);
  const site = { rooms, router, options, random };
  const doors = negotiateDoors(site, links);
  stage('doors', () => doorsStage(options, rooms, doors));

  const dug = digCorridors(site, plan, doors);
  if (dug.rooms.length < enough) return undefined;
  stage('corridors', () => corridorsStage(options, dug.rooms, dug.corridors));
  return unfold(
    { width: field.width, height: field.height, rooms: dug.rooms, corridors: dug.corridors },
    site,
  );
}
