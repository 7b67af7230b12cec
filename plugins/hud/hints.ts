import { defineWidget, SCREEN, type Widget } from 'cryptfall/sdk';
import type { HudDocument } from './schemas.gen.ts';

const MIDDLE = SCREEN.width / 2;
const FOOT = SCREEN.height - 12;

const CAP = { height: 9, padding: 4, letter: 3 };
const HINT = { size: 6, gap: 3, between: 9 };

/** A guess, as the page alone can measure text. */
const widthOf = (text: string): number => Math.ceil(text.length * CAP.letter);

/** Names the keys, until the player leaves the first room. */
export const controls = ({ dim, text, edge, panel }: HudDocument): Widget =>
  defineWidget({
    draw({ draw, run, app, t }) {
      if (run.figures.roomsExplored > 1 || app.screen || app.playback !== undefined) return;
      const walk = (['up', 'left', 'down', 'right'] as const).map((action) => app.keyFor(action));
      const hints = [
        [app.device === 'gamepad' ? t('Stick') : walk.join(' '), t('move')],
        ...(['attack', 'dash', 'use', 'pause'] as const).map((action) => [t(app.keyFor(action)), t(action)]),
      ].map(([key, deed]) => {
        const cap = widthOf(key) + 2 * CAP.padding;
        return { key, deed, cap, width: cap + HINT.gap + widthOf(deed) + HINT.between };
      });
      let x = Math.round(MIDDLE - hints.reduce((sum, { width }) => sum + width, -HINT.between) / 2);
      for (const { key, deed, cap, width } of hints) {
        draw.rect({ x, y: FOOT - 1, width: cap, height: CAP.height + 1 }, { fill: panel });
        draw.rect({ x, y: FOOT - 1, width: cap, height: CAP.height }, { fill: edge });
        draw.rect({ x, y: FOOT - 1, width: cap, height: 1 }, { fill: dim, opacity: 0.4 });
        draw.text(key, x + cap / 2, FOOT + 0.5, { align: 'center', size: HINT.size, color: text });
        draw.text(deed, x + cap + HINT.gap, FOOT + 0.5, { size: HINT.size, color: dim });
        x += width;
      }
    },
  });

/** How far a replay has got. */
export const playback = ({ dim, panel, text }: HudDocument): Widget =>
  defineWidget({
    draw({ draw, app, t }) {
      if (app.playback === undefined || app.screen) return;
      const bar = { x: 0, y: SCREEN.height - 2, width: SCREEN.width, height: 2 };
      draw.rect(bar, { fill: panel });
      draw.rect({ ...bar, width: Math.ceil(bar.width * app.playback) }, { fill: dim });
      const hint = t('REPLAY     Hold {key} to hurry', { key: app.keyFor('dash') });
      draw.text(hint, MIDDLE, FOOT, { align: 'center', size: 6, color: text });
    },
  });
