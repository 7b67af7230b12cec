import { Bot, type Skill } from '../../core/engine/bot/bot.ts';
import type { Game } from '../../core/engine/game.ts';
import { planFloor } from '../../core/engine/level/floors.ts';
import type { Level, RoomType } from '../../core/engine/level/level.ts';
import type { Point } from '../../core/engine/maths/geometry.ts';
import type { Actor } from '../../core/engine/run/ai.ts';
import type { DoorState, Run } from '../../core/engine/run/api.ts';
import type { RunEvents } from '../../core/engine/run/events.ts';
import { type Button, type Controls, type Input, packInput } from '../../core/engine/run/input.ts';
import { tileCentre } from '../../core/engine/run/layout.ts';
import { Simulation } from '../../core/engine/run/simulation.ts';
import type { RunSetup } from '../../core/engine/run/state.ts';
import { TICKS_PER_SECOND, ticksOf } from '../../core/engine/run/time.ts';
import type { World } from '../../core/engine/run/world.ts';
import type { Command } from '../../core/engine/scene/scene.ts';
import { Easel } from './easel.ts';
import { type Sketch, sketch } from './sketch.ts';

type SetupOptions = Omit<RunSetup, 'seed'> & { readonly seed?: string | number };

const AS_PLUGIN = 'scenario';

/** A run under a test's hand. Any plugin's fault fails the test. Times are seconds of play. */
export class TestRoom {
  readonly game: Game;
  #easel: Easel | undefined;
  #simulation: Simulation | undefined;
  #places: Sketch['places'] = new Map();
  #heard: { hook: string; event: object }[] = [];

  constructor(game: Game) {
    this.game = game;
  }

  /**
   * Starts a run in a room drawn in the characters of a template. `enemies` puts an enemy on each of a
   * character's tiles, and makes it a combat room; any other unknown character just names a place for `at`.
   * The hero has none of the protection that arriving gives, so the first blow lands.
   */
  draw(
    picture: string,
    enemies: Readonly<Record<string, string>> = {},
    options: SetupOptions & { type?: RoomType } = {},
  ): void {
    const { type = Object.keys(enemies).length > 0 ? 'combat' : 'start', seed = 1, ...rest } = options;
    const floor = rest.floor ?? 1;
    const { tileset } = planFloor(this.game.content, floor);
    const { level, places } = sketch(picture, type, { seed: String(seed), floor, tileset });
    this.#places = places;
    this.#start({ ...rest, seed: String(seed) }, level, (run) => {
      for (const [sign, enemy] of Object.entries(enemies)) {
        for (const tile of places.get(sign) ?? []) run.spawn(enemy, tileCentre(tile));
      }
    });
    this.simulation.world.hero.state.invulnerable = 0;
  }

  /** Starts a run on a generated floor instead. */
  generate({ seed = 1, ...rest }: SetupOptions = {}): void {
    this.#places = new Map();
    this.#start({ ...rest, seed: String(seed) });
  }

  /** Goes straight to a room, by index or the first of a type, and waits out the fade. */
  enter(room: number | RoomType): void {
    const { rooms } = this.simulation.level;
    this.simulation.jumpTo(typeof room === 'number' ? room : rooms.findIndex(({ type }) => type === room));
    this.#arrive();
  }

  get simulation(): Simulation {
    if (!this.#simulation) throw new Error('call room.draw or room.generate first');
    return this.#simulation;
  }

  /** The run as a plugin has it, to read and to act on. */
  get run(): Run {
    return this.simulation.world.handleFor(AS_PLUGIN);
  }

  get hero(): Actor {
    return this.run.hero;
  }

  get enemies(): readonly Actor[] {
    return this.run.enemies;
  }

  get doors(): DoorState[] {
    return this.run.doors.map(({ state }) => state);
  }

  /** The ids of the effects played so far. */
  get effects(): string[] {
    return this.simulation.world.cues.map(({ effect }) => effect);
  }

  /** The commands that a widget would draw now. */
  drawn(widget: string): Command[] {
    this.#easel ??= new Easel(this.simulation);
    return this.#easel.draw(widget);
  }

  /** Every event of a hook so far. */
  heard<K extends keyof RunEvents>(hook: K): RunEvents[K][] {
    return this.#heard.filter((call) => call.hook === hook).map(({ event }) => event as RunEvents[K]);
  }

  /** The centre of the first tile drawn with a character. */
  at(sign: string): Point {
    const tile = this.#places.get(sign)?.[0];
    if (!tile) throw new Error(`the drawing has no "${sign}"`);
    return tileCentre(tile);
  }

  putHero({ x, y }: Point): void {
    Object.assign(this.simulation.state.hero, { x, y, pushX: 0, pushY: 0 });
  }

  /** One tick, after any hit pause has passed. */
  tick(controls: Partial<Controls> = {}): void {
    while (this.simulation.state.pause > 0) this.#step(packInput(controls));
    this.#step(packInput(controls));
  }

  wait(seconds: number, controls: Partial<Controls> = {}): void {
    for (let left = ticksOf(seconds); left > 0; left--) this.tick(controls);
  }

  /** Presses a button for one tick, and lets it go. */
  press(button: Button, controls: Partial<Controls> = {}): void {
    this.tick({ ...controls, [button]: true });
    this.simulation.world.state.held = 0;
  }

  /** Ticks until something is so, and returns the seconds that took. It fails after `within` seconds. */
  until(
    done: () => unknown,
    { within = 60, ...controls }: Partial<Controls> & { within?: number } = {},
  ): number {
    return this.#repeat(() => this.tick(controls), done, within);
  }

  /** Lets the bot play until something is so. */
  botPlaysUntil(
    done: () => unknown,
    { within = 600, skill }: { within?: number; skill?: Skill } = {},
  ): number {
    const bot = new Bot(this.simulation, skill);
    return this.#repeat(() => this.#step(bot.next()), done, within);
  }

  /** Kills every enemy that is here now, through any guard, and lets one tick pass. */
  killAll(): void {
    for (const { state, view } of this.simulation.world.enemies) {
      Object.assign(state, { guarded: false, invulnerable: 0, age: Math.max(state.age, state.solidAt) });
      this.run.damage(view, state.maxHp * 100, { cause: 'test' });
    }
    this.tick();
  }

  #start(setup: RunSetup, level?: Level, populate?: (run: Run) => void): void {
    this.#heard = [];
    this.#easel = undefined;
    this.#simulation = Simulation.start(this.game, setup, level, (world) => {
      this.#listenTo(world);
      populate?.(world.handleFor(AS_PLUGIN));
    });
    this.#arrive();
  }

  #listenTo(world: World): void {
    const emit = world.emit.bind(world);
    world.emit = (hook, event) => {
      this.#heard.push({ hook, event });
      emit(hook, event);
    };
  }

  #arrive(): void {
    this.#failOnFault();
    this.until(() => this.simulation.state.phase !== 'arriving');
  }

  #repeat(advance: () => void, done: () => unknown, within: number): number {
    let ticks = 0;
    for (; !done(); ticks++) {
      if (ticks >= ticksOf(within)) throw new Error(`after ${within} s, this is still not so: ${done}`);
      advance();
    }
    return ticks / TICKS_PER_SECOND;
  }

  #step(input: Input): void {
    this.simulation.step(input);
    this.#failOnFault();
  }

  #failOnFault(): void {
    const [fault] = this.simulation.faults;
    if (fault) throw fault;
  }
}
