import { ahead, defineAi, lane, type Self, type Shape, TAU } from 'cryptfall/sdk';
import type { WatcherTuning } from './schemas.gen.ts';

const beamOf = (self: Self<WatcherTuning, unknown>): Shape =>
  lane(self, self.facing, self.roomAhead(self.facing), self.tuning.beamWidth);

/** Each state runs once a tick, and returns the next state, or nothing to stay. */
export const watcher = defineAi<WatcherTuning>({
  start: 'drift',
  states: {
    drift({ self, hero, elapsed }) {
      self.guard(true);
      self.moveToward(hero);
      return elapsed >= self.tuning.driftTime ? 'stare' : undefined;
    },

    stare({ self, hero, entered, elapsed }) {
      const { stareTime, burnTime } = self.tuning;
      if (entered) {
        self.face(hero);
        self.threaten(beamOf(self), { delay: stareTime, lasts: burnTime, shown: true });
      }
      return elapsed >= stareTime ? 'burn' : undefined;
    },

    burn({ self, run, entered, elapsed }) {
      const { burnTime, tears } = self.tuning;
      if (entered) {
        const length = self.roomAhead(self.facing);
        for (let along = 8; along < length; along += 8) run.effect('scorch', ahead(self, self.facing, along));
        if (self.hp < self.maxHp / 2)
          for (let i = 0; i < tears; i++) self.shoot('tear', (i * TAU) / tears, 1);
      }
      self.strike(beamOf(self), { push: 12 });
      return elapsed >= burnTime ? 'weary' : undefined;
    },

    weary({ self, elapsed }) {
      self.guard(false);
      return elapsed >= self.tuning.wearyTime ? 'drift' : undefined;
    },
  },
});
