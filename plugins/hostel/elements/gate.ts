import { KEYS, Line, SKY, Special, type WadBuilder } from 'cryptfall/plugins/doom';
import { Door, type DoorPlan } from './door.ts';
import { TILE } from './frame.ts';
import { EAVES } from './lawn.ts';

export interface GatePlan extends DoorPlan {
  readonly style?: 'solid' | 'barred';
  /** The length of the railings on each side, beyond its piers. They need a lawn on both faces. */
  readonly railings?: number;
}

const BAR = 4;
/** From one bar to the next: too close for anyone to slip between. */
const PITCH = 16;
const PLINTH = 24;

/** The way into the grounds. */
export class Gate extends Door {
  readonly style: NonNullable<GatePlan['style']>;
  readonly railings: number;

  constructor(plan: GatePlan = {}) {
    super({ ...plan, width: plan.width ?? 4 * TILE }, 'the gate');
    this.style = this.choice('style', plan.style ?? 'solid', ['solid', 'barred']);
    this.railings = plan.railings ?? 0;
  }

  override build(builder: WadBuilder): void {
    super.build(builder);
    if (this.railings === 0) return;
    this.#buildRailings(builder, -TILE - this.railings);
    this.#buildRailings(builder, this.width + TILE);
  }

  /** Bars are sectors that rise together, at the touch of a line on either side of them. */
  protected override buildLeaf(builder: WadBuilder, reveal: number): void {
    if (this.style === 'solid') {
      super.buildLeaf(builder, reveal);
      return;
    }
    const { name, frame, width, depth, key, sillFlat: floor, surround: wall } = this;
    const [near, far] = [reveal, depth - reveal];
    const tag = builder.newTag();
    const special = key ? KEYS[key].taggedDoor : Special.taggedDoor;
    const slot = { name, floor, ceiling: floor, ceilingHeight: 112, wall };
    builder.drawSector(frame.rectangle(0, near, width, far - near), slot);
    for (let x = (PITCH - BAR) / 2; x + BAR < width; x += PITCH) {
      const bar = frame.rectangle(x, (depth - BAR) >> 1, BAR, BAR);
      builder.drawSector(bar, { name, ceilingHeight: 0, lintel: 'METAL', tag });
    }
    builder.drawLine(new Line(frame.point(0, near), frame.point(width, near)), { name, special, tag });
    builder.drawLine(new Line(frame.point(width, far), frame.point(0, far)), { name, special, tag });
  }

  #buildRailings(builder: WadBuilder, x: number): void {
    const { frame, depth, railings: length, theme } = this;
    const name = `the railings of ${this.name}`;
    const street = theme?.rooms.street;
    builder.drawSector(frame.rectangle(x, 0, length, depth), {
      name,
      floorHeight: PLINTH,
      ceilingHeight: EAVES,
      floor: 'FLAT1',
      ceiling: SKY,
      wall: street?.wall[0] ?? 'BRICK1',
      light: street?.light[0] ?? 208,
    });
    builder.drawLine(new Line(frame.point(x, 0), frame.point(x + length, 0)), {
      name,
      middle: theme?.grounds.railings ?? 'MIDBARS3',
      blocking: true,
    });
  }
}
