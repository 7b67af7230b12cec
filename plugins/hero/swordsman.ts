import { type AiContext, arc, type Controls, defineAi, TAU, ticksOf } from 'cryptfall/sdk';
import type { SwordsmanTuning } from './schemas.gen.ts';

interface Memory {
  /** Dashes used and not yet regained, and the ticks until the next comes back. */
  spentDashes: number;
  recharge: number;
  /** A press during a swing is honoured when the swing ends. */
  swingQueued: boolean;
}

type Context = AiContext<SwordsmanTuning, Memory>;

const headingOf = ({ moveX, moveY }: Controls): number | undefined =>
  moveX === 0 && moveY === 0 ? undefined : Math.atan2(moveY, moveX);

function walk({ self, run: { controls } }: Context, pace: number): number | undefined {
  const heading = headingOf(controls);
  const push = Math.min(1, Math.sqrt(controls.moveX * controls.moveX + controls.moveY * controls.moveY));
  if (heading !== undefined) self.move(heading, self.speed * pace * push);
  return heading;
}

function regainDashes({ self: { memory, state }, run }: Context): void {
  if (memory.spentDashes === 0 || state === 'dash' || --memory.recharge > 0) return;
  memory.spentDashes--;
  memory.recharge = ticksOf(run.stat('dashCooldown'));
}

/** Walks, swings a sword toward the aim, and dashes. A dash cuts a swing short. */
export const swordsman = defineAi<SwordsmanTuning, Memory>({
  start: 'ready',
  memory: () => ({ spentDashes: 0, recharge: 0, swingQueued: false }),
  always(context) {
    const { self, run } = context;
    const { memory } = self;
    regainDashes(context);
    memory.swingQueued ||= run.pressed('attack');
    if (run.pressed('dash') && memory.spentDashes < run.stat('dashes')) return 'dash';
    return self.state === 'ready' && (memory.swingQueued || run.controls.attack) ? 'attack' : undefined;
  },
  states: {
    ready(context) {
      const heading = walk(context, 1);
      context.self.face(context.run.controls.aim ?? heading ?? context.self.facing);
    },

    attack(context) {
      const { self, run, elapsed, entered } = context;
      const { swingTime, cutTime, spread, swingPace, swingEffect, glanceEffect } = self.tuning;
      const heading = walk(context, swingPace);
      if (entered) {
        self.memory.swingQueued = false;
        self.face(run.controls.aim ?? heading ?? self.facing);
        if (swingEffect) run.effect(swingEffect, self, self.facing);
        run.emit('heroAttacked', { angle: self.facing });
      }
      if (entered || elapsed <= cutTime) {
        const sweep = arc(self, self.facing, run.stat('reach'), (spread / 360) * TAU);
        for (const foe of self.strike(sweep, { cause: 'sword', push: run.stat('knockback') })) {
          if (foe.guarded && glanceEffect) run.effect(glanceEffect, foe, self.facing + Math.PI);
        }
      }
      return elapsed * run.stat('attackRate') >= swingTime ? 'ready' : undefined;
    },

    dash({ self, run, elapsed, entered }) {
      if (entered) {
        self.memory.spentDashes++;
        self.memory.recharge = ticksOf(run.stat('dashCooldown'));
        self.face(headingOf(run.controls) ?? self.facing);
        self.protect(run.stat('dashTime'));
        if (self.tuning.dashEffect) run.effect(self.tuning.dashEffect, self, self.facing + Math.PI);
        run.emit('heroDashed', { angle: self.facing });
      }
      self.move(self.facing, run.stat('dashSpeed'));
      return elapsed >= run.stat('dashTime') ? 'ready' : undefined;
    },
  },
});
