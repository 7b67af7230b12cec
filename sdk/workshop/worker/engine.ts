import type { Command, Loadout } from '../../../core/browser/protocol.ts';
import { Engine } from '../../../core/browser/worker/engine.ts';
import { faultDiagnostic } from '../../../core/browser/worker/faults.ts';
import type { LoadedGame } from '../../../core/browser/worker/loader.ts';
import type { Game } from '../../../core/engine/game.ts';
import type { Level } from '../../../core/engine/level/level.ts';
import type { Hit } from '../../../core/engine/run/events.ts';
import type { Simulation } from '../../../core/engine/run/simulation.ts';
import type { Devices } from '../../../core/engine/session/devices.ts';
import type { Stored } from '../../../core/engine/session/host.ts';
import { LiveRun } from '../../../core/engine/session/live-run.ts';
import { type Diagnostic, isError, placeText } from '../../../core/kernel/diagnostics/diagnostic.ts';
import { Fault } from '../../../core/kernel/guard.ts';
import { Refusal } from '../../../core/kernel/refusal.ts';
import type { Aids, Outcome, Reloaded, Timing, ToolCalls, Visit, WatchedFrame } from '../calls.ts';
import { rescaleHealth, restartedIfReshaped, sameEntries, sameItems, withoutStaleDraft } from './carry.ts';
import { marksOf } from './marks.ts';
import { Mirror } from './mirror.ts';
import { Stopwatch } from './stopwatch.ts';
import { Study } from './study.ts';
import { startVisit } from './visit.ts';

/** The name of the workshop's save, and of its tap. */
const WORKSHOP = 'workshop';
const ART_KINDS = ['sprite', 'tileset', 'effect', 'sound'] as const;
const MOST_REPORTED = 40;

const assetsOf = ({ packs }: Game): string[] => packs.flatMap(({ assets }) => Object.values(assets));

const looksTheSame = (a: Game, b: Game): boolean =>
  ART_KINDS.every((kind) => sameEntries(a, b, kind)) && sameItems(assetsOf(a), assetsOf(b));

/** The game's engine, which fetches its own packs, keeps the last good ones, and answers `ToolCalls` too. */
export class WorkshopEngine extends Engine {
  readonly #mirror = new Mirror(async (mark) => (await fetch(`/api/packs?after=${mark}`)).json());
  readonly #stopwatch = new Stopwatch();
  #good: LoadedGame | undefined;
  #verdict: Pick<Reloaded, 'diagnostics' | 'broken'> = { diagnostics: [], broken: false };
  #study!: Study;
  #visit: Visit = { seed: '1', floor: 1 };
  #aids: Aids = { hitboxes: false, states: false, shield: false };
  /** Takes the place of the run, once a load that changed its floor is done. */
  #restarted: Simulation | undefined;
  /** Made once: a tap made during a load would hold on to the game before it, and so to all of them. */
  readonly #shield = (hit: object): number | undefined =>
    this.#aids.shield && (hit as Hit).target.isHero ? 0 : undefined;

