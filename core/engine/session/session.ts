import { deepFreeze } from '../../kernel/freeze.ts';
import { Fault } from '../../kernel/guard.ts';
import { Refusal } from '../../kernel/refusal.ts';
import type { Game } from '../game.ts';
import type { Point } from '../maths/geometry.ts';
import { Playback } from '../record/replay.ts';
import { type Input, packInput } from '../run/input.ts';
import type { Phase } from '../run/state.ts';
import { TICKS_PER_SECOND } from '../run/time.ts';
import type { Scene } from '../scene/scene.ts';
import { Actions } from './actions.ts';
import type { AppView, RunRequest } from './app.ts';
import { appHandle, type Deed } from './app-handle.ts';
import { type Devices, Hands, includesAction, PAD, UNTOUCHED } from './devices.ts';
import type { Host, Stored } from './host.ts';
import { isPress, MenuReader } from './menu-input.ts';
import { type Moment, OpenScreen, Painter } from './painter.ts';
import { Runs } from './runs.ts';
import { type Action, keyName } from './settings.ts';
import { type Translate, translator } from './translator.ts';
import { Widgets } from './widgets.ts';

const PHASE_SCREENS: Partial<Record<Phase, string>> = {
  choosing: 'choice',
  cleared: 'cleared',
  dead: 'death',
};
/** How much faster a replay plays while the dash key is held. */
const HURRY = 8;

/** A refusal is worded to follow `error: `. One that starts with an id keeps its case. */
const asSentence = (message: string): string =>
  message.replace(/^(this|there|the|no|an?) /, (word) => word[0].toUpperCase() + word.slice(1));

/** The whole game as a player meets it, without a display: devices go in, and scenes come out. */
export class Session {
  readonly runs: Runs;
  readonly #game: Game;
  readonly #host: Host;
  readonly #widgets: Widgets;
  readonly #actions: Actions;
  readonly #hands = new Hands();
  readonly #menus = new MenuReader();
  /** The screens that the player opened. Any of them stops the run. */
  readonly #stack: OpenScreen[] = [];
  /** The screen that the state of the run calls for. */
  #base: OpenScreen | undefined;
  #baseFor: unknown;
  #painter: Painter;
  #translate!: Translate;
  #time = 0;
  #hero: Point = { x: 0, y: 0 };
  /** What a screen has chosen, for the run's next tick. */
  #answer: Input = 0;
  #judged: Playback | undefined;

