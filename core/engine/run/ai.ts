import type { EnemyDocument } from '../kinds/schemas.gen.ts';
import type { Point } from '../maths/geometry.ts';
import type { Shape } from '../maths/shapes.ts';
import type { Blow, Run } from './api.ts';
import type { Danger, Look } from './state.ts';

/** The hero or an enemy, to read. It stays current from tick to tick. Keep its `id` in a slot, not itself. */
export interface Actor extends Point {
  readonly id: number;
  /** The id of its document. */
  readonly type: string;
  /** Undefined for the hero. */
  readonly enemy: EnemyDocument | undefined;
  readonly isHero: boolean;
  readonly isBoss: boolean;
  readonly hp: number;
  readonly maxHp: number;
  readonly radius: number;
  /** Pixels a second, with the floor's scaling or the hero's boosts. */
  readonly speed: number;
  /** What its blows do. */
  readonly damage: number;
  readonly facing: number;
  readonly state: string;
  readonly invulnerable: boolean;
  /** Blows glance off it. */
  readonly guarded: boolean;
  readonly danger: Danger | undefined;
}

/** An actor as its own AI has it. Speeds are pixels a second; each move covers one tick. */
export interface Self<Tuning, Memory> extends Actor {
  readonly tuning: Tuning;
  /** Plain data that lasts as long as the actor. */
  readonly memory: Memory;
  /** Walks round obstacles, facing the way it goes. Returns the distance still left in a straight line. */
  moveToward(target: Point, speed?: number): number;
  /** Moves straight, sliding along walls, without turning. Returns false if a wall got in the way. */
  move(angle: number, speed?: number): boolean;
  /** Turns to an angle, or toward a point. */
  face(toward: number | Point): void;
  /** How far it could go that way before a wall. */
  roomAhead(angle: number): number;
  /** Warns of a blow that lands in `delay` seconds and `lasts` that long. `shown` also paints the ground. */
  threaten(shape: Shape, timing: { delay: number; lasts: number; shown?: boolean }): void;
  /** Takes back its warning. */
  calm(): void;
  /** Hurts each foe in the shape, once for each stay in a state. Returns those that it reached this tick. */
  strike(shape: Shape, blow?: Omit<Blow, 'source'> & { damage?: number }): readonly Actor[];
  shoot(shot: string, angle: number, damage?: number): void;
  /** While it is on, blows glance off. */
  guard(on: boolean): void;
  /** Makes it invulnerable for at least that many seconds. 0 ends it. */
  protect(seconds: number): void;
  /** Changes part of its look, until changed again. `animation` lasts only for the current state. */
  setLook(look: Look): void;
  /** Leaves the room without being killed. It is also how a `dying` state ends. */
  remove(): void;
}

export interface AiContext<Tuning, Memory> {
  readonly self: Self<Tuning, Memory>;
  readonly hero: Actor;
  readonly run: Run;
  /** Seconds in this state, this tick included: leaving at `elapsed >= 0.5` makes it last 30 ticks. */
  readonly elapsed: number;
  /** True on the state's first tick. */
  readonly entered: boolean;
}

/** Runs once a tick. Returns the state for the next tick (its own name starts it over), or nothing to stay. */
// biome-ignore lint/suspicious/noConfusingVoidType: a state that never leaves has no return statement
export type AiState<Tuning, Memory> = (context: AiContext<Tuning, Memory>) => string | undefined | void;

/**
 * A state machine. An enemy whose AI has a state named `dying` enters it when killed, and stays in the room,
 * past harm, until it calls `remove`.
 */
export interface Ai<Tuning = unknown, Memory = unknown> {
  readonly start: string;
  readonly memory?: () => Memory;
  /** Runs first on each tick while it lives. A state that it returns is entered at once. */
  readonly always?: AiState<Tuning, Memory>;
  readonly states: Readonly<Record<string, AiState<Tuning, Memory>>>;
}

export function defineAi<Tuning = Readonly<Record<string, number>>, Memory = Record<string, unknown>>(
  ai: Ai<Tuning, Memory>,
): Ai<Tuning, Memory> {
  return ai;
}
