import type { Game } from '../game.ts';
import { Playback, writeReplay } from '../record/replay.ts';
import type { Controls } from '../run/input.ts';
import type { App, AppActions, AppView, RunRequest } from './app.ts';
import type { Host } from './host.ts';
import { levelOf, priceOf } from './profile.ts';
import type { Runs } from './runs.ts';
import type { Settings } from './settings.ts';
import { languagesOf } from './translator.ts';

interface Screens {
  open(name: string): void;
  close(): void;
  /** Gives the run the input for the screen that it waits at. */
  answer(controls: Partial<Controls>): void;
}

type Facts = Omit<App, keyof AppActions | keyof AppView | 'play' | 'links'>;

/** A seed is any text, and a file's name is not. */
const fileStem = (seed: string): string => `cryptfall-${seed.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 40)}`;

/** Carries out what screens ask for. */
export class Actions implements AppActions {
  readonly #game: Game;
  readonly #host: Host;
  readonly #runs: Runs;
  readonly #screens: Screens;
  #facts: Omit<Facts, 'saved'>;

  constructor(game: Game, host: Host, runs: Runs, asked: RunRequest, screens: Screens) {
    this.#game = game;
    this.#host = host;
    this.#runs = runs;
    this.#screens = screens;
    const { generators, exporters } = game.registries;
    this.#facts = {
      asked: { seed: asked.seed, generator: asked.generator && generators.find(asked.generator)?.id },
      generators: generators.all.map(({ id }) => id),
      formats: exporters.all.map(({ id, value }) => ({
        id,
        extension: String(value.extension),
        description: String(value.description ?? ''),
      })),
      languages: languagesOf(game.content),
    };
  }

  get facts(): Facts {
    return { ...this.#facts, saved: this.#runs.latest?.run };
  }

  open(screen: string): void {
    this.#screens.open(screen);
  }

  close(): void {
    this.#screens.close();
  }

  newRun({ seed, generator }: RunRequest = {}): void {
    this.#runs.start(generator ? { seed, generator } : { seed });
    this.#facts = { ...this.#facts, asked: { ...this.#facts.asked, generator } };
  }

  continueRun(): void {
    this.#runs.resume();
  }

  quit(): void {
    this.#runs.leave();
  }

  pick(option: number): void {
    if (this.#runs.simulation?.state.choices[0]?.options[option]) this.#screens.answer({ pick: option + 1 });
  }

  descend(): void {
    if (this.#runs.simulation?.state.phase === 'cleared') this.#screens.answer({ use: true });
  }

  buy(id: string): void {
    const { profile } = this.#runs.stored;
    const upgrade = this.#game.content.get('upgrade', id);
    const price = priceOf(profile, upgrade);
    if (price === undefined) return;
    const level = levelOf(profile, upgrade.id) + 1;
    this.#host.request({ type: 'profile', change: { type: 'buy', upgrade: upgrade.id, level, price } });
  }

  change(change: Partial<Settings>): void {
    this.#host.request({ type: 'settings', change });
  }

  downloadReplay(): void {
    const { current } = this.#runs;
    const replay = current instanceof Playback ? current.replay : this.#runs.live.replay();
    const name = `${fileStem(replay.setup.seed)}.replay.json`;
    this.#host.request({
      type: 'download',
      files: [{ name, bytes: new TextEncoder().encode(writeReplay(replay)) }],
    });
  }

  exportFloor(format: string): void {
    const level = this.#runs.simulation?.level;
    if (!level) return;
    const stem = `${fileStem(level.seed)}-floor-${level.floor}`;
    const { bytes, attached } = this.#game.exportFiles(level, format, stem);
    const { extension } = this.#game.registries.exporters.get(format).value;
    const files = [[`${stem}.${extension}`, bytes] as const, ...attached].map(([name, bytes]) => ({
      name,
      bytes,
    }));
    this.#host.request({ type: 'download', files });
  }

  manage(what: 'mods' | 'files'): void {
    this.#host.request({ type: 'manage', what });
  }
}
