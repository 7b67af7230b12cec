import { Refusal } from '../../kernel/refusal.ts';
import { Playback, readReplay } from '../record/replay.ts';
import { type Save, writeSave } from '../record/save.ts';
import type { Input } from '../run/input.ts';
import { Simulation } from '../run/simulation.ts';
import type { RunSetup } from '../run/state.ts';
import type { Runtime } from '../runtime.ts';
import type { Host, Stored } from './host.ts';
import { LiveRun } from './live-run.ts';
import { type OpenedSave, openSave, reportOn, type SaveReport } from './saves.ts';

/** Begins, saves and ends a player's runs, of which one at most is under way. */
export class Runs {
  readonly #runtime: Runtime;
  readonly #host: Host;
  #stored!: Stored;
  #reports = new Map<string, { text: string; report: SaveReport }>();
  /** The saves that were sent to the host, from the last that it was seen to hold. */
  readonly #sent: string[] = [];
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
    this.#yieldToOtherTab(stored);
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
    if (!current && latest?.run.whole) this.#retire(latest.id, latest.run.gold);
    if (current instanceof LiveRun && current.simulation.state.phase !== 'dead')
      this.#retire(current.id, current.simulation.state.gold);
    this.#play(new LiveRun(this.#host.unique(), simulation, []));
  }

  /** Going on `without` what is missing makes a new save, and leaves the original as it is. */
  resume(id = this.latest?.id, without = false): void {
    const stored = this.#stored.saves.find((save) => save.id === id);
    if (!stored) throw new Refusal('there is no saved run.');
    this.#goOn(openSave(this.#runtime, stored), without);
  }

  /** Plays a replay, or stores a save and goes on from it. */
  open(text: string): void {
    if (/"format"\s*:\s*"cryptfall-save"/.test(text)) {
      const opened = openSave(this.#runtime, { id: this.#host.unique(), text });
      this.leave();
      this.#save(opened.id, opened.save);
      this.#goOn(opened, false);
      return;
    }
    const playback = new Playback(this.#runtime, readReplay(text));
    this.leave();
    this.current = playback;
  }

  /** Takes a run over from other plugins, at the same tick. What failed under those gets another try. */
  carryOver(run: LiveRun): void {
    const save = run.save();
    const { broken } = save.state;
    const mended =
      broken.length > 0 ? { ...save, state: { ...save.state, broken: [] }, inputs: undefined } : save;
    this.current = LiveRun.resume(run.id, this.#runtime, mended);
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

  #goOn({ id, save, missing }: OpenedSave, without: boolean): void {
    if (missing.length === 0) this.#play(LiveRun.resume(id, this.#runtime, save));
    else if (without) this.#play(LiveRun.resume(this.#host.unique(), this.#runtime, save));
    else this.#host.request({ type: 'incomplete', id, missing });
  }

  #play(run: LiveRun): void {
    this.current = run;
    this.#save(run.id, run.checkpoint);
  }

  #save(id: string, save: Save): void {
    const text = writeSave(save);
    this.#sent.push(text);
    this.#host.request({ type: 'save', id, text });
  }

  /** A tab that was left behind must not write its older state over the same run's later one. */
  #yieldToOtherTab({ saves }: Stored): void {
    const { current } = this;
    if (!(current instanceof LiveRun)) return;
    const text = saves.find(({ id }) => id === current.id)?.text;
    if (text === undefined || text === this.#reports.get(current.id)?.text) return;
    const place = this.#sent.indexOf(text);
    if (place >= 0) this.#sent.splice(0, place);
    else if (this.#sent.length > 0) {
      this.current = undefined;
      const news = 'This run went on in another tab. Continue takes it up from there.';
      this.#host.request({ type: 'notice', text: news, trouble: false });
    }
  }

  #retire(id: string, gold: number): void {
    this.#host.request({ type: 'retire', id, gold });
  }
}
