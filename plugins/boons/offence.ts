import type {} from 'cryptfall/plugins/hero';
import { ahead, distance, type PluginContext, TAU, ticksOf } from 'cryptfall/sdk';
import { rulesOf } from './draw.ts';
import { slotOf } from './slot.ts';

/** The powers that hurt enemies or profit from kills. Each is a stat, so any boon or upgrade can grant it. */
export function tapOffence({ hooks, content, has }: PluginContext): void {
  const rules = rulesOf(content);

  hooks.damage.tap(({ amount, target, source }, run) => {
    if (!source?.isHero || target.guarded || amount <= 0) return;
    const blow = amount + (source.hp <= rules.lastStandHp ? run.stat('lastStand') : 0);
    if (!run.random('critical').chance(run.stat('critChance'))) return blow;
    run.effect('critical', target);
    return blow * rules.critical;
  });

  hooks.enemyKilled.tap(({ enemy, cause }, run) => {
    const bounty = Math.floor(run.stat('bounty'));
    if (bounty > 0) run.emit('pickupRequested', { pickup: 'pickups:coin', at: enemy, count: bounty });
    const shards = cause === 'sword' ? Math.floor(run.stat('shards')) : 0;
    for (let nth = 0; nth < shards; nth++) {
      run.shoot('shard', enemy, run.hero.facing + (nth * TAU) / shards, rules.shardDamage, true);
    }
  });

  if (!has('hero')) return;

  hooks.heroAttacked.tap(({ angle }, run) => {
    const { hero } = run;
    const damage = run.stat('swordWave');
    if (damage > 0 && hero.hp >= hero.maxHp * rules.waveShare) {
      run.shoot('wave', ahead(hero, angle, hero.radius), angle, damage, true);
    }
  });

  hooks.heroDashed.tap((_, run) => {
    if (run.stat('dashDamage') <= 0) return;
    Object.assign(slotOf(run), { burned: [], dashEndsAt: run.tick + ticksOf(run.stat('dashTime')) });
  });

  hooks.tick.tap((_, run) => {
    const slot = slotOf(run);
    if (!slot.burned) return;
    const { hero } = run;
    run.effect('embers', hero);
    for (const enemy of run.enemies) {
      if (slot.burned.includes(enemy.id) || distance(enemy, hero) > rules.emberRadius + enemy.radius)
        continue;
      slot.burned.push(enemy.id);
      run.damage(enemy, run.stat('dashDamage'), { cause: 'embers' });
    }
    if (run.tick >= slot.dashEndsAt) slot.burned = null;
  });
}
