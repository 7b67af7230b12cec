import { type Content, circle, defineWidget, type Widget } from 'cryptfall/sdk';
import { iconOf } from './draw.ts';
import { slotOf } from './slot.ts';

const LEFT = 9;
const TOP = 38;
const STEP = 12;
const ROWS = 11;

/** The boons held, in columns down the left edge. */
export const held = (content: Content): Widget =>
  defineWidget({
    draw({ draw, run }) {
      const slot = slotOf(run);
      slot.held.forEach((id, index) => {
        const boon = content.get('boon', id);
        const x = LEFT + Math.floor(index / ROWS) * STEP;
        const y = TOP + (index % ROWS) * STEP;
        const spent = 'revivals' in boon.stats && slot.revivalsUsed >= run.stat('revivals');
        draw.sprite(iconOf(boon), x, y, { opacity: spent ? 0.3 : 1 });
        if (run.stat(id) > 1) draw.text(String(run.stat(id)), x + 3, y, { size: 6, color: '#f7f3e3' });
      });
    },
  });

/** A bubble round the hero while a boon would stop the next hit. */
export const ward = defineWidget({
  layer: 'world',
  draw({ draw, run, time }) {
    const { wards, safeUntil } = slotOf(run);
    if (wards === 0 && run.tick >= safeUntil) return;
    const bubble = circle({ x: run.hero.x, y: run.hero.y - 5 }, 10);
    draw.shape(bubble, { fill: '#6fd6e830', outline: '#c8fbf4', opacity: 0.55 + 0.2 * Math.sin(time * 5) });
  },
});
