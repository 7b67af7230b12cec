import { type ChoiceOption, clamp, grown, type Rect } from 'cryptfall/sdk';
import { freshCursor, steer } from './menu.ts';
import { darken, footnote, isOver, MIDDLE, panel, rule, type Ui, wash } from './ui.ts';

const CARD = { y: 44, width: 88, height: 108, gap: 10 };
const IN_SIGHT = 3;

/** A row of cards, which scrolls when there are more than fit. */
export function choice(ui: Ui): void {
  const { draw, app, input, theme, elapsed, t } = ui;
  const offer = ui.run?.choice;
  if (!offer) return;
  const { options } = offer;
  const cursor = ui.state(freshCursor);
  const count = Math.min(options.length, IN_SIGHT);
  const left = MIDDLE - (count * (CARD.width + CARD.gap) - CARD.gap) / 2;
  const boxOf = (index: number): Rect => ({
    ...CARD,
    x: left + (index - cursor.top) * (CARD.width + CARD.gap),
  });
  const inSight = (): number[] => Array.from({ length: count }, (_, place) => cursor.top + place);

  if (elapsed >= theme.choiceDelay) {
    const hovered = inSight().find((index) => isOver(input.pointer, boxOf(index)));
    cursor.row = steer(ui, cursor.row, input.x, options.length, hovered);
    cursor.top = clamp(cursor.top, cursor.row - count + 1, cursor.row);
    const numbered = options.findIndex((_, index) => input.keys.includes(`Digit${index + 1}`));
    if (numbered >= 0 || input.confirm || (input.click && hovered !== undefined)) {
      app.play(theme.sounds.choose);
      app.pick(numbered >= 0 ? numbered : cursor.row);
    }
  }

  darken(ui, elapsed * 6);
  draw.text(t(offer.title), MIDDLE, 12, { align: 'center', size: 16, color: theme.colors.accent });
  draw.sprite(theme.sprites.flourish, MIDDLE, 33, { tint: theme.colors.accent });
  for (const index of inSight()) {
    const dealt = clamp(elapsed * 5 - (index - cursor.top) * 0.35, 0, 1);
    const selected = index === cursor.row;
    const y = CARD.y + Math.round((1 - dealt) * (1 - dealt) * 140) - (selected ? 3 : 0);
    drawCard(ui, options[index], index, { ...boxOf(index), y }, selected);
  }
  const arrow = { align: 'center', size: 12, color: theme.colors.dim } as const;
  if (cursor.top > 0) draw.text('<', left - 9, 92, arrow);
  if (cursor.top + count < options.length) draw.text('>', 2 * MIDDLE - left + 9, 92, arrow);
  footnote(ui, t('Press {key} to take it', { key: app.device === 'gamepad' ? 'A' : 'Enter' }));
}

function drawCard(ui: Ui, option: ChoiceOption, index: number, box: Rect, selected: boolean): void {
  const { draw, theme, time, t } = ui;
  const { colors } = theme;
  const color = option.color ?? colors.dim;
  const x = box.x + box.width / 2;
  const centre = { align: 'center', width: box.width - 8 } as const;
  panel(ui, box, selected ? color : colors.light);
  wash(ui, { ...grown(box, -2), height: 42 }, color);
  for (const radius of [17, 13]) {
    draw.shape(
      { type: 'circle', x, y: box.y + 24, radius },
      { fill: color, opacity: selected ? 0.16 : 0.07 },
    );
  }
  const bob = selected ? Math.round(Math.sin(time * 4)) : 0;
  if (option.sprite) draw.sprite(option.sprite, x, box.y + 24 + bob, { scale: 2, time });
  draw.text(String(index + 1), box.x + 5, box.y + 3, { size: 7, color: colors.faint });
  draw.text(t(option.name), x, box.y + 47, {
    ...centre,
    size: 9,
    color: selected ? color : colors.text,
  });
  rule(ui, box.x + 12, box.y + 59, box.width - 24);
  draw.text(t(option.text), x, box.y + 64, {
    ...centre,
    size: 7,
    color: selected ? colors.text : colors.dim,
  });
  if (option.tag)
    draw.text(t(option.tag).toUpperCase(), x, box.y + box.height - 11, { ...centre, size: 6, color });
}
