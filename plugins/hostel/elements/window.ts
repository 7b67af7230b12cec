import { Line, type WadBuilder } from 'cryptfall/plugins/doom';
import { Opening, type OpeningPlan } from './opening.ts';

export interface WindowPlan extends OpeningPlan {
  readonly height?: number;
  /** How far it is above the floor. */
  readonly sill?: number;
  /** A pane or grille to hang in it. It must have one patch. Without one it has a mullion. */
  readonly texture?: string;
}

const CASING = 4;
const MULLION = 4;
const STOREY = 128;
const DAYLIGHT = 208;

/** A sector in the wall that can be seen through but not climbed through. Ahead of it is outside. */
export class Window extends Opening {
  readonly height: number;
  readonly sill: number;
  readonly #texture: string | undefined;

  constructor(plan: WindowPlan = {}) {
    super(plan, 'a window');
    this.height = plan.height ?? 76;
    this.sill = plan.sill ?? 32;
    this.#texture = plan.texture;
  }

  override build(builder: WadBuilder): void {
    const { name, frame, width, depth, sill, height, theme } = this;
    const { frame: wall = 'GRAY1', sill: floor = 'FLAT19', above, pane } = theme?.windows ?? {};
    const glass = depth - CASING;
    const part = (y: number, deep: number, ceilingHeight: number, lintel?: string): void =>
      builder.drawSector(frame.rectangle(0, y, width, deep), {
        name,
        floorHeight: sill,
        ceilingHeight,
        floor,
        ceiling: floor,
        wall,
        lintel,
        light: DAYLIGHT,
      });
    part(0, glass, sill + height);
    // The casing reaches up to where the upper storey's texture begins.
    part(glass, CASING, above ? Math.max(STOREY, sill + height) : sill + height, above);
    const middle = this.#texture ?? pane;
    const line = new Line(frame.point(0, glass), frame.point(width, glass));
    builder.drawLine(line, { name, middle, blocking: true });
    if (middle) return;
    builder.drawSolid(frame.rectangle((width - MULLION) >> 1, glass - MULLION, MULLION, MULLION), {
      name,
      wall,
    });
  }
}
