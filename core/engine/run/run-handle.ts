import type { Content } from '../../kernel/content.ts';
import { freezeClasses } from '../../kernel/freeze.ts';
import { own } from '../../kernel/packs/pack.ts';
import type { Point } from '../maths/geometry.ts';
import { Random, seedState } from '../maths/random.ts';
import type { Actor } from './ai.ts';
import type { Blow, Run, SpawnOptions } from './api.ts';
import { finite, point } from './arguments.ts';
import type { Body } from './body.ts';
import { offer } from './choices.ts';
import { boost, heal, hurt } from './combat.ts';
import { spawn } from './crowd.ts';
import { RUN_EVENTS, RUN_WATERFALLS, type RunEvents, type RunWaterfalls } from './events.ts';
import { BUTTONS, type Button, type Controls } from './input.ts';
import { RunWindow } from './run-window.ts';
import { fire } from './shots.ts';
import { completed } from './slot.ts';
import type { Boost, Choice, Prop, PropOptions } from './state.ts';
import type { World } from './world.ts';

const ENGINE_HOOKS = new Set([...RUN_EVENTS, ...RUN_WATERFALLS, 'levelGenerated']);

function pluginHook(hook: string): void {
  if (typeof hook !== 'string' || ENGINE_HOOKS.has(hook))
    throw new RangeError(`only the engine calls "${hook}"`);
}

/** One plugin's means of acting on a run. */
export class RunHandle extends RunWindow implements Run {
  readonly #world: World;
  readonly #plugin: string;
  readonly #content: Content;

  constructor(world: World, plugin: string) {
    super(world, plugin);
    this.#world = world;
    this.#plugin = plugin;
    this.#content = world.runtime.contentFor(plugin);
  }

  get controls(): Controls {
    return this.#world.controls;
  }

  pressed(button: Button): boolean {
    return (this.#world.state.pressed & BUTTONS[button]) !== 0;
  }

  override slot<T extends object>(fresh: () => T): T {
    const { slots } = this.#world.state;
    const kept = own(slots, this.#plugin);
    const slot = completed(kept, fresh());
    if (slot !== kept) slots[this.#plugin] = slot;
    return slot;
  }

  random(purpose: string): Random {
    const { state, setup } = this.#world;
    const name = `${this.#plugin}/${purpose}`;
    state.streams[name] ??= seedState(setup.seed, name);
    return new Random(state.streams[name]);
  }

  spawn(enemy: string, at: Point, options: SpawnOptions = {}): Actor {
    return spawn(this.#world, this.#content.get('enemy', enemy), at, options).view;
  }

  shoot(shot: string, from: Point, angle: number, damage: number, friendly: boolean): void {
    const origin = { damage, owner: this.#plugin, friendly: Boolean(friendly) };
    fire(this.#world, this.#content.get('shot', shot), from, angle, origin);
  }

  damage(target: Actor, amount: number, blow: Blow = {}): number {
    const source = blow.source && this.#bodyOf(blow.source);
    return hurt(this.#bodyOf(target), amount, blow, source, source?.state.type ?? this.#plugin);
  }

  heal(target: Actor, amount: number): number {
    return heal(this.#bodyOf(target), amount);
  }

  boost(stat: string, by: Partial<Boost>): void {
    boost(this.#world, stat, by);
  }

  addGold(amount: number): boolean {
    const { state } = this.#world;
    const gold = state.gold + Math.round(finite(amount, 'amount'));
    if (gold >= 0) state.gold = gold;
    return gold >= 0;
  }

  addProp(prop: PropOptions): Prop {
    return this.#world.props.add(this.#plugin, prop);
  }

  moveProp(prop: Prop, to: Point): Prop {
    return this.#world.props.move(this.#plugin, prop, to);
  }

  changeProp(prop: Prop, changes: Partial<PropOptions>): Prop {
    return this.#world.props.change(this.#plugin, prop, changes);
  }

  removeProp(prop: Prop): void {
    this.#world.props.remove(this.#plugin, prop);
  }

  seal(): void {
    const world = this.#world;
    const { room, roomIndex: index } = world;
    if (!room || world.state.sealed) return;
    world.doors.setSealed(true);
    world.emit('roomSealed', { room, index });
  }

  clearRoom(): void {
    const world = this.#world;
    const { state, room, roomIndex: index } = world;
    state.shots = [];
    world.doors.setSealed(false);
    if (!room || state.cleared[index]) return;
    state.cleared[index] = true;
    world.emit('roomCleared', { room, index });
  }

  setStairsOpen(open: boolean): void {
    this.#world.state.stairsOpen = Boolean(open);
  }

  offer(choice: Omit<Choice, 'plugin'>): void {
    offer(this.#world, this.#plugin, choice);
  }

  announce(...banner: Parameters<Run['announce']>): void {
    this.#world.announce(...banner);
  }

  effect(effect: string, at: Point, angle = 0): void {
    this.#world.cue(this.#content.get('effect', effect).id, point(at, 'the effect'), finite(angle, 'angle'));
  }

  hitPause(frames: number): void {
    this.#world.hitPause(finite(frames, 'frames'));
  }

  emit<K extends keyof RunEvents>(hook: K, event: RunEvents[K]): void {
    pluginHook(hook);
    this.#world.emit(hook, event);
  }

  refine<K extends keyof RunWaterfalls>(hook: K, event: RunWaterfalls[K]): number {
    pluginHook(hook);
    finite(event.amount, 'amount');
    return this.#world.refine(hook, event);
  }

  #bodyOf(actor: Actor): Body {
    const body = this.#world.bodies.get(actor);
    if (!body) throw new TypeError('expected an actor of this run, such as run.hero or one of run.enemies');
    return body;
  }
}

freezeClasses(RunHandle);
