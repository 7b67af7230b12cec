import type { Content, Point, Prop, RewardDocument, Room, Run } from 'cryptfall/sdk';
import { COIN, drop } from './drops.ts';

/** How many rooms of each type the run has cleared. */
const fresh = (): Record<string, number> => ({});

function give(content: Content, run: Run, reward: RewardDocument, { x, y }: Point): void {
  const at = Object.freeze({ x, y });
  drop(run, content.get('pickup', COIN), at, reward.gold);
  if (reward.pickup) drop(run, content.get('pickup', reward.pickup), at, 1);
  if (reward.effect) run.effect(reward.effect, at);
  run.emit('rewardGiven', { reward, at });
}

export function rewardRoom(content: Content, run: Run, { type }: Room): void {
  const cleared = run.slot(fresh);
  cleared[type] = (cleared[type] ?? 0) + 1;
  const at = run.isFree(run.centre) ? run.centre : run.nearestFree(run.centre);
  for (const reward of content.all('reward')) {
    if (reward.for !== type || cleared[type] % reward.every !== 0) continue;
    const chance = reward.chance === 1 ? 1 : reward.chance * (1 + run.stat('luck'));
    if (run.random(reward.id).chance(chance)) give(content, run, reward, at);
  }
}

export function placeChests(content: Content, run: Run, room: Room): void {
  const marked: readonly Point[] = run.markers('chest');
  const places = marked.length === 0 && room.type === 'treasure' ? [run.nearestFree(run.centre)] : marked;
  const chests = content.all('chest').filter(({ weight }) => weight > 0);
  if (chests.length === 0) return;
  for (const { x, y } of places) {
    const { id, sprite, reach } = run.random('chests').weighted(chests, ({ weight }) => weight);
    run.addProp({ type: 'chest', x, y, sprite, reach, prompt: 'Open', lure: 'gain', data: { chest: id } });
  }
}

export function openChest(content: Content, run: Run, prop: Prop): void {
  const chest = content.get('chest', String(prop.data?.chest));
  const { x, y, sprite } = prop;
  run.removeProp(prop);
  run.addProp({ type: 'open-chest', x, y, sprite, animation: 'open' });
  if (chest.effect) run.effect(chest.effect, prop);
  const rewards = content
    .all('reward')
    .filter((reward) =>
      chest.rewards.length > 0 ? chest.rewards.includes(reward.id) : reward.for === 'chest',
    )
    .filter(({ weight }) => weight > 0);
  if (rewards.length === 0) return;
  const reward = run.random('chests').weighted(rewards, ({ weight }) => weight);
  give(content, run, reward, prop);
}
