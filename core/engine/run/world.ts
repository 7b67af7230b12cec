import { Fault, type Part } from '../../kernel/guard.ts';
import type { Amount, Scope } from '../../kernel/hooks.ts';
import type { HeroDocument, TilesetDocument } from '../kinds/schemas.gen.ts';
import { type FloorPlan, planFloor } from '../level/floors.ts';
import type { Level, Room } from '../level/level.ts';
import { viewLevel } from '../level/view.ts';
import type { Point } from '../maths/geometry.ts';
import type { Runtime } from '../runtime.ts';
import type { Actor } from './ai.ts';
import type { LevelView, Run } from './api.ts';
import { Arena } from './arena.ts';
import * as checked from './arguments.ts';
import { Body } from './body.ts';
import { Doors } from './doors.ts';
import type { RunEvents } from './events.ts';
import { type Controls, unpackInput } from './input.ts';
import { Layout } from './layout.ts';
import { Pathfinder } from './pathfinder.ts';
import { Props } from './props.ts';
import { RunHandle } from './run-handle.ts';
import type { Banner, Cue, Figures, Phase, RunSetup, RunState } from './state.ts';
import { ticksOf } from './time.ts';

/** Cues wait for a view to take them. Past this many, nobody is watching. */
const MOST_CUES = 4096;
const LONGEST_PAUSE = 600;

/**
 * A run's plain state, with everything that can be worked out from it and the level. The rules in this
 * folder act on a World; plugins see it only through views.
 */
export class World implements Scope {
  readonly runtime: Runtime;
  readonly setup: RunSetup;
  readonly state: RunState;
  readonly bodies = new WeakMap<Actor, Body>();
  readonly hero: Body;
  readonly heroDocument: HeroDocument;
  readonly doors = new Doors(this);
  readonly props = new Props(this);
  readonly faults: Fault[] = [];
  cues: Cue[] = [];
  controls: Controls = unpackInput(0);
  level!: Level;
  levelView!: LevelView;
  layout!: Layout;
  plan!: FloorPlan;
  arena!: Arena;
  pathfinder!: Pathfinder;
  /** Replaced on each change, so a loop over it is safe while enemies come and go. */
  enemies: readonly Body[] = [];
  enemyViews: readonly Actor[] = [];
  readonly #handles = new Map<string, Run>();

  constructor(runtime: Runtime, setup: RunSetup, state: RunState, level: Level) {
    this.runtime = runtime;
    this.setup = setup;
    this.state = state;
    this.heroDocument = runtime.content.get('hero', state.hero.type);
    this.hero = new Body(this, state.hero, true);
    this.setLevel(level);
    this.setEnemies(state.enemies.map((enemy) => new Body(this, enemy, false)));
  }

  get roomIndex(): number {
    return this.layout.isRoom(this.state.area) ? this.state.area - 1 : -1;
  }

  get room(): Room | undefined {
    return this.level.rooms.at(this.state.area - 1);
  }

  get tileset(): TilesetDocument {
    return this.runtime.content.get('tileset', this.room?.tileset ?? this.level.tileset);
  }

  setLevel(level: Level): void {
    this.level = level;
    this.levelView = viewLevel(level);
    this.layout = new Layout(level);
    this.plan = planFloor(this.runtime.content, level.floor);
  }

  /** After a change of area or of doors. Whoever stands in a door as it shuts is put back in the room. */
  rebuildArena(): void {
    const arena = new Arena(
      this.layout,
      this.state.area,
      (doorway) => this.doors.stateOf(doorway) === 'open',
    );
    this.arena = arena;
    this.pathfinder = new Pathfinder(arena);
    for (const { state } of [this.hero, ...this.enemies]) {
      if (!arena.isFree(state.x, state.y)) Object.assign(state, arena.nearestFree(state));
    }
  }

  setEnemies(enemies: readonly Body[]): void {
    this.enemies = enemies;
    this.enemyViews = Object.freeze(enemies.map((body) => body.view));
    this.state.enemies = enemies.map((body) => body.state);
  }

  remove(body: Body): void {
    if (body === this.hero) throw new RangeError('the hero cannot be removed');
    body.gone = true;
    this.setEnemies(this.enemies.filter((other) => other !== body));
  }

  /** Death is final. */
  setPhase(phase: Phase): void {
    if (this.state.phase === 'dead') return;
    this.state.phase = phase;
    this.state.phaseTicks = 0;
  }

  stat(name: string): number {
    const { stats } = this.heroDocument;
    const { boosts } = this.state;
    const base = Object.hasOwn(stats, name) ? stats[name] : 0;
    return Object.hasOwn(boosts, name) ? (base + boosts[name].add) * boosts[name].multiply : base;
  }

  count(figure: keyof Figures, amount: number): void {
    this.state.figures[figure] += amount;
    this.state.floorFigures[figure] += amount;
  }

  hitPause(frames: number): void {
    this.state.pause = Math.max(this.state.pause, Math.min(Math.round(frames), LONGEST_PAUSE));
  }

  cue(effect: string | undefined, { x, y }: Point, angle = 0): void {
    if (effect !== undefined && this.cues.length < MOST_CUES) this.cues.push({ effect, x, y, angle });
  }

  /** Saying the same again while it shows keeps it up, without starting it over. */
  announce(
    text: string,
    { color = '#f7f3e3', seconds = 1.5, style }: Parameters<Run['announce']>[1] = {},
  ): void {
    const { banner, tick } = this.state;
    this.state.banner = Object.freeze<Banner>({
      text: checked.text(text, 'text'),
      color: checked.color(color, 'color'),
      style: style === 'hint' ? 'hint' : 'title',
      since: banner?.text === text ? banner.since : tick,
      until: tick + ticksOf(checked.finite(seconds, 'seconds')),
    });
  }

  emit<K extends keyof RunEvents>(hook: K, event: RunEvents[K]): void {
    this.runtime.hooks.emit(hook, event, this);
  }

  refine(hook: string, event: Amount): number {
    return this.runtime.hooks.refine(hook, event, this);
  }

  /** Calls plugin code. A part that fails is recorded and switched off for the rest of the run. */
  attempt<A>(part: Part, code: (argument: A, run: Run) => unknown, argument: A): unknown {
    const { broken } = this.state;
    if (broken.length > 0 && broken.includes(part.key)) return undefined;
    try {
      return this.runtime.guard.call(part, code, argument, this.handleFor(part.plugin));
    } catch (thrown) {
      if (!broken.includes(part.key)) {
        broken.push(part.key);
        this.faults.push(thrown instanceof Fault ? thrown : new Fault(part, thrown));
      }
      return undefined;
    }
  }

  handleFor(plugin: string): Run {
    const known = this.#handles.get(plugin);
    if (known) return known;
    this.#handles.set(plugin, Object.freeze(new RunHandle(this, plugin)));
    return this.handleFor(plugin);
  }
}
