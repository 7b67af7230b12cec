import { freshCursor, type Item, menu } from './menu.ts';
import { caption, centred, closeOnBack, darken, dialog, type Ui } from './ui.ts';

const MOST_ROWS = 7;

/** The boons that the hero holds, and what each does. */
export function boons(ui: Ui): void {
  const { run, app, theme, t } = ui;
  if (!run) return;
  const held = ui.content.all('boon').filter(({ id }) => run.stat(id) > 0);
  const items: Item[] = [
    ...held.map(({ id, name }) => ({ label: name, value: run.stat(id) > 1 ? `x${run.stat(id)}` : '' })),
    { label: 'Back', choose: app.close },
  ];
  const height = Math.min(items.length, MOST_ROWS) * theme.rowHeight;
  const cursor = ui.state(freshCursor);
  darken(ui);
  const inside = dialog(ui, centred(200, height + 66), t('BOONS'));
  menu(ui, cursor, items, { ...inside, height });
  const selected = held.at(cursor.row);
  const about = selected?.text ?? 'Fights, chests and the shop give boons. They last for one run.';
  caption(ui, { ...inside, y: inside.y + height + 4 }, about, selected?.sprite);
  closeOnBack(ui);
}