  constructor(game: Game, host: Host, stored: Stored, asked: RunRequest = {}) {
    this.#game = game;
    this.#host = host;
    this.runs = new Runs(game, host, deepFreeze(stored));
    this.#translate = translator(game.content, stored.settings.language);
    this.#widgets = new Widgets(game, (fault) => host.fault(fault));
    this.#painter = new Painter(game, this.#widgets, undefined);
    this.#actions = new Actions(game, host, this.runs, asked, {
      open: (name) => this.#stack.push(new OpenScreen(name, this.#time)),
      close: () => this.#stack.pop(),
      answer: (controls) => {
        this.#answer = packInput(controls);
      },
    });
  }

  /** With no title screen and no save to choose, there is nothing to wait for. */
  skipAbsentTitle(): void {
    if (this.#widgets.screen('title') || this.runs.latest) return;
    this.attempt(() => this.#actions.newRun(this.#actions.facts.asked));
  }

  /** The name of the screen on top. */
  get screen(): string | undefined {
    return this.#top()?.name;
  }

  setStored(stored: Stored): void {
    const { language } = stored.settings;
    if (language !== this.runs.stored.settings.language)
      this.#translate = translator(this.#game.content, language);
    this.runs.stored = deepFreeze(stored);
  }

  pause(): void {
    const phase = this.runs.simulation?.state.phase;
    if (!phase || phase === 'dead' || this.#top() !== this.#base) return;
    this.#stack.push(new OpenScreen('pause', this.#time));
    this.runs.saveIfCalm();
  }

  /** Does something on the player's behalf. If it is refused, or a plugin fails, they are told, and all goes on. */
  attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (error instanceof Fault) this.#host.fault(error);
      else if (error instanceof Refusal)
        this.#host.request({ type: 'notice', text: asSentence(error.message), trouble: true });
      else throw error;
    }
  }

  /** Answers the devices, plays that many ticks unless a menu is open, and draws. */
  frame(devices: Devices, ticks: number): Scene {
    const { bindings, minimap } = this.runs.stored.settings;
    const tapped = (action: Action): boolean => includesAction(devices.pressed, action, bindings);
    const before = this.#top();
    this.#time += ticks / TICKS_PER_SECOND;
    this.#hands.feel(devices, bindings);
    if (!before && tapped('map')) this.#actions.change({ minimap: !minimap });
    if (tapped('pause')) this.pause();
    const hurried = this.runs.current instanceof Playback && includesAction(devices.held, 'dash', bindings);
    if (this.#stack.length === 0) this.attempt(() => this.#play(hurried ? ticks * HURRY : ticks));
    // The press that opened a screen must not also act on it.
    return this.#draw(this.#top() === before ? devices : { ...UNTOUCHED, pointer: devices.pointer });
  }

  #play(ticks: number): void {
    const { runs } = this;
    const { current } = runs;
    if (!current) return;
    for (let tick = 0; tick < ticks; tick++) {
      const waiting = current.simulation.state.phase in PHASE_SCREENS;
      const controls = this.#hands.controls(runs.stored.settings.bindings, this.#hero);
      const input = waiting ? this.#answer : packInput(controls);
      this.#answer = 0;
      runs.step(input);
    }
    if (current instanceof Playback && current.done) this.#judge(current);
  }

  /** Says once how a replay ended. Resuming after that leaves it. */
  #judge(playback: Playback): void {
    if (this.#judged === playback) {
      if (playback.simulation.state.phase !== 'dead') this.runs.leave();
      return;
    }
    this.#judged = playback;
    const { matches } = playback;
    const text = matches
      ? 'The replay ended exactly as it was recorded.'
      : 'The replay did not end as it was recorded.';
    this.#host.request({ type: 'notice', text, trouble: !matches });
    this.pause();
  }

  /** Brings the painter and the screens into line with the run, which a tool may have replaced. */
  #top(): OpenScreen | undefined {
    const { simulation } = this.runs;
    if (simulation !== this.#painter.simulation) {
      this.#painter = new Painter(this.#game, this.#widgets, simulation);
      this.#stack.length = 0;
      this.#base = undefined;
    }
    const name = simulation ? PHASE_SCREENS[simulation.state.phase] : 'title';
    const subject = name === 'choice' ? simulation?.state.choices[0] : undefined;
    if (name !== this.#base?.name || subject !== this.#baseFor) {
      this.#base = name === undefined ? undefined : new OpenScreen(name, this.#time);
      this.#baseFor = subject;
    }
    return this.#stack.at(-1) ?? this.#base;
  }

  #draw(devices: Devices): Scene {
    const open = this.#top();
    const painter = this.#painter;
    const moment: Moment = { time: this.#time, t: this.#translate };
    const view = this.#view(open);
    const deeds: Deed[] = [];
    for (const fault of painter.takeFaults()) this.#host.fault(fault);
    const paused = this.#stack.length > 0 && !!painter.simulation;
    painter.drawWidgets(moment, view, paused);
    if (open) {
      const input = this.#menus.read(devices, view.settings.bindings, this.#time);
      const facts = { ...view, ...this.#actions.facts, links: this.#widgets.links };
      painter.showScreen(open, moment, input, (play) =>
        appHandle({ ...facts, play }, isPress(input) ? deeds : undefined),
      );
      this.#hands.spend();
    }
    const scene = painter.compose(moment, paused, view.keyFor('use'));
    this.#hero = scene.hero ?? this.#hero;
    for (const deed of deeds) this.attempt(() => deed(this.#actions));
    return scene;
  }

  #view(open: OpenScreen | undefined): AppView {
    const { current, stored } = this.runs;
    const { settings, profile } = stored;
    const { device } = this.#hands;
    return Object.freeze({
      settings,
      profile,
      device,
      screen: open?.name,
      playback: current instanceof Playback ? current.position / Math.max(1, current.length) : undefined,
      keyFor: (action: Action) =>
        device === 'gamepad' ? PAD[action].name : keyName(settings.bindings[action][0] ?? '-'),
    });
  }
}
