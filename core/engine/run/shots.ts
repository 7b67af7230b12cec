import type { ShotDocument } from '../kinds/schemas.gen.ts';
import { cos, sin } from '../maths/elementary.ts';
import { distance, type Point } from '../maths/geometry.ts';
import * as checked from './arguments.ts';
import type { Body } from './body.ts';
import { hurt } from './combat.ts';
import type { ShotState } from './state.ts';
import { TICKS_PER_SECOND, ticksOf } from './time.ts';
import type { World } from './world.ts';

const MOST_SHOTS = 10_000;
const PUSH = 4;

type Origin = Pick<ShotState, 'damage' | 'owner' | 'friendly'>;

export function fire(world: World, shot: ShotDocument, from: Point, angle: number, origin: Origin): void {
  const { shots } = world.state;
  checked.underLimit(shots.length, MOST_SHOTS, 'shots in a room');
  const { x, y } = checked.point(from, 'the shot');
  const step = shot.speed / TICKS_PER_SECOND;
  shots.push({
    type: shot.id,
    owner: origin.owner,
    friendly: origin.friendly,
    damage: checked.finite(origin.damage, 'damage'),
    angle: checked.finite(angle, 'angle'),
    vx: cos(angle) * step,
    vy: sin(angle) * step,
    x,
    y,
    age: 0,
  });
  world.cue(shot.fireEffect, { x, y }, angle);
}

/** Flies every shot one tick. A shot passes through whoever is invulnerable. */
export function moveShots(world: World): void {
  const { state, arena } = world;
  const ended = new Set<ShotState>();
  // A hit calls hooks, which may fire more shots or clear them all.
  for (const shot of [...state.shots]) {
    const { radius, lifetime, endEffect } = world.runtime.content.get('shot', shot.type);
    const from = { x: shot.x, y: shot.y };
    shot.x += shot.vx;
    shot.y += shot.vy;
    shot.age++;
    const meets = (body: Body): boolean =>
      distance(shot, body.state) <= radius + body.document.radius && body.canBeHurt;
    const target = shot.friendly ? world.enemies.find(meets) : meets(world.hero) && world.hero;
    if (!target && shot.age < ticksOf(lifetime) && !arena.isSolid(shot.x, shot.y)) continue;
    ended.add(shot);
    world.cue(endEffect, shot, shot.angle);
    if (target) hurt(target, shot.damage, { from, push: PUSH, cause: 'shot' }, undefined, shot.owner);
  }
  if (ended.size > 0) state.shots = state.shots.filter((shot) => !ended.has(shot));
}
