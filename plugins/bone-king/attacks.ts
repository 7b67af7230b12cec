import {
  type AiContext,
  type AiState,
  ahead,
  arc,
  circle,
  lane,
  type Point,
  type Run,
  type Self,
  type Shape,
  TAU,
} from 'cryptfall/sdk';
import type { KingTuning } from './schemas.gen.ts';

export type Move = KingTuning['moves'][number];

export interface Memory {
  enraged: boolean;
  /** Attacks begun in this phase. */
  turn: number;
}

type King = Self<KingTuning, Memory>;
type States = Record<string, AiState<KingTuning, Memory>>;

/** Pixels between the puffs of dust along a slam. */
const DUST_SPACING = 12;

export function play(run: Run, effect: string | undefined, at: Point, angle?: number): void {
  if (effect) run.effect(effect, at, angle);
}

/** Whether this tick is one of those, that many ticks apart, on which a repeating effect plays. */
export const onBeat = (run: Run, ticks: number): boolean => run.tick % ticks === 0;

/** The ground that each attack covers, from where he stands and faces. */
const GROUND: Record<Move, (self: King) => Shape> = {
  slam: (self) => lane(self, self.facing, self.tuning.slam.length, self.tuning.slam.width),
  sweep: (self) => arc(self, self.facing, self.tuning.sweep.radius, (self.tuning.sweep.degrees / 360) * TAU),
  charge: (self) => {
    const length = self.roomAhead(self.facing) + 2 * self.radius;
    return lane(ahead(self, self.facing, -self.radius), self.facing, length, 2 * self.radius);
  },
};

/** Locks his aim and warns of the attack. */
const windUp =
  (move: Move): States[string] =>
  ({ self, hero, run, elapsed, entered }) => {
    const attack = self.tuning[move];
    if (entered) {
      self.face(hero);
      const lasts = 'speed' in attack ? self.roomAhead(self.facing) / attack.speed : attack.active;
      self.threaten(GROUND[move](self), { delay: attack.windUp, lasts, shown: attack.shown });
      self.setLook({ flashing: move === 'slam' });
      play(run, attack.windUpEffect, self, self.facing);
    }
    if (elapsed < attack.windUp) return;
    self.setLook({ flashing: false });
    return move;
  };

/** Hurts whoever is on that ground. Returns whether the attack has had its time. */
function strike(
  { self, run, elapsed, entered }: AiContext<KingTuning, Memory>,
  move: Move,
  ground: Shape,
): boolean {
  const { effect, push, active } = self.tuning[move];
  const middle = ground.type === 'lane' ? ahead(self, self.facing, ground.length / 2) : self;
  if (entered) play(run, effect, middle, self.facing);
  self.strike(ground, { cause: move, push, from: self });
  return elapsed >= active;
}

const recover =
  (move: Move): States[string] =>
  ({ self, elapsed }) =>
    elapsed >= self.tuning[move].recover ? 'idle' : undefined;

/** The states in which blows can reach him. */
export const OPENINGS: readonly string[] = ['slam-recover', 'sweep-recover', 'stunned'];

export const attacks: States = {
  'slam-windup': windUp('slam'),
  slam(context) {
    const { self, run } = context;
    if (!strike(context, 'slam', GROUND.slam(self))) return;
    for (let along = DUST_SPACING; along <= self.tuning.slam.length; along += DUST_SPACING) {
      play(run, self.tuning.slam.endEffect, ahead(self, self.facing, along));
    }
    return 'slam-recover';
  },
  'slam-recover': recover('slam'),

  'sweep-windup': windUp('sweep'),
  sweep: (context) => (strike(context, 'sweep', GROUND.sweep(context.self)) ? 'sweep-recover' : undefined),
  'sweep-recover': recover('sweep'),

  'charge-windup': windUp('charge'),
  charge(context) {
    const { self, run } = context;
    const { speed, shown, endEffect } = self.tuning.charge;
    const isClear = self.move(self.facing, speed);
    self.threaten(GROUND.charge(self), { delay: 0, lasts: self.roomAhead(self.facing) / speed, shown });
    if (onBeat(run, 8)) play(run, self.tuning.stepEffect, self);
    if (!strike(context, 'charge', circle(self, self.radius)) && isClear) return;
    play(run, endEffect, ahead(self, self.facing, self.radius), self.facing + Math.PI);
    self.calm();
    return 'stunned';
  },
  stunned: recover('charge'),
};
