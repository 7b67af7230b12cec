import { definePlugin, type Point } from 'cryptfall/sdk';
import { attract, COIN, collect, drop, isPickup } from './drops.ts';
import { openChest, placeChests, rewardRoom } from './rewards.ts';

export type * from './schemas.gen.ts';

declare module 'cryptfall/sdk' {
  interface RunEvents {
    /** One piece on the floor may stand for several: `count` says how many. */
    pickupCollected: { readonly pickup: PickupDocument; readonly count: number };
    /** `count` is 1 unless given. */
    pickupRequested: { readonly pickup: string; readonly at: Point; readonly count?: number };
    rewardGiven: { readonly reward: RewardDocument; readonly at: Point };
  }
}

export default definePlugin(({ id, hooks, content }) => {
  hooks.pickupRequested.tap(({ pickup, at, count = 1 }, run) =>
    drop(run, content.get('pickup', pickup), at, count),
  );

  hooks.enemyKilled.tap(({ enemy }, run) =>
    drop(run, content.get('pickup', COIN), enemy, enemy.enemy?.gold ?? 0),
  );

  hooks.roomCleared.tap(({ room }, run) => rewardRoom(content, run, room));

  hooks.roomEntered.tap(({ room, first }, run) => {
    if (first) placeChests(content, run, room);
  });

  hooks.tick.tap((_, run) => attract(content, run));

  hooks.propTouched.tap(({ prop }, run) => {
    if (isPickup(prop)) collect(content, run, prop);
  });

  hooks.propUsed.tap(({ prop }, run) => {
    if (prop.plugin === id && prop.type === 'chest') openChest(content, run, prop);
  });
});
