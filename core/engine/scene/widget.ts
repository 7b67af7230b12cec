import type { RunView } from '../run/api.ts';
import type { Draw } from './draw.ts';

export interface WidgetContext {
  readonly draw: Draw;
  readonly run: RunView;
  /** Seconds of drawing so far. It goes on while the game is paused. */
  readonly time: number;
  /** Translates English text, and fills in its {placeholders}. */
  t(text: string, values?: Readonly<Record<string, string | number>>): string;
}

/** Something drawn on each frame. It cannot change the run. */
export interface Widget {
  /** `ground` and `world` draw in the room's own pixels, below and above the actors; `hud`, the default, on the screen. */
  readonly layer?: 'ground' | 'world' | 'hud';
  /** Higher is drawn later. */
  readonly order?: number;
  /** The id of a widget that is not drawn while this one is. */
  readonly replaces?: string;
  draw(context: WidgetContext): void;
}

export const defineWidget = (widget: Widget): Widget => widget;
