import { ACTIONS, type Action, DEFAULT_SETTINGS, keyName, rebind } from 'cryptfall/sdk';
import { freshCursor, type Item, menu } from './menu.ts';
import { centred, closeOnBack, darken, dialog, isOver, type Ui } from './ui.ts';

const LABELS: Readonly<Record<Action, string>> = {
  up: 'Up',
  down: 'Down',
  left: 'Left',
  right: 'Right',
  attack: 'Attack',
  dash: 'Dash',
  use: 'Use',
  map: 'Minimap',
  pause: 'Pause',
};
const COLUMN = 64;

/** Two places for each action. Choosing one waits for the key to put there. */
export function keys(ui: Ui): void {
  const { draw, app, input, theme, t } = ui;
  const memory = ui.state(() => ({ ...freshCursor(), place: 0, waiting: false }));
  const { waiting } = memory;
  const { bindings } = app.settings;
  darken(ui);
  const inside = dialog(ui, centred(210, 154), t('KEYS'));
  const columnOf = (place: number) => ({
    ...inside,
    x: inside.x + inside.width - (2 - place) * COLUMN,
    width: COLUMN,
  });

  const [key] = input.keys;
  if (waiting && key) {
    const action = ACTIONS[memory.row];
    const cancelled = key.startsWith('Pad') || (key === 'Escape' && action !== 'pause');
    if (!cancelled) app.change({ bindings: rebind(bindings, action, memory.place, key) });
    app.play(cancelled ? theme.sounds.back : theme.sounds.choose);
    memory.waiting = false;
  } else if (!waiting) {
    if (input.x) memory.place = 1 - memory.place;
    if (input.pointerMoved) memory.place = Number(isOver(input.pointer, columnOf(1)));
    closeOnBack(ui);
  }

  const wait = (): void => {
    memory.waiting = true;
  };
  const hint = waiting ? 'Press a key or a mouse button. Esc cancels.' : 'Choose a place to change its key.';
  const items: Item[] = [
    ...ACTIONS.map((action) => ({ label: LABELS[action], hint, choose: wait })),
    { label: 'Restore the defaults', choose: () => app.change({ bindings: DEFAULT_SETTINGS.bindings }) },
    { label: 'Back', choose: app.close },
  ];
  menu(ui, memory, items, inside, waiting);

  for (const [row, action] of ACTIONS.entries()) {
    const y = inside.y + (row - memory.top) * theme.rowHeight;
    if (y < inside.y || y + theme.rowHeight > inside.y + inside.height) continue;
    for (const place of [0, 1]) {
      const box = { ...columnOf(place), y, height: theme.rowHeight };
      const selected = row === memory.row && place === memory.place;
      const name = selected && waiting ? '...' : t(keyName(bindings[action][place] ?? '-'));
      if (selected) draw.rect(box, { outline: waiting ? theme.colors.glow : theme.colors.accent });
      const color = selected ? theme.colors.text : theme.colors.dim;
      draw.text(name, box.x + COLUMN / 2, y + (theme.rowHeight - 9) / 2, { align: 'center', color });
    }
  }
}
