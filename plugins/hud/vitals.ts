import { defineWidget, type Widget } from 'cryptfall/sdk';
import type { HudDocument } from './schemas.gen.ts';

const FLASH_TIME = 0.25;
const DIGIT_WIDTH = 5;

export const hearts = ({ hearts: look, text }: HudDocument): Widget =>
  defineWidget({
    draw({ draw, run: { hero }, time, state }) {
      const last = state(() => ({ hp: hero.hp, before: hero.hp, at: -FLASH_TIME }));
      if (hero.hp !== last.hp) Object.assign(last, { before: last.hp, hp: hero.hp, at: time });
      const fresh = time - last.at < FLASH_TIME;
      const beat = hero.hp <= look.low && time % 0.6 < 0.15 ? 1 : 0;
      if (hero.maxHp > look.most) {
        draw.sprite(look.sprite, look.x, look.y - beat, { animation: fresh ? 'lost' : 'full' });
        draw.text(`${Math.ceil(hero.hp)}/${Math.ceil(hero.maxHp)}`, look.x + 7, look.y - 4, { color: text });
        return;
      }
      for (let heart = 0; heart < hero.maxHp; heart++) {
        const left = hero.hp - heart;
        const changed = fresh && left > 0 !== last.before - heart > 0;
        const animation = changed ? 'lost' : left >= 1 ? 'full' : left > 0 ? 'half' : 'empty';
        const lift = changed ? 1 : left > 0 ? beat : 0;
        draw.sprite(look.sprite, look.x + heart * look.spacing, look.y - lift, { animation });
      }
    },
  });

/** Gold, the floor's number, and the keys held. */
export const purse = ({ purse: look, text }: HudDocument): Widget =>
  defineWidget({
    draw({ draw, run, time, state }) {
      const last = state(() => ({ gold: run.gold, at: -FLASH_TIME }));
      if (run.gold !== last.gold) Object.assign(last, { gold: run.gold, at: time });
      const fresh = time - last.at < FLASH_TIME / 2;
      let x = look.x;
      const count = (sprite: string, amount: number, color: string, lift: number): void => {
        draw.sprite(sprite, x, look.y - lift);
        draw.text(String(amount), x + 6, look.y - 4, { color });
        x += 14 + DIGIT_WIDTH * String(amount).length;
      };
      count(look.stairs, run.floor.number, text, 0);
      count(look.coin, run.gold, fresh ? text : look.gold, Number(fresh));
      for (const [index, key] of run.keys.entries()) {
        draw.sprite(look.key, x + index * 6, look.y, { tint: look.keys[key] ?? text });
      }
    },
  });
