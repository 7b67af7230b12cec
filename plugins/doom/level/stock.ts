import type { FloorPlan, Level, PluginContext, Random } from 'cryptfall/sdk';
import type { Stock } from './things.ts';

const COIN = 'pickups:coin';
/** One coin on a Doom map stands for this much gold. */
const GOLD_A_COIN = 2;

/** What the plugins that are loaded put in a room: its encounter, its rewards and a shop's wares. */
export function stockOf(
  { content, has, emit }: PluginContext,
  { seed, rooms, links }: Level,
  floor: FloorPlan,
  room: number,
  random: Random,
): Stock {
  let enemies: readonly string[] = [];
  const answer = (roster: readonly string[]): void => {
    enemies = roster;
  };
  if (has('encounters'))
    emit('rosterRequested', { seed, floor, level: Object.freeze({ rooms, links }), room, answer });

  const { type } = rooms[room];
  const earned = (reward: { readonly for: string }): boolean =>
    reward.for === type || (reward.for === 'chest' && type === 'treasure');
  const rewards = (has('pickups') ? content.all('reward') : []).filter(
    (reward) => earned(reward) && random.chance(reward.chance / reward.every),
  );
  const wares = type === 'shop' && has('shop') ? content.all('ware') : [];
  const gold = rewards.reduce((sum, reward) => sum + reward.gold, 0);
  const coins = Array.from({ length: Math.min(100, Math.ceil(gold / GOLD_A_COIN)) }, () => COIN);
  const pickups = [...[...wares, ...rewards].flatMap(({ pickup }) => pickup ?? []), ...coins];
  return {
    monsters: enemies.map((id) => content.get('enemy', id).doomThing),
    items: pickups.map((id) => content.get('pickup', id).doomThing),
  };
}
