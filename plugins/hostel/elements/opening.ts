import type { Rectangle } from 'cryptfall/plugins/doom';
import type { HostelThemeDocument } from '../schemas.gen.ts';
import { Element, type ElementPlan } from './element.ts';
import { TILE } from './frame.ts';

export interface OpeningPlan extends ElementPlan {
  /** Along the wall, to the right of its position. */
  readonly width?: number;
  /** Through the wall, ahead of its position. */
  readonly depth?: number;
}

/** A hole through the wall between two rooms: a door or a window. */
export abstract class Opening extends Element {
  readonly width: number;
  readonly depth: number;
  theme: HostelThemeDocument | undefined;

  constructor(plan: OpeningPlan, kind: string) {
    super(plan, kind);
    this.width = this.size('width', plan.width ?? 2 * TILE);
    this.depth = this.size('depth', plan.depth ?? TILE);
  }

  get footprint(): Rectangle {
    return this.frame.rectangle(0, 0, this.width, this.depth);
  }
}
