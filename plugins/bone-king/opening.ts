import { circle, defineWidget } from 'cryptfall/sdk';
import { OPENINGS } from './attacks.ts';
import { tuningOf } from './weapon.ts';

/** A ring at his feet that says when to strike. */
export const opening = defineWidget({
  layer: 'ground',
  draw({ draw, run }) {
    for (const king of run.enemies) {
      const color = tuningOf(king)?.openColor;
      if (!color || king.guarded || !OPENINGS.includes(king.state)) continue;
      draw.shape(circle(king, king.radius + 6), { fill: color, opacity: 0.3 });
      draw.shape(circle(king, king.radius + 6), { outline: color });
    }
  },
});
