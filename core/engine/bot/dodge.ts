import { cos, sin, TAU } from '../maths/elementary.ts';
import { clamp, type Point } from '../maths/geometry.ts';
import { clearance } from '../maths/shapes.ts';
import type { Danger, ShotState } from '../run/state.ts';
import { TICKS_PER_SECOND } from '../run/time.ts';
import type { World } from '../run/world.ts';

/** What the bot has noticed. */
interface Threats {
  readonly dangers: readonly Danger[];
  readonly shots: readonly ShotState[];
}

export interface Move extends Point {
  readonly dash?: boolean;
}

export const STILL: Move = { x: 0, y: 0 };
const HEADINGS: readonly Point[] = Array.from({ length: 12 }, (_, i) => ({
  x: cos((i * TAU) / 12),
  y: sin((i * TAU) / 12),
}));

/** Pixels and ticks of safety that it leaves itself. */
const MARGIN = 2;
const SPARE_TICKS = 4;
const SHOT_RADIUS = 3;
const FORESIGHT = 24;
/** It counts on only this share of its speed, as a swing slows it. */
const SURE_PACE = 0.6;

/** Keeps the hero out of telegraphed ground and the path of shots. */
export class Dodge {
  readonly #world: World;
  readonly #threats: Threats;
  readonly #radius: number;
  readonly #stride: number;

  constructor(world: World, threats: Threats) {
    this.#world = world;
    this.#threats = threats;
    this.#radius = world.heroDocument.radius + MARGIN;
    this.#stride = world.stat('speed') / TICKS_PER_SECOND;
  }

  /** The wished move while there is still time to get clear afterwards; otherwise the safest one. */
  refine(wish: Move): Move {
    if (this.#leavesTime(wish) && this.#shotRisk(wish) === 0) return wish;
    let best = STILL;
    let bestRisk = Infinity;
    let bestScore = Infinity;
    for (const move of [STILL, ...HEADINGS]) {
      const risk = this.#groundRisk(move) + this.#shotRisk(move);
      const score = 10 * risk - (move.x * wish.x + move.y * wish.y);
      if (score < bestScore) [best, bestRisk, bestScore] = [move, risk, score];
    }
    return bestRisk > 0 && this.#isImminent()
      ? { ...(best === STILL ? HEADINGS[0] : best), dash: true }
      : best;
  }

  #leavesTime(move: Move): boolean {
    const { hero, tick } = this.#world.state;
    const next = { x: hero.x + move.x * this.#stride, y: hero.y + move.y * this.#stride };
    return this.#threats.dangers.every(({ shape, from }) => {
      const depth = this.#radius - clearance(shape, next);
      return depth <= 0 || from - tick > depth / (this.#stride * SURE_PACE) + SPARE_TICKS;
    });
  }

  /** How deep in danger holding this course would leave it when each blow lands. */
  #groundRisk(move: Move): number {
    const { state, arena } = this.#world;
    const { hero, tick } = state;
    const room = move === STILL ? 0 : arena.freeRun(hero, move.x, move.y, FORESIGHT * this.#stride);
    let risk = 0;
    for (const { shape, from } of this.#threats.dangers) {
      const gone = Math.min(room, Math.max(from - tick, 2) * this.#stride * SURE_PACE);
      risk += Math.max(
        0,
        this.#radius - clearance(shape, { x: hero.x + move.x * gone, y: hero.y + move.y * gone }),
      );
    }
    return risk;
  }

  #shotRisk(move: Move, foresight = FORESIGHT): number {
    const { state, arena } = this.#world;
    const { hero } = state;
    if (this.#threats.shots.length === 0) return 0;
    const reach = 8 * this.#stride;
    const pace = (this.#stride * arena.freeRun(hero, move.x, move.y, reach)) / reach;
    let risk = 0;
    for (const shot of this.#threats.shots) {
      const [dx, dy] = [shot.x - hero.x, shot.y - hero.y];
      const [vx, vy] = [shot.vx - move.x * pace, shot.vy - move.y * pace];
      const closest = clamp(-(dx * vx + dy * vy) / (vx * vx + vy * vy || 1), 0, foresight);
      const [gapX, gapY] = [dx + vx * closest, dy + vy * closest];
      risk += Math.max(0, this.#radius + SHOT_RADIUS - Math.sqrt(gapX * gapX + gapY * gapY));
    }
    return risk;
  }

  #isImminent(): boolean {
    const { hero, tick } = this.#world.state;
    const lands = ({ shape, from }: Danger): boolean =>
      from - tick <= 2 && clearance(shape, hero) < this.#radius - 1;
    return (
      hero.invulnerable < 2 && (this.#threats.dangers.some(lands) || this.#shotRisk(STILL, 1) > MARGIN / 2)
    );
  }
}
