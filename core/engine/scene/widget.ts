import type { RunView } from '../run/api.ts';
import type { App, AppView, ScreenLink } from '../session/app.ts';
import type { MenuInput } from '../session/menu-input.ts';
import type { Draw } from './draw.ts';

interface Easel {
  readonly draw: Draw;
  /** Seconds of drawing so far. It goes on while the game is paused. */
  readonly time: number;
  /** Translates English text, and fills in its {placeholders}. */
  t(text: string, values?: Readonly<Record<string, string | number>>): string;
}

export interface WidgetContext extends Easel {
  readonly run: RunView;
  readonly app: AppView;
  /** This widget's own data for animation, made by `fresh` on first use in a run. It is never saved. */
  state<T extends object>(fresh: () => T): T;
}

/** Something drawn on each frame of a run. It cannot change the run. */
export interface Widget {
  /** `ground` and `world` draw in the room's own pixels, below and above the actors; `hud`, the default, on the screen. */
  readonly layer?: 'ground' | 'world' | 'hud';
  /** Higher is drawn later. */
  readonly order?: number;
  /** The id of a widget that is not drawn while this one is. */
  readonly replaces?: string;
  draw(context: WidgetContext): void;
}

export interface ScreenContext extends Easel {
  /** Undefined at the title, and in the screens opened from it. */
  readonly run: RunView | undefined;
  readonly app: App;
  readonly input: MenuInput;
  /** Seconds since it opened. */
  readonly elapsed: number;
  /** This screen's own data, such as its cursor, made by `fresh` on first use. It lasts until it closes. */
  state<T extends object>(fresh: () => T): T;
}

/**
 * A widget that covers the game and takes the player's input. The game opens `title`, `pause`, `choice`,
 * `cleared` and `death`; any other name is opened with `app.open`. Of several with one name, the last loaded shows.
 */
export interface Screen {
  readonly screen: string;
  /** Gives it a row in the title's menu or the pause menu. */
  readonly link?: Omit<ScreenLink, 'screen'>;
  /** Draws one frame, and answers that frame's input. */
  show(context: ScreenContext): void;
}

export const defineWidget = (widget: Widget): Widget => widget;
export const defineScreen = (screen: Screen): Screen => screen;
