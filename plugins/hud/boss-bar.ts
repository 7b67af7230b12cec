import { clamp, defineWidget, SCREEN, TILE_SIZE, type Widget } from 'cryptfall/sdk';
import type { HudDocument } from './schemas.gen.ts';

const HEIGHT = 6;
/** Seconds that a new bar takes to fill. */
const FILL_TIME = 0.8;
/** A boss this many pixels from the north wall stands behind the bar, which then lets him show through. */
const UNDER_THE_BAR = 24;

/** One bar for all the bosses in the room, under the name of the first. */
export const bossBar = ({ bossBar: look, panel, edge, text }: HudDocument): Widget =>
  defineWidget({
    draw({ draw, run, app, time, state, t }) {
      const bar = state(() => ({ trail: 0, time, since: time }));
      const seconds = time - bar.time;
      bar.time = time;
      const bosses = run.enemies.filter((enemy) => enemy.isBoss);
      if (bosses.length === 0 || app.screen) {
        Object.assign(bar, { trail: 0, since: time });
        return;
      }
      const total = (field: 'hp' | 'maxHp'): number => bosses.reduce((sum, boss) => sum + boss[field], 0);
      const share = clamp(total('hp') / total('maxHp'), 0, Math.min(1, (time - bar.since) / FILL_TIME));
      bar.trail = Math.max(share, bar.trail - look.drain * seconds);

      const top = (run.room?.y ?? 0) * TILE_SIZE;
      const opacity = bosses.some(({ y }) => y - top < UNDER_THE_BAR) ? 0.45 : 1;
      const x = (SCREEN.width - look.width) / 2;
      const stripe = (part: number, height: number, fill: string): void => {
        const width = Math.ceil((look.width - 2) * part);
        if (width > 0) draw.rect({ x: x + 1, y: look.y + 1, width, height }, { fill, opacity });
      };
      draw.rect({ x, y: look.y, width: look.width, height: HEIGHT }, { fill: panel, outline: edge, opacity });
      stripe(bar.trail, HEIGHT - 2, look.trail);
      stripe(share, HEIGHT - 2, look.fill);
      stripe(share, 1, look.shine);
      for (const end of [x - 3, x + look.width + 3]) draw.sprite(look.skull, end, look.y + HEIGHT / 2);
      const name = t(bosses[0].enemy?.name ?? '').toUpperCase();
      draw.text(name, SCREEN.width / 2, look.y - 10, { align: 'center', color: text, opacity });
    },
  });