  override async load(loadout: Loadout, stored: Stored): Promise<Reloaded> {
    const before = this.#good?.game;
    const catalogue = await this.#mirror.catchUp();
    const { art, mods } = await super.load({ ...loadout, catalogue }, stored, true);
    const { game } = this;
    const { simulation } = this.session.runs;
    if (this.#restarted) this.#play(this.#restarted);
    else if (before && simulation) {
      rescaleHealth(before, game, simulation);
      this.#play(simulation);
    }
    this.#restarted = undefined;
    return { art: before && looksTheSame(before, game) ? undefined : art, mods, ...this.#verdict };
  }

  protected override async open(loadout: Loadout): Promise<LoadedGame> {
    const good = this.#good;
    const { readings } = loadout.catalogue;
    const root = readings[0].pack?.root;
    const refuse = (diagnostics: readonly Diagnostic[]): LoadedGame => {
      this.#verdict = { diagnostics, broken: true };
      return good as LoadedGame;
    };
    const read = readings.flatMap(({ diagnostics }) => diagnostics);
    if (good && read.some(isError)) return refuse(read);
    let loaded: LoadedGame;
    try {
      loaded = await super.open(loadout, good?.game);
      const diagnostics = [...new Set([...read, ...loaded.mods.flatMap((mod) => mod.diagnostics)])];
      const isLeftOut = loaded.mods.some(
        ({ source, on, order }) => source === 'given' && on && order === undefined,
      );
      this.#verdict = { diagnostics, broken: isLeftOut || diagnostics.some(isError) };
      if (good && this.#verdict.broken) return good;
      loaded.game.hooks.tap('damage', WORKSHOP, this.#shield);
      const run = this.session?.runs.simulation;
      if (good) this.#visit = withoutStaleDraft(good.game, loaded.game, this.#visit);
      if (good && run) this.#restarted = restartedIfReshaped(good.game, loaded.game, run, this.#visit);
    } catch (thrown) {
      if (!good || !(thrown instanceof Fault || thrown instanceof Refusal)) throw thrown;
      if (thrown instanceof Fault)
        return refuse([
          faultDiagnostic(
            thrown,
            readings.flatMap(({ pack }) => pack ?? []),
          ),
        ]);
      return refuse([
        {
          severity: 'error',
          code: 'floor-fails',
          message: thrown.message,
          file: root ?? '',
          line: 1,
          column: 1,
        },
      ]);
    }
    this.#good = loaded;
    this.#study = new Study(loaded.game, root);
    return loaded;
  }

  override frame(devices: Devices, ticks: number): WatchedFrame {
    const frame = this.#stopwatch.time(this.game.guard, ticks, () => super.frame(devices, ticks));
    const world = this.session.runs.simulation?.world;
    if (!world) return frame;
    const { tick, floor, hero, enemies } = world.state;
    const actors = [hero, ...enemies.slice(0, MOST_REPORTED)].map(
      ({ id, type, hp, maxHp, state, stateTicks }) => ({
        id,
        type,
        hp,
        maxHp,
        state,
        stateTicks,
      }),
    );
    const scene = { ...frame.scene, world: [...frame.scene.world, ...marksOf(world, this.#aids)] };
    return { ...frame, scene, run: { seed: world.setup.seed, tick, floor, room: world.roomIndex, actors } };
  }

  /** An author who turns to their editor wants to go on seeing the room, not the pause menu. */
  override command(command: Command): void {
    if (command.type !== 'pause') super.command(command);
  }

  /** The one way in for all of `ToolCalls`. */
  tool(name: keyof ToolCalls, ...args: unknown[]): Outcome<unknown> {
    const owner: object = name in this.#study ? this.#study : this;
    try {
      return { value: Reflect.apply(Reflect.get(owner, name), owner, args) };
    } catch (thrown) {
      if (thrown instanceof Refusal) return { problem: thrown.message };
      if (!(thrown instanceof Fault)) throw thrown;
      return { problem: `${thrown.message} (${placeText(faultDiagnostic(thrown, this.game.packs))})` };
    }
  }

  go(visit: Visit): void {
    this.#play(startVisit(this.game, visit));
    this.#visit = visit;
  }

  aid(aids: Aids): void {
    const { simulation } = this.session.runs;
    // Rewinding plays the inputs again, and they would end another way under another shield.
    if (simulation && aids.shield !== this.#aids.shield) this.#play(simulation);
    this.#aids = aids;
  }

  level(): Level | undefined {
    return this.session.runs.simulation?.level;
  }

  timings(): Timing[] | undefined {
    return this.#stopwatch.take();
  }

  /** Rewinding goes back as far as this moment. */
  #play(simulation: Simulation): void {
    this.session.runs.current = new LiveRun(WORKSHOP, simulation, undefined);
  }
}
