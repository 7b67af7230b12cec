import { Line, type WadBuilder } from 'cryptfall/plugins/doom';
import { Opening, type OpeningPlan } from './opening.ts';

export interface WindowPlan extends OpeningPlan {
  readonly height?: number;
  /** How far it is above the floor. */
  readonly sill?: number;
  /** A pane or grille to hang in it. It must have one patch. */
  readonly texture?: string;
}

/** A sector in the wall that can be seen through but not climbed through. Ahead of it is outside. */
export class Window extends Opening {
  readonly height: number;
  readonly sill: number;
  readonly #texture: string | undefined;

  constructor(plan: WindowPlan = {}) {
    super(plan, 'a window');
    this.height = plan.height ?? 64;
    this.sill = plan.sill ?? 32;
    this.#texture = plan.texture;
  }

  override build(builder: WadBuilder): void {
    const { name, frame, width, depth, sill, height, theme, sillFlat: floor, surround: wall } = this;
    const middle = depth >> 1;
    const half = (y: number, deep: number, lintel: string | undefined): void =>
      builder.drawSector(frame.rectangle(0, y, width, deep), {
        name,
        floorHeight: sill,
        ceilingHeight: sill + height,
        floor,
        ceiling: floor,
        wall,
        lintel,
        light: 192,
      });
    half(0, middle, undefined);
    half(middle, depth - middle, theme?.windows.above);
    builder.drawLine(new Line(frame.point(0, middle), frame.point(width, middle)), {
      name,
      middle: this.#texture ?? theme?.windows.pane,
      blocking: true,
    });
  }
}
