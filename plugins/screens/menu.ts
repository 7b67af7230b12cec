import { clamp, type Rect } from 'cryptfall/sdk';
import { footnote, isOver, type Ui } from './ui.ts';

/** One row of a menu. Its label and hint are translated. */
export interface Item {
  readonly label: string;
  readonly value?: string;
  /** From 0 to 1: a bar in the place of an adjustable row's value. */
  readonly level?: number;
  /** Shown at the foot of the screen while the row is selected. */
  readonly hint?: string;
  readonly disabled?: boolean;
  choose?(): void;
  /** Left and right, or a click on either arrow. */
  adjust?(step: number): void;
}

/** The selected row, and the first one in sight. */
interface Cursor {
  row: number;
  top: number;
}

export const freshCursor = (): Cursor => ({ row: 0, top: 0 });

const INDENT = 15;
export const NOTCHES = 10;

/** Draws a menu that scrolls inside `area`, and answers the player unless it is `deaf`. */
export function menu(ui: Ui, cursor: Cursor, items: readonly Item[], area: Rect, deaf = false): void {
  const { rowHeight } = ui.theme;
  const rows = Math.min(items.length, Math.floor(area.height / rowHeight));
  const boxOf = (row: number): Rect => ({
    ...area,
    y: area.y + (row - cursor.top) * rowHeight,
    height: rowHeight,
  });
  const inSight = (): number[] => Array.from({ length: rows }, (_, row) => cursor.top + row);
  cursor.row = Math.min(cursor.row, items.length - 1);
  if (!deaf) {
    const hovered = inSight().find((row) => isOver(ui.input.pointer, boxOf(row)));
    cursor.row = steer(ui, cursor.row, ui.input.y, items.length, hovered);
    act(ui, items[cursor.row], boxOf(cursor.row));
  }
  cursor.top = Math.min(clamp(cursor.top, cursor.row - rows + 1, cursor.row), items.length - rows);
  for (const row of inSight()) drawItem(ui, items[row], boxOf(row), row === cursor.row);
  if (rows < items.length) {
    const share = (rows * rowHeight) / items.length;
    const thumb = {
      x: area.x + area.width + 1,
      y: area.y + cursor.top * share,
      width: 1,
      height: rows * share,
    };
    ui.draw.rect(thumb, { fill: ui.theme.colors.faint });
  }
  const { hint } = items[cursor.row];
  if (hint) footnote(ui, ui.t(hint));
}

/** The rows that lead to the screens which plugins have put in this menu. */
export const linkedFrom = ({ app }: Ui, name: 'title' | 'pause'): Item[] =>
  app.links
    .filter(({ from }) => from === name)
    .map(({ label, screen }) => ({ label, choose: () => app.open(screen) }));

/** Moves a selection by a step, going round, or to what the mouse has moved over. */
export function steer(ui: Ui, selected: number, step: number, count: number, hovered?: number): number {
  const { pointerMoved, click } = ui.input;
  const next = hovered !== undefined && (pointerMoved || click) ? hovered : (selected + step + count) % count;
  if (next !== selected) ui.app.play(ui.theme.sounds.move);
  return next;
}

function act({ input, app, theme: { sounds } }: Ui, item: Item, box: Rect): void {
  const clicked = input.click && isOver(input.pointer, box);
  const onLeftArrow = clicked && isOver(input.pointer, { ...arrowsOf(box), width: 12 });
  const onRightArrow = clicked && isOver(input.pointer, { ...box, x: box.x + box.width - 12 });
  const chosen = input.confirm || clicked;
  const step = input.x || (onLeftArrow ? -1 : Number(onRightArrow || (chosen && !item.choose)));
  if (item.adjust && step) {
    app.play(sounds.move);
    item.adjust(step);
  } else if (chosen) {
    app.play(item.disabled ? sounds.refuse : sounds.choose);
    if (!item.disabled) item.choose?.();
  }
}

/** Where an adjustable row has its value, between two arrows. */
function arrowsOf(box: Rect): Rect {
  const width = Math.round(box.width * 0.52);
  return { ...box, x: box.x + box.width - width, width };
}

function drawItem({ draw, theme, time, t }: Ui, item: Item, box: Rect, selected: boolean): void {
  const { colors } = theme;
  const y = box.y + (box.height - 9) / 2;
  if (selected) {
    draw.rect(box, { fill: colors.light, opacity: 0.75 });
    draw.rect({ ...box, y: box.y + box.height - 1, height: 1 }, { fill: colors.accent, opacity: 0.35 });
    draw.sprite(theme.sprites.cursor, box.x + 7 + Math.floor((time * 3) % 2), box.y + box.height / 2);
  }
  const color = item.disabled ? colors.faint : selected ? colors.accent : colors.dim;
  draw.text(t(item.label), box.x + INDENT, y, { color });
  const style = { color: selected && !item.disabled ? colors.text : colors.dim };
  const right = box.x + box.width - 4;
  if (!item.adjust) {
    if (item.value) draw.text(item.value, right, y, { ...style, align: 'right' });
    return;
  }
  const arrows = arrowsOf(box);
  draw.text('<', arrows.x + 4, y, { color });
  if (item.value) draw.text(item.value, arrows.x + arrows.width / 2, y, { ...style, align: 'center' });
  for (let notch = 0; item.level !== undefined && notch < NOTCHES; notch++) {
    const x = Math.round(arrows.x + arrows.width / 2 + (notch - NOTCHES / 2) * 5);
    const fill = notch < Math.round(item.level * NOTCHES) ? color : colors.ink;
    draw.rect({ x, y: box.y + 3, width: 4, height: box.height - 6 }, { fill });
  }
  draw.text('>', right, y, { color, align: 'right' });
}
