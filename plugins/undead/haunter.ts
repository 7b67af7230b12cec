import { type AiContext, angleTo, defineAi, distance, TAU } from 'cryptfall/sdk';
import type { HaunterTuning } from './schemas.gen.ts';

/** Drifts to where it can see the hero from a safe distance. Returns whether it has a shot from there. */
function keepDistance({ self, hero, run }: AiContext<HaunterTuning, unknown>): boolean {
  const { keepAway, retreatRange, retreatSpeed, range } = self.tuning;
  const away = distance(self, hero);
  const sees = run.canSee(self, hero);
  if (!sees || away > keepAway) self.moveToward(hero);
  else if (away < retreatRange) self.move(angleTo(hero, self), retreatSpeed * run.floor.enemySpeed);
  if (sees) self.face(hero);
  return sees && away <= range;
}

/** It stands still to aim, which is the moment to close in. */
export const haunter = defineAi<HaunterTuning>({
  start: 'drift',
  states: {
    drift: (context) => (keepDistance(context) ? 'aim' : undefined),

    aim({ self, hero, run, elapsed, entered }) {
      const { aimTime, aimEffect, shot, shots, fan } = self.tuning;
      self.face(hero);
      if (entered && aimEffect) run.effect(aimEffect, self, self.facing);
      if (elapsed < aimTime) return undefined;
      for (let i = 0; i < shots; i++)
        self.shoot(shot, self.facing + ((i - (shots - 1) / 2) * fan * TAU) / 360);
      return 'recover';
    },

    recover(context) {
      const ready = keepDistance(context);
      if (context.elapsed < context.self.tuning.cooldown) return undefined;
      return ready ? 'aim' : 'drift';
    },
  },
});
