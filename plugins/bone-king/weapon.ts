import { type Actor, ahead, clamp, defineWidget, lerp, TAU } from 'cryptfall/sdk';
import type { KingTuning } from './schemas.gen.ts';

/** Pixels from his feet up to his hands, and from his spine out to them. */
const HANDS_UP = 8;
const HANDS_OUT = 7;
const UP = -Math.PI / 2;

/** The tuning of an enemy that has the Bone King's AI. */
export const tuningOf = ({ enemy }: Actor): KingTuning | undefined =>
  enemy?.ai === 'bone-king:king' ? (enemy.tuning as unknown as KingTuning) : undefined;

const shareOf = (tick: number, from: number, until: number): number =>
  clamp((tick - from + 1) / Math.max(1, until - from), 0, 1);

const easeOut = (share: number): number => 1 - (1 - share) ** 3;

/** Where the blade points. `side` is 1 while he faces east and -1 while he faces west. */
function bladeAngle(king: Actor, halfSweep: number, side: number, tick: number): number {
  const { facing, danger } = king;
  const wound = easeOut(danger ? shareOf(tick, danger.since, danger.from) : 1);
  const swung = danger ? shareOf(tick, danger.from, danger.until) : 1;
  switch (king.state) {
    case 'slam-windup':
      return UP + side * lerp(0.5, -0.7, wound);
    case 'slam':
    case 'slam-recover':
    case 'charge-windup':
    case 'charge':
      return facing;
    case 'sweep-windup':
      return facing - side * halfSweep * lerp(0.5, 1.1, wound);
    case 'sweep':
    case 'sweep-recover':
      return facing + side * halfSweep * lerp(-1, 1, easeOut(swung));
    case 'stunned':
    case 'wake':
      return UP + side * 2;
    default:
      return UP + side * (0.6 + 0.05 * Math.sin(tick / 12));
  }
}

/** His weapon, which is drawn apart from him so that it can point any way. */
export const weapon = defineWidget({
  layer: 'world',
  draw({ draw, run }) {
    for (const king of run.enemies) {
      const tuning = tuningOf(king);
      if (!tuning?.weapon || king.hp <= 0) continue;
      const side = Math.cos(king.facing) < 0 ? -1 : 1;
      const halfSweep = (tuning.sweep.degrees / 720) * TAU;
      const angle = bladeAngle(king, halfSweep, side, run.tick);
      const chest = { x: king.x, y: king.y - HANDS_UP };
      const upright = Math.sin(angle) < -0.5 && !king.state.startsWith('sweep');
      const grip = upright ? { x: chest.x + side * HANDS_OUT, y: chest.y } : ahead(chest, angle, HANDS_OUT);
      const raised = king.state === 'slam-windup' || king.state === 'roar' ? 9 : 0;
      draw.sprite(tuning.weapon, grip.x, grip.y - raised, { angle });
    }
  },
});
