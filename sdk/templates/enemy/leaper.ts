import { circle, defineAi, lane } from 'cryptfall/sdk';
import type { LeaperTuning } from './schemas.gen.ts';

/** Each state runs once a tick, and returns the next state, or nothing to stay. */
export const leaper = defineAi<LeaperTuning>({
  start: 'creep',
  states: {
    creep: ({ self, hero }) => (self.moveToward(hero) < self.tuning.range ? 'crouch' : undefined),

    crouch({ self, hero, entered, elapsed }) {
      const { range, crouchTime, leapTime } = self.tuning;
      if (entered) {
        self.face(hero);
        const path = lane(self, self.facing, range + self.radius, 2 * self.radius);
        self.threaten(path, { delay: crouchTime, lasts: leapTime, shown: true });
      }
      return elapsed >= crouchTime ? 'leap' : undefined;
    },

    leap({ self, elapsed }) {
      const { range, leapTime } = self.tuning;
      self.move(self.facing, range / leapTime);
      self.strike(circle(self, self.radius), { push: 8 });
      return elapsed >= leapTime ? 'rest' : undefined;
    },

    rest: ({ self, elapsed }) => (elapsed >= self.tuning.restTime ? 'creep' : undefined),
  },
});
