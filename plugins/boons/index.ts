import type {} from 'cryptfall/plugins/pickups';
import { type BoonDocument, type Content, definePlugin, type Run } from 'cryptfall/sdk';
import { tapDefence } from './defence.ts';
import { drawBoons, iconOf, rulesOf } from './draw.ts';
import { tapOffence } from './offence.ts';
import { slotOf } from './slot.ts';
import { held, ward } from './widgets.ts';

export { drawBoons, iconOf, rulesOf } from './draw.ts';
export type * from './schemas.gen.ts';

declare module 'cryptfall/sdk' {
  interface RunEvents {
    boonGained: { readonly boon: BoonDocument };
    /** `boon` is an id. */
    boonRequested: { readonly boon?: string };
  }
}

function offer(content: Content, run: Run): void {
  const { choices, rarities } = rulesOf(content);
  const options = drawBoons(content, run, choices).map((boon) => {
    const { id, name, text, rarity } = boon;
    return { id, name, text, sprite: iconOf(boon), tag: rarity, color: rarities[rarity].color };
  });
  if (options.length === 0) return;
  run.effect('offer', run.hero);
  run.offer({ title: 'Choose a boon', options });
}

function gain(run: Run, boon: BoonDocument): void {
  const slot = slotOf(run);
  if (!slot.held.includes(boon.id)) slot.held.push(boon.id);
  run.boost(boon.id, { add: 1 });
  for (const [stat, by] of Object.entries(boon.stats)) run.boost(stat, by);
  if (boon.heal > 0) run.heal(run.hero, boon.heal);
  run.effect('gain', run.hero);
  run.emit('boonGained', { boon });
}

export default definePlugin((context) => {
  const { id, hooks, content } = context;

  hooks.hudWidgets.tap((widgets) => {
    widgets.add('held', held(content));
    widgets.add('ward', ward);
  });

  hooks.rewardGiven.tap(({ reward }, run) => {
    if (reward.boon) offer(content, run);
  });

  hooks.boonRequested.tap(({ boon }, run) => {
    if (boon) gain(run, content.get('boon', boon));
    else offer(content, run);
  });

  hooks.choiceMade.tap(({ plugin, option }, run) => {
    if (plugin === id) gain(run, content.get('boon', option.id));
  });

  tapOffence(context);
  tapDefence(context);
});
