import type { Content } from '../../kernel/content.ts';
import type { Rect } from '../maths/geometry.ts';
import type { Random } from '../maths/random.ts';
import type { FloorPlan } from './floors.ts';
import type { LevelDraft } from './level.ts';
import type { RoomTemplate } from './template.ts';

/** A picture of a level in the making, in tiles, for the workshop's generator lab. */
export interface Stage {
  readonly width: number;
  readonly height: number;
  readonly tiles?: Uint8Array;
  readonly boxes?: readonly (Rect & { readonly label?: string })[];
  readonly lines?: readonly (readonly [x1: number, y1: number, x2: number, y2: number])[];
}

export interface GeneratorContext<Options> {
  /** Checked against the generator's schema, with defaults filled in. */
  readonly options: Options;
  readonly random: Random;
  readonly floor: FloorPlan;
  /** The room templates that suit this floor, with their turned and mirrored forms. */
  readonly templates: readonly RoomTemplate[];
  readonly content: Content;
  /** Reports a step of the work. `picture` is called only when someone is watching. */
  stage(name: string, picture: () => Stage): void;
}

/** Makes a floor. Throw a `Refusal` when the options cannot be met; the engine checks everything else. */
export interface Generator<Options = unknown> {
  generate(context: GeneratorContext<Options>): LevelDraft;
}

export const defineGenerator = <Options>(generator: Generator<Options>): Generator<Options> => generator;
