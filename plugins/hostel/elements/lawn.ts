import { SKY, type WadBuilder } from 'cryptfall/plugins/doom';
import type { Random } from 'cryptfall/sdk';
import type { HostelThemeDocument } from '../schemas.gen.ts';
import { Room, type RoomPlan, type RoomStyle } from './room.ts';

export interface LawnPlan extends RoomPlan {
  /** With a hedge on three sides, only its near wall is the house. */
  readonly hedged?: boolean;
  /** A stretch of the far side that has no hedge, from its left end to its right. */
  readonly gap?: readonly [number, number];
}

/** The height of a house front: two storeys. */
export const EAVES = 256;
const HEDGE_HEIGHT = 72;
/** Thin enough for two to share a wall without touching. */
const HEDGE = 8;

/** A room with grass below and sky above. */
export class Lawn extends Room {
  readonly #plan: LawnPlan;
  #hedge = 'ZIMMER1';

  constructor(plan: LawnPlan) {
    super(plan, 'lawn', { floor: 'GRASS1', ceiling: SKY, wall: 'BRICK1', light: 208, ceilingHeight: EAVES });
    this.#plan = plan;
  }

  override dress(style: RoomStyle, theme: HostelThemeDocument, random: Random): void {
    super.dress(style, theme, random);
    this.#hedge = theme.grounds.hedge;
  }

  override build(builder: WadBuilder): void {
    super.build(builder);
    const { width, height, frame } = this;
    const { hedged, gap: [from, to] = [width, width] } = this.#plan;
    if (!hedged) return;
    // Where the sky comes down to meet its top, Doom draws sky above it and nothing beyond.
    const hedge = {
      name: `the hedge of ${this.name}`,
      floorHeight: HEDGE_HEIGHT,
      ceilingHeight: HEDGE_HEIGHT,
      ceiling: SKY,
      riser: this.#hedge,
      light: this.finish.light,
    };
    builder.drawSector(frame.rectangle(-HEDGE, 0, HEDGE, height), hedge);
    builder.drawSector(frame.rectangle(width, 0, HEDGE, height), hedge);
    if (from > 0) builder.drawSector(frame.rectangle(0, height, from, HEDGE), hedge);
    if (to < width) builder.drawSector(frame.rectangle(to, height, width - to, HEDGE), hedge);
  }
}
