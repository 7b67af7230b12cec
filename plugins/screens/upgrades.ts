import { levelOf, priceOf, type UpgradeDocument } from 'cryptfall/sdk';
import { freshCursor, type Item, menu } from './menu.ts';
import { caption, centred, closeOnBack, darken, dialog, MIDDLE, type Ui } from './ui.ts';

const MOST_ROWS = 6;

export function upgrades(ui: Ui): void {
  const { draw, app, theme, t } = ui;
  const { colors } = theme;
  const all = ui.content.all('upgrade').toSorted((a, b) => a.costs[0] - b.costs[0]);
  const items = [...all.map((upgrade) => itemOf(ui, upgrade)), { label: 'Back', choose: app.close }];
  const height = Math.min(items.length, MOST_ROWS) * theme.rowHeight;
  const cursor = ui.state(freshCursor);
  darken(ui);
  const inside = dialog(ui, centred(200, height + 82), t('UPGRADES'));
  draw.sprite(theme.sprites.coin, inside.x + 8, inside.y + 4);
  draw.text(t('{gold} gold kept', { gold: app.profile.gold }), inside.x + 15, inside.y, {
    color: colors.text,
  });
  menu(ui, cursor, items, { ...inside, y: inside.y + 13, height });
  const y = inside.y + height + 17;

  const selected = all.at(cursor.row);
  const about = selected?.text ?? 'Gold left at the end of a run is kept. Upgrades last for every run after.';
  caption(ui, { ...inside, y }, about, selected?.sprite);
  for (const level of selected?.costs.keys() ?? []) {
    const owned = selected !== undefined && level < levelOf(app.profile, selected.id);
    const x = Math.round(MIDDLE + (level - (selected?.costs.length ?? 0) / 2) * 10);
    draw.rect({ x, y: y + 26, width: 8, height: 3 }, { fill: owned ? colors.accent : colors.light });
  }
  closeOnBack(ui);
}

function itemOf({ app, theme, t }: Ui, upgrade: UpgradeDocument): Item {
  const price = priceOf(app.profile, upgrade);
  return {
    label: upgrade.name,
    value: price === undefined ? t('complete') : t('{gold} gold', { gold: price }),
    disabled: price === undefined || price > app.profile.gold,
    choose() {
      app.play(theme.sounds.buy);
      app.buy(upgrade.id);
    },
  };
}
