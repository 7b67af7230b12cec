import { drawMap } from './map.ts';
import { freshCursor, type Item, linkedFrom, menu } from './menu.ts';
import {
  clipped,
  closeOnBack,
  cycle,
  darken,
  dialog,
  figures,
  panel,
  rule,
  shortName,
  type Ui,
} from './ui.ts';

const SIDE = { x: 8, y: 6, width: 128, height: 160 };
const MAP = { x: 143, y: 6, width: 169, height: 160 };

export function pause(ui: Ui): void {
  const { app, run, t, input } = ui;
  if (!run) return;
  const memory = ui.state(() => ({ ...freshCursor(), format: app.formats.at(0) }));
  darken(ui);
  panel(ui, MAP);
  drawMap(ui, run, { x: MAP.x + 8, y: MAP.y + 8, width: MAP.width - 16, height: MAP.height - 24 });
  const seed = t('Seed {seed}', { seed: clipped(run.seed, 30) });
  const style = { align: 'center', size: 7, color: ui.theme.colors.faint } as const;
  ui.draw.text(seed, MAP.x + MAP.width / 2, MAP.y + MAP.height - 11, style);

  const inside = dialog(ui, SIDE, t('PAUSED'));
  const y = figures(ui, inside, [
    ['HP', `${Math.ceil(run.hero.hp)} / ${Math.ceil(run.hero.maxHp)}`],
    ['Floor', run.floor.number],
    ['Kills', run.figures.kills],
    ['Gold', run.gold],
  ]);
  rule(ui, inside.x + 2, y + 3, inside.width - 4);
  const { format } = memory;
  const exporting: Item[] = format
    ? [
        {
          label: 'Export',
          value: clipped(shortName(format.id), 10),
          hint: clipped(
            t('Download this floor: {what}', { what: format.description || format.extension }),
            84,
          ),
          choose: () => app.exportFloor(format.id),
          adjust(step) {
            memory.format = cycle(app.formats, format, step);
          },
        },
      ]
    : [];
  const items: Item[] = [
    { label: 'Resume', value: app.keyFor('pause'), choose: app.close },
    ...linkedFrom(ui, 'pause'),
    { label: 'Settings', choose: () => app.open('settings') },
    { label: 'Mods', choose: () => app.manage('mods') },
    { label: 'Download replay', hint: 'A small file that plays this run again.', choose: app.downloadReplay },
    ...exporting,
    {
      label: 'Quit',
      value: app.device === 'keyboard' ? 'Q' : '',
      hint: app.playback === undefined ? 'The run is saved. A fight starts again from its door.' : undefined,
      choose: app.quit,
    },
  ];
  menu(ui, memory, items, { ...inside, y: y + 8, height: inside.y + inside.height - y - 8 });
  closeOnBack(ui);
  if (input.typed.toLowerCase() === 'q' && !input.x && !input.y) app.quit();
}
