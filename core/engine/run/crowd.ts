import type { EnemyDocument } from '../kinds/schemas.gen.ts';
import type { Point } from '../maths/geometry.ts';
import type { SpawnOptions } from './api.ts';
import * as checked from './arguments.ts';
import { Body, newActor } from './body.ts';
import { ticksOf } from './time.ts';
import type { World } from './world.ts';

const MOST_ENEMIES = 2000;
/** Pixels a tick that overlapping enemies give way by. */
const SHOVE = 0.4;

export function spawn(
  world: World,
  enemy: EnemyDocument,
  at: Point,
  { fadeIn = 0, grace = 0 }: SpawnOptions,
): Body {
  checked.underLimit(world.enemies.length, MOST_ENEMIES, 'enemies in a room');
  const wanted = checked.point(at, 'the spawn point');
  const place = world.arena.isFree(wanted.x, wanted.y) ? wanted : world.arena.nearestFree(wanted);
  const solidAt = ticksOf(checked.finite(fadeIn, 'fadeIn'));
  const awakeAt = solidAt + ticksOf(checked.finite(grace, 'grace'));
  const state = newActor(
    world.state.nextId++,
    enemy.id,
    place,
    enemy.hp * world.plan.enemyHp,
    solidAt,
    awakeAt,
  );
  const body = new Body(world, state, false);
  world.setEnemies([...world.enemies, body]);
  body.awaken();
  world.emit('enemySpawned', { enemy: body.view });
  return body;
}

/** Eases overlapping enemies apart, so that a pack stays readable. Those that blows cannot push stand firm. */
export function spreadOut({ enemies, arena }: World): void {
  const row = enemies.toSorted((a, b) => a.state.x - b.state.x);
  const widest = row.reduce((most, body) => Math.max(most, body.document.radius), 0);
  for (let i = 0; i < row.length; i++) {
    const a = row[i];
    for (let j = i + 1; j < row.length && row[j].state.x - a.state.x < a.document.radius + widest; j++) {
      const b = row[j];
      const dx = b.state.x - a.state.x || 0.01;
      const dy = b.state.y - a.state.y;
      const apart = Math.sqrt(dx * dx + dy * dy);
      if (apart >= a.document.radius + b.document.radius) continue;
      const share = SHOVE / apart;
      if (a.enemy?.knockback) arena.slide(a.state, -dx * share, -dy * share);
      if (b.enemy?.knockback) arena.slide(b.state, dx * share, dy * share);
    }
  }
}
