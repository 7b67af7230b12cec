import type { Content } from '../../kernel/content.ts';
import { animationOf, frameAt } from '../art/sprites.ts';
import type { SpriteDocument } from '../kinds/schemas.gen.ts';
import { cos, sin } from '../maths/elementary.ts';
import type { Body } from '../run/body.ts';
import type { ActorState, Prop, ShotState } from '../run/state.ts';
import { TICKS_PER_SECOND } from '../run/time.ts';
import type { World } from '../run/world.ts';

/**
 * Where each number of a body lies in `Scene.bodies`. Numbers cross from the worker many times faster than
 * objects do. `sprite` is an index of the content's sprites, and `tint` is 0xrrggbb.
 */
export const POSE = Object.freeze({
  sprite: 0,
  frame: 1,
  x: 2,
  y: 3,
  lift: 4,
  angle: 5,
  tint: 6,
  opacity: 7,
  flash: 8,
  dissolve: 9,
  flags: 10,
  length: 11,
});

export const FLIPPED = 1;
/** A shot: drawn about its middle, above everything that stands. */
export const FLYING = 2;

const WHITE = 0xffffff;
/** Shots fly at the height of a chest. */
const SHOT_LIFT = 5;
const BLINK_TICKS = 4;

const tintOf = (color: string | undefined): number =>
  color === undefined ? WHITE : Number.parseInt(color.slice(1, 7), 16);

const blinks = (ticks: number): boolean => Math.floor(ticks / BLINK_TICKS) % 2 === 1;

function actorFrame(sprite: SpriteDocument, actor: ActorState, stateTicks: number): number {
  const away = sin(actor.facing) < -0.75;
  const facing = (name: string | undefined) =>
    name === undefined
      ? undefined
      : (away && animationOf(sprite, `${name}-north`)) || animationOf(sprite, name);
  const own = actor.state === 'idle' ? undefined : actor.state;
  const action = facing(actor.look.animation) ?? facing(own);
  if (action) return frameAt(action, stateTicks / TICKS_PER_SECOND);
  // Offset by id, so that a crowd does not march in step.
  const time = (actor.age + actor.id * 7) / TICKS_PER_SECOND;
  return frameAt((actor.moving && facing('walk')) || facing('idle'), time);
}

/** Packs the actors, props and shots of a room. */
export class Poser {
  readonly #content: Content;
  readonly #sprites: readonly SpriteDocument[];
  readonly #indices: ReadonlyMap<string, number>;
  #poses = new Float32Array(0);
  #at = 0;

  constructor(content: Content) {
    this.#content = content;
    this.#sprites = content.all('sprite');
    this.#indices = new Map(this.#sprites.map(({ id }, index) => [id, index]));
  }

  pose(world: World, time: number): Float32Array {
    const { state, props } = world;
    const standing: (Body | Prop)[] = [...props.here, ...world.enemies, world.hero];
    const yOf = (thing: Body | Prop): number => ('state' in thing ? thing.state.y : thing.y);
    standing.sort((a, b) => yOf(a) - yOf(b));
    this.#poses = new Float32Array((standing.length + state.shots.length) * POSE.length);
    this.#at = 0;
    for (const thing of standing) {
      if ('state' in thing) this.#actor(thing, world);
      else this.#prop(thing, state.tick, time);
    }
    for (const shot of state.shots) this.#shot(shot);
    return this.#poses.subarray(0, this.#at);
  }

  #actor({ state: actor, document, enemy }: Body, { state }: World): void {
    const index = this.#indices.get(document.sprite) ?? 0;
    const { look } = actor;
    // Once the hero is dead the run's clock stops, and their fall is timed by the phase.
    const fallen = state.phase === 'dead' && state.pause === 0;
    const stateTicks = fallen && !enemy ? state.phaseTicks : actor.stateTicks;
    const at = this.#add(index, actorFrame(this.#sprites[index], actor, stateTicks), actor.x, actor.y);
    const solidity = actor.age < actor.solidAt ? actor.age / actor.solidAt : 1;
    const blinking = !fallen && state.phase === 'playing' && blinks(actor.mercy);
    const poses = this.#poses;
    poses[at + POSE.tint] = tintOf(look.tint ?? enemy?.tint);
    poses[at + POSE.opacity] = (look.opacity ?? 1) * solidity * (blinking ? 0.35 : 1);
    poses[at + POSE.flash] = fallen ? 0 : actor.flash > 0 ? 1 : look.flashing && blinks(actor.age) ? 0.75 : 0;
    poses[at + POSE.dissolve] = look.dissolve ?? 0;
    poses[at + POSE.flags] = cos(actor.facing) < -0.01 ? FLIPPED : 0;
  }

  #prop(prop: Prop, tick: number, time: number): void {
    const index = this.#indices.get(prop.sprite);
    if (index === undefined) return;
    const sprite = this.#sprites[index];
    const animation = animationOf(sprite, prop.animation) ?? animationOf(sprite, 'idle');
    const age = (tick - prop.since) / TICKS_PER_SECOND;
    const at = this.#add(
      index,
      frameAt(animation, animation?.loop ? time + prop.id * 0.13 : age),
      prop.x,
      prop.y,
    );
    this.#poses[at + POSE.tint] = tintOf(prop.tint);
    if (prop.bob) this.#poses[at + POSE.lift] = 2.5 + 1.5 * sin(time * 4 + prop.id);
  }

  #shot(shot: ShotState): void {
    const index = this.#indices.get(this.#content.get('shot', shot.type).sprite) ?? 0;
    const sprite = this.#sprites[index];
    const at = this.#add(
      index,
      frameAt(animationOf(sprite, 'idle'), shot.age / TICKS_PER_SECOND),
      shot.x,
      shot.y,
    );
    this.#poses[at + POSE.lift] = SHOT_LIFT;
    this.#poses[at + POSE.angle] = sprite.turns ? shot.angle : 0;
    this.#poses[at + POSE.flags] = FLYING;
  }

  #add(sprite: number, frame: number, x: number, y: number): number {
    const poses = this.#poses;
    const at = this.#at;
    poses[at + POSE.sprite] = sprite;
    poses[at + POSE.frame] = frame;
    poses[at + POSE.x] = x;
    poses[at + POSE.y] = y;
    poses[at + POSE.tint] = WHITE;
    poses[at + POSE.opacity] = 1;
    this.#at += POSE.length;
    return at;
  }
}
