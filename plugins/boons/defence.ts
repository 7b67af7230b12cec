import { distance, type PluginContext, ticksOf } from 'cryptfall/sdk';
import { rulesOf } from './draw.ts';
import { slotOf } from './slot.ts';

/** The powers that keep the hero alive. Each is a stat, so any boon or upgrade can grant it. */
export function tapDefence({ hooks, content }: PluginContext): void {
  const rules = rulesOf(content);

  hooks.roomSealed.tap((_, run) => {
    slotOf(run).wards = Math.floor(run.stat('wards'));
  });

  hooks.roomCleared.tap((_, run) => {
    slotOf(run).wards = 0;
  });

  hooks.damage.tap(({ amount, target }, run) => {
    if (!target.isHero || amount <= 0) return;
    const slot = slotOf(run);
    if (run.tick < slot.safeUntil) return 0;
    if (slot.wards > 0) {
      slot.wards--;
      slot.safeUntil = run.tick + ticksOf(rules.wardTime);
      run.effect('ward', target);
      return 0;
    }
    if (amount < target.hp || slot.revivalsUsed >= run.stat('revivals')) return;
    slot.revivalsUsed++;
    slot.safeUntil = run.tick + ticksOf(rules.secondWindTime);
    run.heal(target, target.maxHp);
    run.effect('second-wind', target);
    run.announce('SECOND WIND', { color: rules.rarities.epic.color });
    return 0;
  });

  hooks.hurt.tap(({ target }, run) => {
    const thorns = target.isHero && target.hp > 0 ? run.stat('thorns') : 0;
    if (thorns <= 0) return;
    run.effect('thorns', target);
    for (const enemy of run.enemies.filter((each) => distance(each, target) <= rules.thornsRadius)) {
      run.damage(enemy, thorns, { cause: 'thorns' });
    }
  });

  hooks.enemyKilled.tap((_, run) => {
    const leech = run.stat('leech');
    const slot = slotOf(run);
    if (leech <= 0 || ++slot.kills < rules.leechKills) return;
    slot.kills = 0;
    if (run.heal(run.hero, leech) > 0) run.effect('pickups:heal', run.hero);
  });
}
