import { Refusal } from '../../kernel/refusal.ts';
import { Playback, readReplay } from '../record/replay.ts';
import { type Save, writeSave } from '../record/save.ts';
import type { Input } from '../run/input.ts';
import { Simulation } from '../run/simulation.ts';
import type { RunSetup } from '../run/state.ts';
import type { Runtime } from '../runtime.ts';
import type { Host, Stored } from './host.ts';
import { LiveRun } from './live-run.ts';
import { openSave, reportOn, type SaveReport } from './saves.ts';

/** Begins, saves and ends a player's runs, of which one at most is under way. */
export class Runs {
  readonly #runtime: Runtime;
  readonly #host: Host;
  #stored!: Stored;
  #reports = new Map<string, { text: string; report: SaveReport }>();
  current: LiveRun | Playback | undefined;

  constructor(runtime: Runtime, host: Host, stored: Stored) {
    this.#runtime = runtime;
    this.#host = host;
    this.stored = stored;
  }

  get stored(): Stored {
    return this.#stored;
  }

  set stored(stored: Stored) {
    this.#stored = stored;
    const entries = stored.saves.map((save) => {
      const known = this.#reports.get(save.id);
      const entry = known?.text === save.text ? known : { ...save, report: reportOn(this.#runtime, save) };
      return [save.id, entry] as const;
    });
    this.#reports = new Map(entries);
  }

  /** Newest first. */
  get saves(): SaveReport[] {
    return [...this.#reports.values()].map(({ report }) => report);
  }

  /** The one that Continue resumes. */
  get latest(): Extract<SaveReport, { run: unknown }> | undefined {
    return this.saves.find((report) => 'run' in report);
  }

  get simulation(): Simulation | undefined {
    return this.current?.simulation;
  }

  get live(): LiveRun {
    if (this.current instanceof LiveRun) return this.current;
    throw new Refusal('no run is being played.');
  }

  /** The run that it takes the place of ends, unless it waits for a mod to come back. */
  start(setup: Partial<RunSetup>): void {
    const { upgrades } = this.#stored.profile;
    const simulation = Simulation.start(this.#runtime, {
      upgrades,
      ...setup,
      seed: setup.seed || this.#host.unique(),
    });
    const { current, latest } = this;
    if (!current && latest?.missing.length === 0) this.#retire(latest.id, latest.run.gold);
    if (current instanceof LiveRun && current.simulation.state.phase !== 'dead')
      this.#retire(current.id, current.simulation.state.gold);
    this.#play(new LiveRun(this.#host.unique(), simulation, []));
  }

  /** Going on `without` what is missing makes a new save, and leaves the original as it is. */
  resume(id = this.latest?.id, without = false): void {
    const stored = this.#stored.saves.find((save) => save.id === id);
    if (!stored) throw new Refusal('there is no saved run.');
    const { save, missing } = openSave(this.#runtime, stored);
    if (missing.length > 0 && !without) this.#host.request({ type: 'incomplete', id: stored.id, missing });
    else
      this.#play(LiveRun.resume(missing.length > 0 ? this.#host.unique() : stored.id, this.#runtime, save));
  }

  watch(text: string): void {
    const playback = new Playback(this.#runtime, readReplay(text));
    this.leave();
    this.current = playback;
  }

  leave(): void {
    this.saveIfCalm();
    this.current = undefined;
  }

  /** A fight is not saved: it starts again from its door. */
  saveIfCalm(): void {
    const { current } = this;
    if (!(current instanceof LiveRun)) return;
    const { phase, sealed, enemies } = current.simulation.state;
    if (phase !== 'dead' && !sealed && enemies.length === 0) this.#save(current.id, current.save());
  }

  step(input: Input): void {
    const { current } = this;
    if (!(current instanceof LiveRun)) {
      current?.step();
      return;
    }
    const { state } = current.simulation;
    const { phase } = state;
    if (current.step(input)) this.#save(current.id, current.checkpoint);
    if (state.phase !== phase && state.phase === 'dead') this.#retire(current.id, state.gold);
  }

  #play(run: LiveRun): void {
    this.current = run;
    this.#save(run.id, run.checkpoint);
  }

  #save(id: string, save: Save): void {
    this.#host.request({ type: 'save', id, text: writeSave(save) });
  }

  #retire(id: string, gold: number): void {
    this.#host.request({ type: 'retire', id, gold });
  }
}
