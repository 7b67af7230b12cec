import { ahead, circle, defineAi, distance, lane, type Point, TAU } from 'cryptfall/sdk';
import type { LungerTuning } from './schemas.gen.ts';

/** Its aim locks as it winds up, so a step aside is enough. */
export const lunger = defineAi<LungerTuning, { goal?: Point }>({
  start: 'patrol',
  states: {
    patrol({ self, hero, run, elapsed, entered }) {
      const { noticeRange, noticeEffect, patrolRange, patrolSpeed, patrolTime } = self.tuning;
      if (distance(self, hero) <= noticeRange || self.hp < self.maxHp) {
        if (noticeEffect) run.effect(noticeEffect, self);
        return 'chase';
      }
      if (entered || !self.memory.goal) {
        const angle = run.random('patrol').between(0, TAU);
        self.memory.goal = ahead(self, angle, Math.min(patrolRange, self.roomAhead(angle)));
      }
      self.moveToward(self.memory.goal, patrolSpeed * run.floor.enemySpeed);
      return elapsed >= patrolTime ? 'patrol' : undefined;
    },

    chase: ({ self, hero, run }) =>
      self.moveToward(hero) <= self.tuning.attackRange && run.canSee(self, hero) ? 'windup' : undefined,

    windup({ self, hero, run, elapsed, entered }) {
      const { windUpTime, windUpEffect, lungeLength, lungeTime, hitRadius } = self.tuning;
      if (entered) self.face(hero);
      if (entered && windUpEffect) run.effect(windUpEffect, self, self.facing);
      const path = lane(
        ahead(self, self.facing, -hitRadius),
        self.facing,
        lungeLength + 2 * hitRadius,
        2 * hitRadius,
      );
      self.threaten(path, { delay: windUpTime - elapsed, lasts: lungeTime });
      return elapsed >= windUpTime ? 'lunge' : undefined;
    },

    lunge({ self, run, elapsed, entered }) {
      const { lungeLength, lungeTime, lungeEffect, hitRadius, push } = self.tuning;
      if (entered && lungeEffect) run.effect(lungeEffect, self, self.facing);
      self.move(self.facing, lungeLength / lungeTime);
      self.strike(circle(self, hitRadius), { push });
      return elapsed >= lungeTime ? 'rest' : undefined;
    },

    rest: ({ self, elapsed }) => (elapsed >= self.tuning.restTime ? 'chase' : undefined),
  },
});
