import { clamp, distance } from '../maths/geometry.ts';
import type { Blow } from './api.ts';
import * as checked from './arguments.ts';
import type { Body } from './body.ts';
import type { Boost } from './state.ts';
import { ticksOf } from './time.ts';
import type { World } from './world.ts';

const FLASH_TICKS = 8;
const FARTHEST_PUSH = 400;

/** `dealer` names whoever is to blame when there is no `source`, such as the owner of a shot. */
export function hurt(
  target: Body,
  offered: number,
  blow: Blow,
  source?: Body,
  dealer = source?.state.type,
): number {
  const { world, state, document, enemy } = target;
  const cause = checked.text(blow.cause ?? 'harm', 'cause');
  const hit = { amount: checked.finite(offered, 'damage'), target: target.view, source: source?.view, cause };
  if (!target.canBeHurt) return 0;
  if (state.guarded) {
    world.emit('glanced', hit);
    return 0;
  }
  const amount = world.refine('damage', hit);
  if (amount <= 0 || !target.canBeHurt) return 0;

  knockBack(target, blow);
  const taken = Math.min(amount, state.hp);
  state.hp -= taken;
  state.flash = FLASH_TICKS;
  const dead = state.hp <= 0;
  const { hitPause, mercyTime } = world.heroDocument;
  const blamed = dealer ? `${dealer} ${cause}` : cause;
  if (enemy) {
    world.hitPause(dead ? hitPause.kill : hitPause.hit);
  } else {
    world.hitPause(dead ? hitPause.death : hitPause.hurt);
    state.mercy = ticksOf(mercyTime);
    state.invulnerable = state.mercy;
    world.count('damageTaken', taken);
    const { damageBy } = world.state;
    damageBy[blamed] = (Object.hasOwn(damageBy, blamed) ? damageBy[blamed] : 0) + taken;
  }
  world.cue(dead ? (document.deathEffect ?? document.hurtEffect) : document.hurtEffect, state);
  if (dead) fall(target);
  world.emit('hurt', { ...hit, amount: taken });
  if (dead && enemy) world.emit('enemyKilled', { enemy: target.view, cause });
  if (dead && !enemy) world.emit('runEnded', { cause: blamed });
  return taken;
}

export function heal({ state }: Body, amount: number): number {
  const restored = state.hp > 0 ? clamp(checked.finite(amount, 'amount'), 0, state.maxHp - state.hp) : 0;
  state.hp += restored;
  return restored;
}

/** Changes one of the hero's stats for the rest of the run. */
export function boost(world: World, stat: string, { add = 0, multiply = 1 }: Partial<Boost>): void {
  const { state } = world;
  const old = Object.hasOwn(state.boosts, checked.text(stat, 'stat'))
    ? state.boosts[stat]
    : { add: 0, multiply: 1 };
  const sum = {
    add: checked.finite(old.add + checked.finite(add, 'add'), 'the sum of adds'),
    multiply: checked.finite(
      old.multiply * checked.finite(multiply, 'multiply'),
      'the product of multipliers',
    ),
  };
  state.boosts = { ...state.boosts, [stat]: sum };
  const { hero } = state;
  const maxHp = Math.max(1, world.stat('maxHp'));
  if (hero.hp > 0) hero.hp = Math.min(maxHp, hero.hp + Math.max(0, maxHp - hero.maxHp));
  hero.maxHp = maxHp;
}

function knockBack({ state, enemy }: Body, { from, push = 0 }: Blow): void {
  if (!from) return;
  const origin = checked.point(from, 'from');
  const away = distance(origin, state);
  const length = clamp(checked.finite(push, 'push') * (enemy?.knockback ?? 1), -FARTHEST_PUSH, FARTHEST_PUSH);
  if (away === 0) return;
  state.pushX = ((state.x - origin.x) / away) * length;
  state.pushY = ((state.y - origin.y) / away) * length;
}

function fall(body: Body): void {
  const { world, state } = body;
  state.danger = null;
  if (body.enemy) {
    world.count('kills', 1);
    if (body.ai.states.dying) body.enter('dying');
    else world.remove(body);
  } else {
    body.enter('dead');
    world.setPhase('dead');
  }
}
