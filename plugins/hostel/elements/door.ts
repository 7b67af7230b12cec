import { KEYS, type KeyColour, type WadBuilder } from 'cryptfall/plugins/doom';
import { TILE } from './frame.ts';
import { Opening, type OpeningPlan } from './opening.ts';

export interface DoorPlan extends OpeningPlan {
  /** An `open` door is a doorway with nothing in it. */
  readonly kind?: 'normal' | 'locked' | 'open';
  /** What opens a locked door. */
  readonly key?: KeyColour;
  readonly texture?: string;
}

export const KEY_COLOURS = Object.freeze(Object.keys(KEYS) as KeyColour[]);

const LEAF = 8;
const LIGHT = 176;

/** A thin sector with the door action, between two frames. */
export class Door extends Opening {
  readonly kind: NonNullable<DoorPlan['kind']>;
  readonly key: KeyColour | undefined;
  readonly #texture: string | undefined;

  constructor(plan: DoorPlan = {}, name = 'a door') {
    super(plan, name);
    this.kind = this.choice('kind', plan.kind ?? 'normal', ['normal', 'locked', 'open']);
    this.key = this.kind === 'locked' ? this.choice('key', plan.key ?? 'blue', KEY_COLOURS) : undefined;
    this.#texture = plan.texture;
  }

  protected get surround(): string {
    return this.theme?.doors.frame ?? 'WOODVERT';
  }

  protected get sillFlat(): string {
    return this.theme?.doors.sill ?? 'FLAT5_2';
  }

  get #isWide(): boolean {
    return this.width > 2 * TILE;
  }

  override build(builder: WadBuilder): void {
    const { name, frame, width, depth, key, sillFlat: floor } = this;
    const doorway = {
      name,
      floor,
      ceiling: floor,
      ceilingHeight: this.#isWide ? 112 : 96,
      wall: key ? KEYS[key].trim : this.surround,
      light: LIGHT,
    };
    if (this.kind === 'open') {
      builder.drawSector(this.footprint, doorway);
      return;
    }
    const reveal = (depth - LEAF) >> 1;
    builder.drawSector(frame.rectangle(0, 0, width, reveal), doorway);
    builder.drawSector(frame.rectangle(0, depth - reveal, width, reveal), doorway);
    this.buildLeaf(builder, reveal);
  }

  /** The part that moves. It lies `reveal` in from each face of the wall. */
  protected buildLeaf(builder: WadBuilder, reveal: number): void {
    const { name, frame, width, depth, key, theme, sillFlat: floor } = this;
    const usual = this.#isWide ? (theme?.doors.wide ?? 'WOOD3') : (theme?.doors.narrow ?? 'WOODMET1');
    builder.drawSector(frame.rectangle(0, reveal, width, depth - 2 * reveal), {
      name,
      floor,
      ceiling: floor,
      lintel: this.#texture ?? usual,
      light: LIGHT,
      door: { key },
    });
  }
}
