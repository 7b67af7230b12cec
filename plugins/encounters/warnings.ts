import { type Content, circle, defineWidget, type Widget } from 'cryptfall/sdk';
import { pacingOf, slotOf } from './fight.ts';

/** A ring where each enemy is about to appear, which fills as its time runs out. */
export const warnings = (content: Content): Widget =>
  defineWidget({
    layer: 'ground',
    draw({ draw, run }) {
      const { radius, fill, outline } = pacingOf(content, run).circle;
      for (const arrival of slotOf(run).fight?.arrivals ?? []) {
        if (run.tick < arrival.warnAt) continue;
        const share = Math.min(1, (run.tick - arrival.warnAt + 1) / (arrival.spawnAt - arrival.warnAt + 1));
        draw.shape(circle(arrival, radius), { fill, opacity: 0.25 });
        draw.shape(circle(arrival, radius * share), { fill: outline, opacity: 0.55 });
        draw.shape(circle(arrival, radius), { outline });
      }
    },
  });
