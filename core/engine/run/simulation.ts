import type { Content } from '../../kernel/content.ts';
import type { Fault } from '../../kernel/guard.ts';
import { Refusal } from '../../kernel/refusal.ts';
import type { HeroDocument } from '../kinds/schemas.gen.ts';
import type { Level } from '../level/level.ts';
import { atan2 } from '../maths/elementary.ts';
import { digest } from '../maths/random.ts';
import type { Runtime } from '../runtime.ts';
import type { DoorState, RunView } from './api.ts';
import { newActor } from './body.ts';
import { answer } from './choices.ts';
import { boost } from './combat.ts';
import { spreadOut } from './crowd.ts';
import { BUTTONS, type Input, unpackInput } from './input.ts';
import type { Doorway, Layout } from './layout.ts';
import { RunWindow } from './run-window.ts';
import { moveShots } from './shots.ts';
import { restore, snapshot } from './snapshot.ts';
import { type Cue, newRunState, type RunSetup, type RunState } from './state.ts';
import { announceFloor, beginFloor, checkFooting, descend, fade, landingIn, travel } from './travel.ts';
import { World } from './world.ts';

const ANY_BUTTON = BUTTONS.attack | BUTTONS.dash | BUTTONS.use;

function generateFloor(runtime: Runtime, { seed, generator, options }: RunSetup, floor: number): Level {
  return runtime.generate({ seed, generator, options, floor });
}

export function chooseHero(content: Content): HeroDocument {
  const hero = content
    .all('hero')
    .toSorted((a, b) => a.priority - b.priority)
    .at(-1);
  if (!hero) throw new Refusal('no loaded plugin has a hero document, so there is nobody to play. Load one.');
  return hero;
}

/** One run. It moves only by `step`, so its setup and its inputs decide everything. */
export class Simulation {
  /** For the engine's own readers, such as the scene and the bot. Never hand it to a plugin. */
  readonly world: World;
  readonly #windows = new Map<string, RunView>();
  #input: Input = 0;

  private constructor(world: World) {
    this.world = world;
  }

  /** `level` stands in for the first floor that the setup would generate, and `prepare` sees it before any hook does. */
  static start(
    runtime: Runtime,
    setup: RunSetup,
    level = generateFloor(runtime, setup, setup.floor ?? 1),
    prepare?: (world: World) => void,
  ): Simulation {
    const { content } = runtime;
    const hero = chooseHero(content);
    const state = newRunState(newActor(0, hero.id, { x: 0, y: 0 }, hero.stats.maxHp));
    const world = new World(runtime, setup, state, level);
    beginFloor(world);
    world.hero.awaken();
    for (const { id, stat, add, costs } of content.all('upgrade')) {
      const bought = Math.min(setup.upgrades?.[id] ?? 0, costs.length);
      if (bought > 0) boost(world, stat, { add: add * bought });
    }
    prepare?.(world);
    world.emit('runStarted', {});
    announceFloor(world);
    return new Simulation(world);
  }

  /** Goes on from a `snapshot`. An actor whose AI no longer has its state starts that AI over. */
  static resume(runtime: Runtime, setup: RunSetup, level: Level, state: RunState): Simulation {
    const world = new World(runtime, setup, restore(state), level);
    world.rebuildArena();
    for (const body of [world.hero, ...world.enemies]) {
      if (body.state.hp > 0 && !Object.hasOwn(body.ai.states, body.state.state)) body.awaken();
    }
    return new Simulation(world);
  }

  get setup(): RunSetup {
    return this.world.setup;
  }

  get state(): Readonly<RunState> {
    return this.world.state;
  }

  get level(): Level {
    return this.world.level;
  }

  get layout(): Layout {
    return this.world.layout;
  }

  /** Each part that has failed and been switched off, oldest first. */
  get faults(): readonly Fault[] {
    return this.world.faults;
  }

  doorState(doorway: Doorway): DoorState {
    return this.world.doors.stateOf(doorway);
  }

  viewFor(plugin: string): RunView {
    const view = this.#windows.get(plugin) ?? Object.freeze(new RunWindow(this.world, plugin));
    this.#windows.set(plugin, view);
    return view;
  }

  takeCues(): Cue[] {
    return this.world.cues.splice(0);
  }

  snapshot(): RunState {
    return snapshot(this.world);
  }

  hash(): string {
    return digest(JSON.stringify(this.snapshot()));
  }

  /** Puts the hero in a room, for tools. A recording does not survive it. */
  jumpTo(room: number): void {
    if (!this.level.rooms[room]) throw new Refusal(`this floor has no room ${room}.`);
    travel(this.world, landingIn(this.world, room));
  }

  /** One sixtieth of a second. It throws only if the next floor cannot be generated, and stays at the stairs. */
  step(input: Input): void {
    const { world } = this;
    const { state } = world;
    if (input !== this.#input) world.controls = unpackInput(input);
    this.#input = input;
    state.pressed |= input & ANY_BUTTON & ~state.held;
    state.held = input & ANY_BUTTON;
    if (state.pause > 0) {
      state.pause--;
      return;
    }
    const using = (state.pressed & BUTTONS.use) !== 0;
    state.phaseTicks++;
    if (state.phase === 'playing') this.#play(using);
    else if (state.phase === 'leaving' || state.phase === 'arriving') fade(world);
    else if (state.phase === 'choosing') answer(world, world.controls.pick || Number(using));
    else if (state.phase === 'cleared' && using) {
      state.pressed = 0;
      descend(world, generateFloor(world.runtime, world.setup, state.floor + 1));
    }
    state.pressed = 0;
    if (state.phase === 'playing' && state.choices.length > 0 && state.pause === 0)
      world.setPhase('choosing');
  }

  #play(using: boolean): void {
    const { world } = this;
    const { state, controls } = world;
    state.tick++;
    world.count('ticks', 1);
    if (state.banner && state.banner.until < state.tick) state.banner = null;
    world.hero.update();
    if (controls.moveX !== 0 || controls.moveY !== 0) world.doors.push(atan2(controls.moveY, controls.moveX));
    for (const enemy of world.enemies) if (!enemy.gone) enemy.update();
    if (world.enemies.length > 1) spreadOut(world);
    if (state.shots.length > 0) moveShots(world);
    if (state.phase === 'dead') return;
    world.props.meetHero(using);
    world.emit('tick', {});
    if (state.phase === 'playing' && state.choices.length === 0) checkFooting(world);
  }
}
