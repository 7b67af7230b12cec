import { freezeClasses } from '../../kernel/freeze.ts';
import { cos, sin } from '../maths/elementary.ts';
import { angleTo, clamp, distance, type Point } from '../maths/geometry.ts';
import { clearance, type Shape } from '../maths/shapes.ts';
import { ActorView } from './actor-view.ts';
import type { Actor, Self } from './ai.ts';
import type { Blow } from './api.ts';
import * as checked from './arguments.ts';
import type { Body } from './body.ts';
import { hurt } from './combat.ts';
import { fire } from './shots.ts';
import type { Look } from './state.ts';
import { TICKS_PER_SECOND, ticksOf } from './time.ts';

const TOP_SPEED = 6000;
const FARTHEST_LOOK = 4096;

const stride = (speed: number): number =>
  clamp(checked.finite(speed, 'speed'), -TOP_SPEED, TOP_SPEED) / TICKS_PER_SECOND;

/** The handle by which an AI works its own body. */
export class SelfView extends ActorView implements Self<unknown, unknown> {
  readonly #body: Body;

  constructor(body: Body) {
    super(body);
    this.#body = body;
  }

  get tuning(): unknown {
    return this.#body.document.tuning;
  }

  get memory(): unknown {
    return this.#body.state.memory;
  }

  moveToward(target: Point, speed = this.speed): number {
    const { state, world } = this.#body;
    const goal = checked.point(target, 'the target');
    const waypoint = world.pathfinder.waypoint(state, goal);
    const away = distance(state, waypoint);
    if (away > 0) {
      const share = Math.min(1, stride(speed) / away);
      state.facing = angleTo(state, waypoint);
      state.moving = true;
      world.arena.slide(state, (waypoint.x - state.x) * share, (waypoint.y - state.y) * share);
    }
    return distance(state, goal);
  }

  move(angle: number, speed = this.speed): boolean {
    const { state, world } = this.#body;
    const step = stride(speed);
    state.moving = step !== 0;
    return world.arena.slide(state, cos(checked.finite(angle, 'angle')) * step, sin(angle) * step);
  }

  face(toward: number | Point): void {
    const { state } = this.#body;
    state.facing =
      typeof toward === 'object'
        ? angleTo(state, checked.point(toward, 'the target'))
        : checked.finite(toward, 'angle');
  }

  roomAhead(angle: number): number {
    const { state, world } = this.#body;
    return world.arena.freeRun(state, cos(checked.finite(angle, 'angle')), sin(angle), FARTHEST_LOOK);
  }

  threaten(shape: Shape, { delay, lasts, shown }: { delay: number; lasts: number; shown?: boolean }): void {
    const { state, world } = this.#body;
    const { tick } = world.state;
    const from = tick + ticksOf(checked.finite(delay, 'delay'));
    state.danger = Object.freeze({
      shape: Object.freeze(checked.shape(shape)),
      since: state.danger?.since ?? tick,
      from,
      until: from + ticksOf(checked.finite(lasts, 'lasts')),
      shown: shown === true,
    });
  }

  calm(): void {
    this.#body.state.danger = null;
  }

  strike(shape: Shape, blow: Omit<Blow, 'source'> & { damage?: number } = {}): readonly Actor[] {
    const body = this.#body;
    const { state, world } = body;
    const zone = checked.shape(shape);
    const reached = (body.enemy ? [world.hero] : world.enemies).filter(
      (foe) =>
        foe.canBeHurt &&
        !state.struck.includes(foe.state.id) &&
        clearance(zone, foe.state) <= foe.document.radius,
    );
    for (const foe of reached) {
      state.struck.push(foe.state.id);
      const from = blow.from ?? body.view;
      hurt(
        foe,
        blow.damage ?? body.damage,
        { from, push: blow.push, cause: blow.cause ?? state.state },
        body,
      );
    }
    if (!body.enemy) world.doors.strike(zone);
    return reached.map((foe) => foe.view);
  }

  shoot(shot: string, angle: number, damage = this.damage): void {
    const { state, world, part, enemy } = this.#body;
    const document = world.runtime.contentFor(part.plugin).get('shot', shot);
    fire(world, document, state, angle, { damage, owner: state.type, friendly: !enemy });
  }

  guard(on: boolean): void {
    this.#body.state.guarded = Boolean(on);
  }

  protect(seconds: number): void {
    const { state } = this.#body;
    const ticks = ticksOf(checked.finite(seconds, 'seconds'));
    state.invulnerable = seconds === 0 ? 0 : Math.max(state.invulnerable, ticks);
  }

  setLook(changes: Look): void {
    const { state } = this.#body;
    const { animation, tint, opacity, flashing, dissolve } = { ...state.look, ...changes };
    state.look = {
      animation: checked.optional(checked.text, animation, 'animation'),
      tint: checked.optional(checked.color, tint, 'tint'),
      opacity: checked.optional(checked.finite, opacity, 'opacity'),
      flashing: flashing ? true : undefined,
      dissolve: checked.optional(checked.finite, dissolve, 'dissolve'),
    };
  }

  remove(): void {
    this.#body.world.remove(this.#body);
  }
}

freezeClasses(SelfView);
