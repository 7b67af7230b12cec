import { clamp } from 'cryptfall/sdk';
import { freshCursor, type Item, menu, NOTCHES } from './menu.ts';
import { centred, clipped, closeOnBack, cycle, darken, dialog, type Ui } from './ui.ts';

export function settings(ui: Ui): void {
  const { app, t } = ui;
  const { volume, language } = app.settings;
  const toggle = (label: string, name: 'lessShake' | 'lessFlash' | 'minimap'): Item => ({
    label,
    value: t(app.settings[name] ? 'on' : 'off'),
    adjust: () => app.change({ [name]: !app.settings[name] }),
  });
  const items: Item[] = [
    {
      label: 'Volume',
      level: volume,
      adjust: (step) => app.change({ volume: clamp(Math.round(volume * NOTCHES + step) / NOTCHES, 0, 1) }),
    },
    toggle('Less shake', 'lessShake'),
    toggle('Less flash', 'lessFlash'),
    toggle('Minimap', 'minimap'),
    {
      label: 'Language',
      value: clipped(language, 14),
      hint: 'Mods can add languages.',
      adjust: (step) => app.change({ language: cycle(app.languages, language, step) }),
    },
    { label: 'Keys', choose: () => app.open('keys') },
    { label: 'Back', choose: app.close },
  ];
  darken(ui);
  menu(
    ui,
    ui.state(freshCursor),
    items,
    dialog(ui, centred(180, 33 + items.length * ui.theme.rowHeight), t('SETTINGS')),
  );
  closeOnBack(ui);
}
