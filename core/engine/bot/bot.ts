import { angleTo, distance, type Point } from '../maths/geometry.ts';
import { Random } from '../maths/random.ts';
import type { Body } from '../run/body.ts';
import { BUTTONS, type Input, packInput } from '../run/input.ts';
import type { Simulation } from '../run/simulation.ts';
import type { Danger } from '../run/state.ts';
import type { World } from '../run/world.ts';
import { Dodge, type Move, STILL } from './dodge.ts';
import { Errands } from './errands.ts';

/** Reaction times in ticks, the worst error of aim in radians, and the share of threats that it overlooks. */
export const SKILLS = Object.freeze({
  skilled: { quickest: 2, slowest: 12, shake: 0.1, lapses: 0.02 },
  delayed: { quickest: 12, slowest: 27, shake: 0.5, lapses: 0.1 },
});
export type Skill = keyof typeof SKILLS;

/** A player has watched the shooter take aim, so they answer a shot this many times as fast. */
const SHOT_ALERTNESS = 2;

/**
 * A player that sees the level, the telegraphed dangers and the props' lures, and answers with ordinary
 * inputs. It knows no enemy by name, so it can play any mod that warns of its blows.
 */
export class Bot {
  readonly #world: World;
  readonly #skill: (typeof SKILLS)[Skill];
  readonly #random: Random;
  readonly #errands: Errands;
  /** The tick from which it believes that its foe is open to a blow. */
  #openAt = 0;
  #last: Input = 0;

  constructor({ world }: Simulation, skill: Skill = 'skilled') {
    this.#world = world;
    this.#skill = SKILLS[skill];
    this.#random = Random.from(world.setup.seed, 'bot');
    this.#errands = new Errands(world);
  }

  next(): Input {
    // A key must come up before it can be pressed again.
    this.#last = this.#decide() & ~(this.#last & (BUTTONS.dash | BUTTONS.use));
    return this.#last;
  }

  #decide(): Input {
    const { state } = this.#world;
    if (state.pause > 0) return this.#last & BUTTONS.attack;
    if (state.phase === 'choosing')
      return packInput({ pick: this.#random.int(1, state.choices[0].options.length) });
    if (state.phase !== 'playing') return packInput({ use: state.phase === 'cleared' });
    const foe = this.#nearestFoe();
    return foe ? this.#fight(foe) : this.#explore();
  }

  #nearestFoe(): Body | undefined {
    const { enemies, state } = this.#world;
    let nearest: Body | undefined;
    let least = Infinity;
    for (const enemy of enemies) {
      const away = distance(state.hero, enemy.state) + (enemy.state.guarded ? 100 : 0);
      if (enemy.state.hp > 0 && away < least) [nearest, least] = [enemy, away];
    }
    return nearest;
  }

  #fight(foe: Body): Input {
    const { state, pathfinder } = this.#world;
    const { hero, tick } = state;
    const { shake } = this.#skill;
    if (foe.state.guarded) this.#openAt = tick + this.#skill.quickest;
    const gap = distance(hero, foe.state) - foe.document.radius - this.#world.stat('reach');
    const move = this.#safely(gap > -2 ? this.#toward(pathfinder.waypoint(hero, foe.state)) : STILL);
    const attack = gap < 0 && foe.canBeHurt && !foe.state.guarded && tick >= this.#openAt;
    const aim = attack ? angleTo(hero, foe.state) + this.#random.between(-shake, shake) : undefined;
    // Tapping would queue a second swing, so the key is held for as long as one is wanted.
    return packInput({ moveX: move.x, moveY: move.y, dash: move.dash, attack, aim });
  }

  #explore(): Input {
    const { state, pathfinder, props, enemies } = this.#world;
    const prize = this.#errands.prize();
    let goal: Point = state.hero;
    if (prize) goal = pathfinder.waypoint(state.hero, prize);
    else if (!state.sealed && enemies.length === 0) goal = this.#errands.onward();
    const move = this.#safely(this.#toward(goal));
    const use = prize?.prompt !== undefined && props.usable === prize;
    return packInput({ moveX: move.x, moveY: move.y, dash: move.dash, use });
  }

  #toward(goal: Point): Move {
    const { hero } = this.#world.state;
    const away = distance(hero, goal);
    return away < 0.5 ? STILL : { x: (goal.x - hero.x) / away, y: (goal.y - hero.y) / away };
  }

  #safely(wish: Move): Move {
    const { enemies, shots: flying, tick } = this.#world.state;
    const dangers: Danger[] = [];
    for (const { danger } of enemies) if (danger && this.#hasNoticed(danger.since)) dangers.push(danger);
    const shots = flying.filter(
      ({ friendly, age }) => !friendly && this.#hasNoticed(tick - age, SHOT_ALERTNESS),
    );
    return dangers.length + shots.length === 0
      ? wish
      : new Dodge(this.#world, { dangers, shots }).refine(wish);
  }

  /** Each threat takes its own time to notice, which follows from the tick that it appeared on. */
  #hasNoticed(since: number, alertness = 1): boolean {
    const { quickest, slowest, lapses } = this.#skill;
    const roll = Math.imul(since, 0x2c1b3c6d) >>> 16;
    if (roll < lapses * 0x10000) return false;
    return (this.#world.state.tick - since) * alertness >= quickest + (roll % (slowest - quickest + 1));
  }
}
