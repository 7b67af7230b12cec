import { type App, grown } from 'cryptfall/sdk';
import { freshCursor, type Item, linkedFrom, menu } from './menu.ts';
import { drawPoster } from './poster.ts';
import { clipped, cycle, MIDDLE, panel, shortName, type Ui } from './ui.ts';

const LONGEST_SEED = 40;
const MOST_ROWS = 8;

const freshForm = ({ asked }: App) => ({
  ...freshCursor(),
  seed: asked.seed ?? '',
  generator: asked.generator,
  typing: false,
  /** New run has been chosen once, while a saved run exists. */
  warned: false,
});
type Form = ReturnType<typeof freshForm>;

export function title(ui: Ui): void {
  const { app, theme, input } = ui;
  const form = ui.state(() => freshForm(app));
  const { typing, row, warned } = form;
  if (typing) {
    for (const character of input.typed) {
      form.seed =
        character === '\b' ? form.seed.replace(/.$/u, '') : (form.seed + character).slice(0, LONGEST_SEED);
    }
    form.typing = !(input.click || ((input.confirm || input.back) && !input.typed));
  }
  drawPoster(ui);
  const items = [...runItems(ui, form), ...otherItems(ui), ...linkedFrom(ui, 'title')];
  const height = Math.min(items.length, MOST_ROWS) * theme.rowHeight;
  const area = { x: MIDDLE - 66, y: 116 - Math.round(height / 2), width: 132, height };
  panel(ui, grown(area, 4));
  menu(ui, form, items, area, typing);
  if (warned && form.row !== row) form.warned = false;
}

function runItems({ app, t, time }: Ui, form: Form): Item[] {
  const { saved } = app;
  const caret = time % 1 < 0.5 ? '_' : ' ';
  const resume: Item[] = saved
    ? [
        {
          label: 'Continue',
          value: t('Floor {floor}', { floor: saved.floor }),
          hint: t('Seed {seed}, with {gold} gold', { seed: clipped(saved.seed, 24), gold: saved.gold }),
          choose: app.continueRun,
        },
      ]
    : [];
  return [
    ...resume,
    {
      label: form.warned ? 'End the saved run?' : 'New run',
      hint: saved?.whole ? 'Ends the saved run. You keep its gold.' : 'Fight down through the crypt.',
      choose() {
        if (saved?.whole && !form.warned) form.warned = true;
        else app.newRun({ seed: form.seed.trim(), generator: form.generator });
      },
    },
    {
      label: 'Seed',
      value: form.typing ? form.seed.slice(-16) + caret : clipped(form.seed, 16) || t('random'),
      hint: form.typing
        ? 'Type a number or a word, then press Enter.'
        : 'The same seed gives the same floors.',
      choose() {
        form.typing = true;
      },
    },
    {
      label: 'Generator',
      value: form.generator ? clipped(shortName(form.generator), 13) : t('standard'),
      hint: 'The algorithm that lays out each floor.',
      adjust(step) {
        form.generator = cycle([undefined, ...app.generators], form.generator, step);
      },
    },
  ];
}

const otherItems = ({ app, t }: Ui): Item[] => [
  {
    label: 'Upgrades',
    value: t('{gold} gold', { gold: app.profile.gold }),
    hint: 'Gold left at the end of a run buys lasting strength.',
    choose: () => app.open('upgrades'),
  },
  { label: 'Mods', hint: 'Add mods, and switch them on and off.', choose: () => app.manage('mods') },
  { label: 'Saves and replays', hint: 'Watch a replay, or move a save.', choose: () => app.manage('files') },
  { label: 'Settings', hint: 'Sound, comfort, language and keys.', choose: () => app.open('settings') },
];
