import { type Content, definePlugin, type Prop, type Run } from 'cryptfall/sdk';
import { label } from './label.ts';
import { type Goods, goodsOf, openShop, priceOf } from './stock.ts';

export type * from './schemas.gen.ts';

declare module 'cryptfall/sdk' {
  interface RunEvents {
    /** `item` is the id of the pickup or boon. */
    wareBought: { readonly kind: Goods['kind']; readonly item: string; readonly price: number };
  }
}

function buy(content: Content, run: Run, prop: Prop, { shop, kind, item }: Goods): void {
  const { buyEffect, refuseEffect } = content.get('shop', shop);
  const { hero } = run;
  const price = prop.price ?? 0;
  const isWasted = prop.lure === 'heal' && hero.hp >= hero.maxHp;
  if (isWasted || !run.addGold(-price)) {
    run.announce(isWasted ? 'You are not hurt' : 'Not enough gold', { style: 'hint', seconds: 1.5 });
    if (refuseEffect) run.effect(refuseEffect, prop);
    return;
  }
  run.removeProp(prop);
  if (buyEffect) run.effect(buyEffect, prop);
  if (kind === 'boon') run.emit('boonRequested', { boon: item });
  else run.emit('pickupRequested', { pickup: item, at: hero });
  run.emit('wareBought', { kind, item, price });
}

/** Follows the hero's discount, and withdraws any boon that they have no more room for. */
function reviewStock(content: Content, run: Run): void {
  for (const prop of [...run.props]) {
    const goods = goodsOf(prop);
    if (!goods) continue;
    const isFull = goods.kind === 'boon' && run.stat(goods.item) >= content.get('boon', goods.item).most;
    if (isFull) run.removeProp(prop);
    else run.changeProp(prop, { price: priceOf(run, content.get('shop', goods.shop), goods) });
  }
}

export default definePlugin(({ hooks, content }) => {
  hooks.hudWidgets.tap((widgets) => widgets.add('label', label));

  hooks.roomEntered.tap(({ room, first }, run) => {
    if (room.type !== 'shop') return;
    if (!first) return reviewStock(content, run);
    const shop = run.random('shops').weighted(content.all('shop'), ({ weight }) => weight);
    openShop(content, run, shop);
  });

  hooks.boonGained.tap((_, run) => reviewStock(content, run));

  hooks.propUsed.tap(({ prop }, run) => {
    const goods = goodsOf(prop);
    if (goods) buy(content, run, prop, goods);
  });
});
