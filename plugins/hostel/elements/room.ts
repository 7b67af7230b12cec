import type { Outline, Point, Rectangle, WadBuilder } from 'cryptfall/plugins/doom';
import type { Random } from 'cryptfall/sdk';
import type { HostelThemeDocument } from '../schemas.gen.ts';
import { Element, type ElementPlan } from './element.ts';
import { TILE } from './frame.ts';
import type { Furniture } from './furniture.ts';

export type RoomStyle = HostelThemeDocument['rooms'][string];

/** How a room is finished. */
export interface Finish {
  readonly floor: string;
  readonly ceiling: string;
  readonly wall: string;
  readonly light: number;
  readonly ceilingHeight: number;
}

/** What it leaves out of its finish comes from the theme of its hostel. */
export interface RoomPlan extends ElementPlan, Partial<Finish> {
  /** Of its floor, in map units. Its position is the corner at the left of the near wall. */
  readonly width: number;
  readonly height: number;
  /** Which of the theme's `rooms` finishes and furnishes it. */
  readonly purpose?: string;
  /** How far its middle line is from its left wall. */
  readonly aisle?: number;
}

const BARE: Finish = { floor: 'FLAT5_1', ceiling: 'CEIL3_3', wall: 'STUCCO', light: 160, ceilingHeight: 128 };

/** A rectangle of floor with walls round it, and furniture. */
export class Room extends Element {
  readonly width: number;
  readonly height: number;
  readonly purpose: string;
  readonly aisle: number;
  readonly furniture: Furniture[] = [];
  /** Places on the map, clear of furniture, where a monster can stand. */
  readonly spots: Point[] = [];
  finish: Finish;
  style: RoomStyle | undefined;
  readonly #plan: RoomPlan;
  readonly #bare: Finish;

  /** `usual` is what a kind of room has unless its plan or its theme says otherwise. */
  constructor(plan: RoomPlan, purpose = 'bedroom', usual?: Partial<Finish>) {
    super(plan, `the ${plan.purpose ?? purpose}`);
    this.width = this.size('width', plan.width);
    this.height = this.size('height', plan.height);
    this.purpose = plan.purpose ?? purpose;
    this.aisle = plan.aisle ?? Math.floor(plan.width / 2 / TILE) * TILE;
    this.#plan = plan;
    this.#bare = usual ? { ...BARE, ...usual } : BARE;
    this.finish = finishOf(plan, this.#bare);
  }

  /** Its floor on the map. */
  get floors(): Rectangle[] {
    return [this.frame.rectangle(0, 0, this.width, this.height)];
  }

  /** Its middle, which furniture leaves free. */
  get heart(): Point {
    return this.frame.point(this.aisle, Math.floor(this.height / 2 / TILE) * TILE);
  }

  /** The carpet or path down its middle, on the map. */
  get runner(): Rectangle | undefined {
    const width = (this.style?.runner?.width ?? 0) * TILE;
    if (width === 0 || width >= this.width) return undefined;
    return this.frame.rectangle(this.aisle - width / 2, 0, width, this.height);
  }

  protected get outline(): Outline {
    return this.floors[0];
  }

  /** Stands a piece in the room. Its position is measured from the room's. */
  furnish(piece: Furniture): void {
    this.furniture.push(this.add(piece));
    piece.room = this;
  }

  dress(style: RoomStyle, _theme: HostelThemeDocument, random: Random): void {
    this.style = style;
    this.finish = finishOf(this.#plan, {
      floor: random.pick(style.floor),
      ceiling: style.ceiling ? random.pick(style.ceiling) : this.#bare.ceiling,
      wall: random.pick(style.wall),
      light: random.pick(style.light),
      ceilingHeight: this.#bare.ceilingHeight,
    });
  }

  override build(builder: WadBuilder): void {
    const { name, runner } = this;
    const { floor, ceiling, wall, light, ceilingHeight } = this.finish;
    builder.drawSector(this.outline, { name, floor, ceiling, wall, light, ceilingHeight });
    if (runner)
      builder.drawSector(runner, { name: `the runner of ${name}`, floor: this.style?.runner?.flat });
    super.build(builder);
  }
}

const finishOf = (plan: Partial<Finish>, otherwise: Finish): Finish => ({
  floor: plan.floor ?? otherwise.floor,
  ceiling: plan.ceiling ?? otherwise.ceiling,
  wall: plan.wall ?? otherwise.wall,
  light: plan.light ?? otherwise.light,
  ceilingHeight: plan.ceilingHeight ?? otherwise.ceilingHeight,
});
