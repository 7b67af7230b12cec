import { type AiContext, ahead, angleTo, circle, defineAi, TAU } from 'cryptfall/sdk';
import type { BellTuning } from './schemas.gen.ts';

interface Memory {
  tolled: number;
  enraged: boolean;
}

/** A ring of shots with one gap, which is near the hero but seldom right on them. */
function ringOut({ self, hero, run }: AiContext<BellTuning, Memory>): void {
  const { shot, ring, gap } = self.tuning;
  const step = TAU / ring;
  const opening = angleTo(self, hero) + run.random('gap').between(-gap, 1) * step;
  for (let place = gap; place < ring; place++) self.shoot(shot, opening + place * step, 1);
  run.effect('toll', self);
}

export const bell = defineAi<BellTuning, Memory>({
  start: 'return',
  memory: () => ({ tolled: 0, enraged: false }),

  always({ self }) {
    const due = !self.memory.enraged && self.hp < self.maxHp * self.tuning.enrageBelow;
    return due ? 'wail' : undefined;
  },

  states: {
    return({ self, run, elapsed }) {
      self.guard(true);
      self.memory.tolled = 0;
      return self.moveToward(run.centre) < self.radius || elapsed >= self.tuning.huntTime
        ? 'toll'
        : undefined;
    },

    toll(context) {
      const { self, entered, elapsed } = context;
      const { tolls, tollTime } = self.tuning;
      if (entered) self.threaten(circle(self, 4 * self.radius), { delay: tollTime, lasts: 0 });
      if (elapsed < tollTime) return undefined;
      ringOut(context);
      // Returning the state's own name starts it over.
      return ++self.memory.tolled < tolls + Number(self.memory.enraged) ? 'toll' : 'hunt';
    },

    hunt({ self, hero, elapsed }) {
      return self.moveToward(hero) < self.radius || elapsed >= self.tuning.huntTime ? 'rise' : undefined;
    },

    rise({ self, run, entered, elapsed }) {
      const { riseTime, dropRadius } = self.tuning;
      const below = circle(self, dropRadius);
      if (entered) self.threaten(below, { delay: riseTime, lasts: 0.1, shown: true });
      if (elapsed < riseTime) return undefined;
      self.strike(below, { push: 20, cause: 'drop' });
      run.effect('drop', self);
      return 'cracked';
    },

    cracked({ self, elapsed }) {
      self.guard(false);
      return elapsed >= self.tuning.crackedTime ? 'return' : undefined;
    },

    wail({ self, run, entered, elapsed }) {
      const { mourner, mourners, tollTime } = self.tuning;
      if (entered) {
        self.memory.enraged = true;
        self.guard(true);
        run.effect('wail', self);
        for (let i = 0; i < mourners; i++) {
          run.spawn(mourner, ahead(run.centre, (i * TAU) / mourners, 56), { fadeIn: 0.5, grace: 1 });
        }
      }
      return elapsed >= tollTime ? 'return' : undefined;
    },

    dying({ self, run, entered, elapsed }) {
      const gone = elapsed / self.tuning.dyingTime;
      if (entered) for (const enemy of run.enemies) run.damage(enemy, enemy.maxHp, { cause: 'silence' });
      self.setLook({ dissolve: gone, flashing: gone < 0.4 });
      if (gone < 1) return;
      run.announce('THE BELL FALLS SILENT', { color: '#6fd6e8' });
      self.remove();
    },
  },
});
