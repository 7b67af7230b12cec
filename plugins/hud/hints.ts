import { defineWidget, SCREEN, type Widget } from 'cryptfall/sdk';
import type { HudDocument } from './schemas.gen.ts';

const MIDDLE = SCREEN.width / 2;
const FOOT = SCREEN.height - 12;

/** Names the keys, until the player leaves the first room. */
export const controls = ({ dim }: HudDocument): Widget =>
  defineWidget({
    draw({ draw, run, app, t }) {
      if (run.figures.roomsExplored > 1 || app.screen || app.playback !== undefined) return;
      const walk = (['up', 'left', 'down', 'right'] as const).map((action) => app.keyFor(action));
      const pad = app.device === 'gamepad';
      const parts = [
        t('{key}: move', { key: pad ? t('Stick') : walk.join(' ') }),
        t('{key}: attack', { key: app.keyFor('attack') }),
        t('{key}: dash', { key: app.keyFor('dash') }),
        t('{key}: use', { key: app.keyFor('use') }),
        t('{key}: pause', { key: app.keyFor('pause') }),
      ];
      draw.text(parts.join('     '), MIDDLE, FOOT + 2, { align: 'center', size: 6, color: dim });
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
