import type { Part } from '../../kernel/guard.ts';
import type { EnemyDocument, HeroDocument } from '../kinds/schemas.gen.ts';
import type { Point } from '../maths/geometry.ts';
import { ActorView } from './actor-view.ts';
import type { Actor, Ai, AiContext, Self } from './ai.ts';
import { SelfView } from './self-view.ts';
import type { ActorState } from './state.ts';
import { TICKS_PER_SECOND } from './time.ts';
import type { World } from './world.ts';

/** An actor's state, joined to its document, its AI and the views that plugins get of it. */
export class Body {
  readonly world: World;
  readonly state: ActorState;
  readonly document: EnemyDocument | HeroDocument;
  readonly enemy: EnemyDocument | undefined;
  readonly isBoss: boolean;
  readonly ai: Ai;
  readonly part: Part;
  readonly view: Actor;
  readonly #self: Self<unknown, unknown>;
  /** Whether it has left the room. */
  gone = false;

  constructor(world: World, state: ActorState, isHero: boolean) {
    const { content, registries } = world.runtime;
    this.world = world;
    this.state = state;
    this.enemy = isHero ? undefined : content.get('enemy', state.type);
    this.document = this.enemy ?? content.get('hero', state.type);
    const boss = isHero ? undefined : registries.bossAis.find(this.document.ai);
    const { value, part } = boss ?? registries[isHero ? 'heroAis' : 'enemyAis'].get(this.document.ai);
    this.isBoss = boss !== undefined;
    this.ai = value as Ai;
    this.part = part;
    this.view = Object.freeze(new ActorView(this));
    this.#self = Object.freeze(new SelfView(this));
    world.bodies.set(this.view, this).set(this.#self, this);
  }

  get speed(): number {
    return this.enemy ? this.enemy.speed * this.world.plan.enemySpeed : this.world.stat('speed');
  }

  get damage(): number {
    return this.enemy ? this.enemy.damage : this.world.stat('damage');
  }

  get canBeHurt(): boolean {
    const { hp, invulnerable, age, solidAt } = this.state;
    return hp > 0 && invulnerable === 0 && age >= solidAt && !this.gone;
  }

  /** Gives a new actor its first state and its memory. */
  awaken(): void {
    this.enter(this.ai.start);
    this.world.attempt(this.part, Body.#remember, this);
  }

  enter(name: string): void {
    const { state } = this;
    state.state = name;
    state.stateTicks = 0;
    state.struck = [];
    if (state.look.animation !== undefined) state.look = { ...state.look, animation: undefined };
  }

  /** One tick of its timers, its knockback and its AI. */
  update(): void {
    const { state, world } = this;
    state.age++;
    state.moving = false;
    if (state.flash > 0) state.flash--;
    if (state.invulnerable > 0) state.invulnerable--;
    if (state.mercy > 0) state.mercy--;
    if (state.danger && state.danger.until < world.state.tick) state.danger = null;
    if (state.pushX !== 0 || state.pushY !== 0) this.#drift();
    if (state.age <= state.awakeAt && state.hp > 0) return;
    if (world.attempt(this.part, Body.#think, this)) return;
    // Its AI is switched off. It must not keep the room sealed.
    state.guarded = false;
    state.invulnerable = 0;
    state.look = {};
    if (state.hp <= 0) world.remove(this);
  }

  /** Knockback covers a quarter of what is left on each tick. */
  #drift(): void {
    const { state } = this;
    this.world.arena.slide(state, state.pushX / 4, state.pushY / 4);
    const kept = Math.abs(state.pushX) + Math.abs(state.pushY) > 0.5 ? 0.75 : 0;
    state.pushX *= kept;
    state.pushY *= kept;
  }

  static #remember(body: Body): void {
    body.state.memory = (body.ai.memory?.() ?? {}) as Record<string, unknown>;
  }

  static #think(body: Body, run: AiContext<unknown, unknown>['run']): true {
    const { state, ai } = body;
    const context = (): AiContext<unknown, unknown> => ({
      self: body.#self,
      hero: body.world.hero.view,
      run,
      elapsed: state.stateTicks / TICKS_PER_SECOND,
      entered: state.stateTicks === 1,
    });
    state.stateTicks++;
    const urgent = state.hp > 0 ? ai.always?.(context()) : undefined;
    if (urgent !== undefined && urgent !== state.state && state.hp > 0) {
      body.enter(body.#known(urgent));
      state.stateTicks++;
    }
    if (body.gone || (state.hp <= 0 && !body.enemy)) return true;
    const before = state.state;
    const alive = state.hp > 0;
    const next = ai.states[before](context());
    // Being killed during its own turn overrules whatever it chose.
    if (next !== undefined && alive === state.hp > 0) body.enter(body.#known(next));
    return true;
  }

  #known(name: unknown): string {
    if (typeof name === 'string' && Object.hasOwn(this.ai.states, name)) return name;
    const states = Object.keys(this.ai.states).join(', ');
    throw new TypeError(
      `state "${this.state.state}" of ${this.state.type}'s AI returned ${String(name)}; return nothing, or one of: ${states}`,
    );
  }
}

export function newActor(
  id: number,
  type: string,
  { x, y }: Point,
  hp: number,
  solidAt = 0,
  awakeAt = 0,
): ActorState {
  return {
    id,
    type,
    x,
    y,
    pushX: 0,
    pushY: 0,
    facing: Math.PI / 2,
    hp,
    maxHp: hp,
    state: '',
    stateTicks: 0,
    memory: {},
    moving: false,
    look: {},
    age: 0,
    solidAt,
    awakeAt,
    flash: 0,
    invulnerable: 0,
    mercy: 0,
    guarded: false,
    danger: null,
    struck: [],
  };
}
