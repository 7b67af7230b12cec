import {
  type Content,
  grown,
  type Point,
  type Rect,
  SCREEN,
  type ScreenContext,
  TICKS_PER_SECOND,
} from 'cryptfall/sdk';
import type { ThemeDocument } from './schemas.gen.ts';

/** What every screen draws with. */
export interface Ui extends ScreenContext {
  readonly theme: ThemeDocument;
  readonly content: Content;
}

export const MIDDLE = SCREEN.width / 2;

export const isOver = (pointer: Point | undefined, { x, y, width, height }: Rect): boolean =>
  pointer !== undefined &&
  pointer.x >= x &&
  pointer.x < x + width &&
  pointer.y >= y &&
  pointer.y < y + height;

/** Text cut to a length, since a seed or a mod's name can be of any. */
export const clipped = (text: string, most: number): string =>
  text.length > most ? `${text.slice(0, most - 2)}...` : text;

/** An id without its plugin. */
export const shortName = (id: string): string => id.slice(id.indexOf(':') + 1);

/** The option `step` places on from the current one, going round. */
export const cycle = <T>(options: readonly T[], current: T, step: number): T =>
  options[(options.indexOf(current) + step + options.length) % options.length];

export function clockTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function darken({ draw, theme }: Ui, share = 1): void {
  draw.rect(
    { x: 0, y: 0, ...SCREEN },
    { fill: theme.colors.ink, opacity: theme.overlay * Math.min(1, share) },
  );
}

export function panel({ draw, theme: { colors, sprites } }: Ui, box: Rect, edge = colors.edge): void {
  const { x, y, width, height } = box;
  draw.rect({ x: x - 1, y: y + 2, width: width + 2, height: height + 2 }, { fill: colors.ink, opacity: 0.5 });
  draw.rect(grown(box, 1), { outline: colors.ink });
  draw.rect(box, { fill: colors.panel, outline: edge, opacity: 0.96 });
  draw.rect(grown(box, -1), { outline: colors.ink });
  draw.rect({ x, y, width, height: 1 }, { fill: colors.text, opacity: 0.25 });
  for (const cornerX of [x + 0.5, x + width - 0.5]) {
    for (const cornerY of [y + 0.5, y + height - 0.5]) draw.sprite(sprites.corner, cornerX, cornerY);
  }
}

/** A panel with its name over a rule. Returns the space left inside. */
export function dialog(ui: Ui, box: Rect, heading: string, color = ui.theme.colors.accent): Rect {
  panel(ui, box);
  const middle = box.x + box.width / 2;
  wash(ui, { ...grown(box, -2), height: 20 }, color);
  ui.draw.text(heading, middle, box.y + 4, { align: 'center', size: 14, color });
  ui.draw.rect(
    { x: box.x + 2, y: box.y + 22, width: box.width - 4, height: 1 },
    { fill: color, opacity: 0.4 },
  );
  ui.draw.sprite(ui.theme.sprites.flourish, Math.round(middle), box.y + 22, { tint: color });
  return { x: box.x + 6, y: box.y + 27, width: box.width - 12, height: box.height - 33 };
}

/** A colour that is faint at the top of a box, and grows in bands towards its foot. */
export function wash({ draw }: Ui, box: Rect, fill: string): void {
  for (const share of [1, 0.7, 0.45, 0.2]) {
    const height = Math.round(box.height * share);
    draw.rect({ ...box, y: box.y + box.height - height, height }, { fill, opacity: 0.04 });
  }
}

export function rule({ draw, theme }: Ui, x: number, y: number, width: number): void {
  draw.rect({ x, y, width, height: 1 }, { fill: theme.colors.light });
}

/** A box of that size in the middle of the screen. */
export const centred = (width: number, height: number): Rect => ({
  x: Math.round(MIDDLE - width / 2),
  y: Math.round((SCREEN.height - height) / 2) - 4,
  width,
  height,
});

/** Rows of a label and its figure. Returns the y beneath them. */
export function figures(ui: Ui, area: Rect, rows: readonly (readonly [string, string | number])[]): number {
  const { dim, text } = ui.theme.colors;
  for (const [index, [label, value]] of rows.entries()) {
    const y = area.y + index * 9;
    ui.draw.text(ui.t(label), area.x + 4, y, { color: dim });
    ui.draw.text(String(value), area.x + area.width - 4, y, { align: 'right', color: text });
  }
  return area.y + rows.length * 9;
}

/** A line of help at the foot of the screen. */
export function footnote({ draw, theme }: Ui, text: string): void {
  draw.text(text, MIDDLE, SCREEN.height - 10, { align: 'center', size: 7, color: theme.colors.dim });
}

/** Closes the screen when the player goes back. */
export function closeOnBack({ input, app, theme }: Ui): void {
  if (!input.back) return;
  app.play(theme.sounds.back);
  app.close();
}

/** Under a rule at the top of `area`: the picture and the description of a menu's selected row. */
export function caption(ui: Ui, area: Rect, text: string, sprite?: string): void {
  rule(ui, area.x + 2, area.y, area.width - 4);
  if (sprite) ui.draw.sprite(sprite, area.x + 15, area.y + 17, { scale: 2 });
  const style = { align: 'center', size: 7, width: area.width - 60, color: ui.theme.colors.dim } as const;
  ui.draw.text(ui.t(text), area.x + area.width / 2, area.y + 7, style);
}
