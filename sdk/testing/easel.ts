import type { Simulation } from '../../core/engine/run/simulation.ts';
import { TICKS_PER_SECOND } from '../../core/engine/run/time.ts';
import { recordDrawing } from '../../core/engine/scene/commands.ts';
import type { Command } from '../../core/engine/scene/scene.ts';
import type { Widget } from '../../core/engine/scene/widget.ts';
import type { AppView } from '../../core/engine/session/app.ts';
import { NEW_PROFILE } from '../../core/engine/session/profile.ts';
import { type Action, DEFAULT_SETTINGS, keyName } from '../../core/engine/session/settings.ts';
import { type Translate, translator } from '../../core/engine/session/translator.ts';
import { type StateKeeper, stateKeeper } from '../../core/engine/session/widgets.ts';

const NEW_PLAYER: AppView = Object.freeze({
  settings: DEFAULT_SETTINGS,
  profile: NEW_PROFILE,
  screen: undefined,
  device: 'keyboard',
  playback: undefined,
  keyFor: (action: Action) => keyName(DEFAULT_SETTINGS.bindings[action][0]),
});

/** Has the widgets of a run draw with no screen, as they would for a new player at the keyboard. */
export class Easel {
  readonly #simulation: Simulation;
  readonly #t: Translate;
  readonly #states = new Map<string, StateKeeper>();

  constructor(simulation: Simulation) {
    this.#simulation = simulation;
    this.#t = translator(simulation.world.runtime.content, DEFAULT_SETTINGS.language);
  }

  /** Throws the widget's `Fault`. */
  draw(name: string): Command[] {
    const { runtime, state } = this.#simulation.world;
    const { id, part, value } = runtime.registries.hudWidgets.get(name);
    if ('screen' in value) throw new Error(`${id} is a screen, and only widgets can be drawn here`);
    const commands: Command[] = [];
    const keeper = this.#states.get(id) ?? stateKeeper();
    this.#states.set(id, keeper);
    const context = {
      draw: recordDrawing(runtime.contentFor(part.plugin), commands),
      run: this.#simulation.viewFor(part.plugin),
      app: NEW_PLAYER,
      time: state.tick / TICKS_PER_SECOND,
      t: this.#t,
      state: keeper,
    };
    runtime.guard.call(part, (widget: Widget) => widget.draw(context), value, undefined);
    return commands;
  }
}
