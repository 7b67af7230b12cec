import type { Rectangle, WadBuilder } from 'cryptfall/plugins/doom';
import { clamp } from 'cryptfall/sdk';
import type { FurnitureDocument } from '../schemas.gen.ts';
import { Element, type ElementPlan } from './element.ts';
import { TILE } from './frame.ts';
import type { Room } from './room.ts';

export interface FurniturePlan extends ElementPlan {
  readonly piece: FurnitureDocument;
}

/** A `furniture` document, stood somewhere. Its back is on its near side. */
export class Furniture extends Element {
  readonly piece: FurnitureDocument;
  room: Room | undefined;

  constructor(plan: FurniturePlan) {
    super(plan, plan.piece.id);
    this.piece = plan.piece;
  }

  get footprint(): Rectangle {
    return this.frame.rectangle(0, 0, this.piece.width * TILE, this.piece.depth * TILE);
  }

  override build(builder: WadBuilder): void {
    const { name, frame, piece } = this;
    const ceilingHeight = this.room?.finish.ceilingHeight ?? 128;
    const light = this.room?.finish.light ?? 160;
    for (let i = 0; i < piece.blocks.length; i++) {
      const { box, top, flat, side, drop, ceiling, rim, glow } = piece.blocks[i];
      builder.drawSector(frame.rectangle(box[0], box[1], box[2], box[3]), {
        name,
        floorHeight: top === undefined ? undefined : Math.min(top, ceilingHeight),
        ceilingHeight: drop === undefined ? undefined : ceilingHeight - drop,
        floor: flat,
        ceiling,
        riser: side,
        lintel: rim,
        light: glow === undefined ? undefined : clamp(light + glow, 0, 255),
      });
    }
    for (let i = 0; i < piece.things.length; i++) {
      const { type, x, y } = piece.things[i];
      builder.addThing(type, frame.point(x, y));
    }
  }
}
