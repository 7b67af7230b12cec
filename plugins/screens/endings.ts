import type { Figures } from 'cryptfall/sdk';
import { freshCursor, type Item, menu } from './menu.ts';
import { centred, clipped, clockTime, darken, dialog, figures, MIDDLE, rule, type Ui } from './ui.ts';

const rowsOf = ({ kills, damageTaken, roomsExplored, ticks }: Figures): [string, string | number][] => [
  ['Kills', kills],
  ['Damage taken', Math.round(damageTaken)],
  ['Rooms explored', roomsExplored],
  ['Time', clockTime(ticks)],
];

export function cleared(ui: Ui): void {
  const { draw, run, app, input, theme, elapsed, t } = ui;
  if (!run) return;
  darken(ui, elapsed * 4);
  const inside = dialog(ui, centred(150, 90), t('FLOOR CLEARED'));
  const y = figures(ui, inside, rowsOf(run.floorFigures));
  rule(ui, inside.x + 2, y + 3, inside.width - 4);
  const prompt = t('Press {key} to descend', { key: app.device === 'gamepad' ? 'A' : 'Enter' });
  const opacity = 0.8 + 0.2 * Math.cos(elapsed * 4);
  draw.text(prompt, MIDDLE, y + 11, { align: 'center', color: theme.colors.glow, opacity });
  if (elapsed >= theme.choiceDelay && (input.confirm || input.click)) {
    app.play(theme.sounds.choose);
    app.descend();
  }
}

export function death(ui: Ui): void {
  const { run, app, theme, t } = ui;
  if (!run) return;
  darken(ui, ui.elapsed / theme.deathDelay);
  if (ui.elapsed < theme.deathDelay) return;
  const inside = dialog(ui, centred(160, 150), t('YOU DIED'), theme.colors.danger);
  const y = figures(ui, inside, [
    ['Floor', run.floor.number],
    ...rowsOf(run.figures),
    [app.playback === undefined ? 'Gold kept' : 'Gold', run.gold],
    ['Seed', clipped(run.seed, 22)],
  ]);
  rule(ui, inside.x + 2, y + 3, inside.width - 4);
  const { generator } = app.asked;
  const items: Item[] = [
    { label: 'New run', choose: () => app.newRun({ generator }) },
    { label: 'Same seed again', choose: () => app.newRun({ generator, seed: run.seed }) },
    { label: 'Download replay', choose: app.downloadReplay },
    { label: 'Title and upgrades', choose: app.quit },
  ];
  const deaf = ui.elapsed < theme.deathDelay + theme.choiceDelay;
  menu(
    ui,
    ui.state(freshCursor),
    items,
    { ...inside, y: y + 9, height: inside.y + inside.height - y - 8 },
    deaf,
  );
}
