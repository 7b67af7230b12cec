import type { Fault } from '../../kernel/guard.ts';
import type { Simulation } from '../run/simulation.ts';
import type { Cue } from '../run/state.ts';
import type { Runtime } from '../runtime.ts';
import { SceneComposer } from '../scene/composer.ts';
import { SCREEN } from '../scene/draw.ts';
import type { Scene } from '../scene/scene.ts';
import type { ScreenContext } from '../scene/widget.ts';
import type { App, AppView } from './app.ts';
import type { MenuInput } from './menu-input.ts';
import { showPlainScreen } from './plain-screens.ts';
import type { Translate } from './translator.ts';
import { type StateKeeper, stateKeeper, type Widgets } from './widgets.ts';

const MOST_MENU_CUES = 4;

/** A screen while it is open. */
export class OpenScreen {
  readonly name: string;
  readonly since: number;
  readonly #states = new Map<string, StateKeeper>();

  constructor(name: string, since: number) {
    this.name = name;
    this.since = since;
  }

  /** A screen that takes over from a broken one starts afresh. */
  stateOf(widget: string): StateKeeper {
    return keeperIn(this.#states, widget);
  }
}

function keeperIn(keepers: Map<string, StateKeeper>, widget: string): StateKeeper {
  const keeper = keepers.get(widget) ?? stateKeeper();
  keepers.set(widget, keeper);
  return keeper;
}

export interface Moment {
  readonly time: number;
  readonly t: Translate;
}

/** Makes the scenes of one simulation, or of the title: the room, then widgets, then the open screen. */
export class Painter {
  readonly simulation: Simulation | undefined;
  readonly #runtime: Runtime;
  readonly #widgets: Widgets;
  readonly #composer: SceneComposer;
  readonly #states = new Map<string, StateKeeper>();
  readonly #effects: string[] = [];
  #faultsSeen = 0;

  constructor(runtime: Runtime, widgets: Widgets, simulation: Simulation | undefined) {
    this.simulation = simulation;
    this.#runtime = runtime;
    this.#widgets = widgets;
    this.#composer = new SceneComposer(runtime);
  }

  /** The simulation's faults since the last call. */
  takeFaults(): Fault[] {
    const faults = this.simulation?.faults.slice(this.#faultsSeen) ?? [];
    this.#faultsSeen += faults.length;
    return faults;
  }

  /** The menus of a pause take the place of the HUD. */
  drawWidgets({ time, t }: Moment, app: AppView, paused: boolean): void {
    const { simulation } = this;
    if (!simulation) return;
    for (const { id, part, layer, value } of this.#widgets.drawn) {
      if (paused && layer === 'hud') continue;
      const draw = this.#composer.drawFor(part.plugin, layer);
      const context = {
        draw,
        run: simulation.viewFor(part.plugin),
        app,
        time,
        t,
        state: keeperIn(this.#states, id),
      };
      this.#widgets.attempt(part, () => value.draw(context));
    }
  }

  showScreen(
    open: OpenScreen,
    { time, t }: Moment,
    input: MenuInput,
    appWith: (play: App['play']) => App,
  ): void {
    const screen = this.#widgets.screen(open.name);
    const plugin = screen?.part.plugin ?? '';
    const play = (effect: string): void => {
      const { id } = this.#runtime.contentFor(plugin).get('effect', effect);
      if (this.#effects.length < MOST_MENU_CUES) this.#effects.push(id);
    };
    const context: ScreenContext = {
      draw: this.#composer.drawFor(plugin),
      run: this.simulation?.viewFor(plugin),
      app: appWith(play),
      input,
      time,
      t,
      elapsed: time - open.since,
      state: open.stateOf(plugin),
    };
    if (screen) this.#widgets.attempt(screen.part, () => screen.value.show(context));
    else showPlainScreen(open.name, context);
  }

  compose({ time, t }: Moment, paused: boolean, useKey: string): Scene {
    const scene = this.#composer.compose(this.simulation, { time, t, paused, useKey });
    if (this.#effects.length === 0) return scene;
    const middle = { x: scene.camera.x + SCREEN.width / 2, y: scene.camera.y + SCREEN.height / 2, angle: 0 };
    const cues = this.#effects.splice(0).map((effect): Cue => ({ effect, ...middle }));
    return { ...scene, cues: [...scene.cues, ...cues] };
  }
}
