import { type AiContext, defineAi, distance, type Run, ticksOf } from 'cryptfall/sdk';
import { attacks, type Memory, type Move, OPENINGS, onBeat, play } from './attacks.ts';
import type { KingTuning } from './schemas.gen.ts';

type Context = AiContext<KingTuning, Memory>;

function nextMove({ self: { tuning, memory } }: Context): Move {
  const moves = memory.enraged ? tuning.rage.moves : tuning.moves;
  return moves[memory.turn % moves.length];
}

function attack(context: Context): string {
  const move = nextMove(context);
  context.self.memory.turn++;
  return `${move}-windup`;
}

function fellCourt(run: Run): void {
  for (const courtier of run.enemies.filter(({ isBoss }) => !isBoss)) {
    run.damage(courtier, courtier.hp, { cause: 'regicide' });
  }
}

/** Sword blows that he has taken in this opening. The plugin's `hurt` tap counts them, by enemy. */
export const blowsTaken = (): Record<number, number> => ({});

/** Takes his attacks in turn. His guard is down only in the moments after each. */
export const king = defineAi<KingTuning, Memory>({
  start: 'wake',
  memory: () => ({ enraged: false, turn: 0 }),

  always({ self, run }) {
    const { tuning, memory } = self;
    const blows = run.slot(blowsTaken);
    const isOpen = OPENINGS.includes(self.state);
    if (!isOpen) blows[self.id] = 0;
    self.guard(tuning.guarded && !(isOpen && blows[self.id] < tuning.blowsAnOpening));
    if (memory.enraged && onBeat(run, 6)) play(run, tuning.rage.aura, self);
    if (!memory.enraged && self.hp < self.maxHp * tuning.rage.below) return 'roar';
  },

  states: {
    wake({ self, hero, run, elapsed, entered }) {
      if (entered) play(run, self.tuning.wakeEffect, self);
      self.face(hero);
      return elapsed >= self.tuning.wake ? 'idle' : undefined;
    },

    idle(context) {
      const { self, hero, elapsed } = context;
      const { idle, rage, walkBeyond } = self.tuning;
      self.face(hero);
      if (ticksOf(elapsed) < ticksOf(idle - (self.memory.enraged ? rage.haste : 0))) return;
      return nextMove(context) !== 'charge' && distance(self, hero) > walkBeyond ? 'walk' : attack(context);
    },

    walk(context) {
      const { self, hero, run } = context;
      const { rage, walkUntil, stepEffect } = self.tuning;
      if (onBeat(run, 24)) play(run, stepEffect, self);
      const left = self.moveToward(hero, self.speed * (self.memory.enraged ? rage.speed : 1));
      return left <= walkUntil ? attack(context) : undefined;
    },

    ...attacks,

    roar(context) {
      const { self, run, elapsed, entered } = context;
      const { hitPause, roar, tint, effect } = self.tuning.rage;
      if (entered) {
        Object.assign(self.memory, { enraged: true, turn: 0 });
        run.hitPause(hitPause);
        self.calm();
        self.protect(roar);
        self.setLook({ tint, flashing: false });
        play(run, effect, self);
      }
      return elapsed >= roar ? attack(context) : undefined;
    },

    dying({ self, run, elapsed, entered }) {
      const { hitPause, dissolve, fade, linger, banner, fellsCourt, crumbleEffect, fadeEffect } =
        self.tuning.death;
      const isNow = (seconds: number): boolean => ticksOf(elapsed) === Math.max(1, ticksOf(seconds));
      if (entered) run.hitPause(hitPause);
      if (fellsCourt) fellCourt(run);
      self.setLook({ flashing: true, dissolve: Math.min(1, elapsed / dissolve) });
      if (elapsed < dissolve && onBeat(run, 6)) play(run, crumbleEffect, self);
      if (isNow(dissolve)) play(run, fadeEffect, self);
      if (isNow(dissolve + fade)) run.announce(banner, { color: '#ffb545', seconds: linger });
      if (isNow(dissolve + fade + linger)) self.remove();
    },
  },
});
