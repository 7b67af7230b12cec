import { defineWidget, SCREEN } from 'cryptfall/sdk';
import { goodsOf } from './stock.ts';

const CARD = { x: SCREEN.width / 2 - 90, y: 8, width: 180, height: 23 };

/** Names the ware that the hero stands at, and says what it does. */
export const label = defineWidget({
  draw({ draw, run, t }) {
    const goods = goodsOf(run.usable);
    if (!goods) return;
    const middle = SCREEN.width / 2;
    draw.rect(CARD, { fill: '#0b0a12e0', outline: '#514e70' });
    draw.text(t(goods.name), middle, CARD.y + 3, { align: 'center', color: goods.color });
    draw.text(t(goods.text), middle, CARD.y + 13, { align: 'center', size: 7, color: '#a5a6c4' });
  },
});
