import { clamp, defineWidget, SCREEN, TICKS_PER_SECOND, type Widget } from 'cryptfall/sdk';
import type { HudDocument } from './schemas.gen.ts';

/** What `run.announce` says: a title across the room, or a hint at its foot. */
export const banner = ({ banner: look, panel }: HudDocument): Widget =>
  defineWidget({
    order: 10,
    draw({ draw, run, app, t, time, state }) {
      const shown = state(() => ({ text: '', at: time }));
      const { banner } = run;
      // A banner that comes during a fade or a hit pause must appear while ticks stand still.
      if (shown.text !== (banner?.text ?? '')) Object.assign(shown, { text: banner?.text ?? '', at: time });
      if (!banner || app.screen) return;
      const left = (banner.until - run.tick) / TICKS_PER_SECOND;
      const opacity = clamp(Math.min(time - shown.at, left) / look.fade, 0, 1);
      const { color } = banner;
      const middle = SCREEN.width / 2;
      const text = t(banner.text);
      if (banner.style === 'hint') {
        draw.text(text, middle, look.hintY, { align: 'center', width: SCREEN.width - 40, color, opacity });
        return;
      }
      const height = look.size + 6;
      const reach = Math.min(middle, text.length * look.size * 0.27 + 12);
      for (const fringe of [36, 24, 12, 0]) {
        const half = Math.round((reach + fringe) * opacity);
        const band = { x: middle - half, y: look.y - 3, width: 2 * half, height };
        draw.rect(band, { fill: panel, opacity: opacity * 0.35 });
        for (const y of [band.y, band.y + height]) {
          draw.rect({ ...band, y, height: 1 }, { fill: color, opacity: opacity * 0.25 });
        }
      }
      draw.text(text, middle, look.y, { align: 'center', size: look.size, color, opacity });
    },
  });

const NAME_SECONDS = 3;

/** The floor's name, for a moment after the hero arrives. */
export const floorName = ({ banner: look, text: color }: HudDocument): Widget =>
  defineWidget({
    draw({ draw, run, app, t }) {
      const { name } = run.floor.document;
      const opacity = Math.min(1, NAME_SECONDS - run.floorFigures.ticks / TICKS_PER_SECOND);
      if (name && opacity > 0 && !run.banner && !app.screen)
        draw.text(t(name), SCREEN.width / 2, look.y, { align: 'center', size: 12, color, opacity });
    },
  });
