import { drawBoons, iconOf, rulesOf } from 'cryptfall/plugins/boons';
import { type Content, clamp, distance, type Point, type Prop, type Run, TILE_SIZE } from 'cryptfall/sdk';
import type { ShopDocument } from './schemas.gen.ts';

/** What a prop on sale carries. `item` is the id of a pickup or of a boon. */
export type Goods = {
  readonly shop: string;
  readonly kind: 'pickup' | 'boon';
  readonly item: string;
  readonly name: string;
  readonly text: string;
  readonly color: string;
  /** Before markup and discount. */
  readonly cost: number;
};

export const goodsOf = (prop: Prop | undefined): Goods | undefined =>
  prop?.plugin === 'shop' && prop.type === 'ware' ? (prop.data as Goods) : undefined;

export function priceOf(run: Run, shop: ShopDocument, { cost }: Goods): number {
  const markup = 1 + shop.markup * (run.floor.number - 1);
  return Math.round(cost * markup * (1 - clamp(run.stat('discount'), 0, 1)));
}

function chooseStock(content: Content, run: Run, shop: ShopDocument) {
  const { rarities } = rulesOf(content);
  const wares = run.random('stock').shuffled(content.all('ware')).slice(0, shop.pickups);
  const pickups = wares.map(({ name, text, pickup: item, price: cost }) => {
    const { sprite, heal } = content.get('pickup', item);
    const data: Goods = {
      shop: shop.id,
      kind: 'pickup',
      item,
      name,
      text,
      color: rarities.common.color,
      cost,
    };
    return { sprite, lure: heal > 0 ? ('heal' as const) : ('gain' as const), data };
  });
  const boons = drawBoons(content, run, shop.boons).map((boon) => {
    const { id: item, name, text, rarity } = boon;
    const [{ color }, cost] = [rarities[rarity], shop.boonPrices[rarity]];
    const data: Goods = { shop: shop.id, kind: 'boon', item, name, text, color, cost };
    return { sprite: iconOf(boon), lure: 'gain' as const, data };
  });
  return [...pickups, ...boons].sort((a, b) => a.data.cost - b.data.cost);
}

/** Places the shopkeeper, and lays the wares on the room's `ware` markers, or else in a row in front of him. */
export function openShop(content: Content, run: Run, shop: ShopDocument): void {
  const { centre } = run;
  const keeper = run.markers('shopkeeper')[0] ?? run.nearestFree({ x: centre.x, y: centre.y - TILE_SIZE });
  run.addProp({ type: 'shopkeeper', x: keeper.x, y: keeper.y, sprite: shop.keeper });
  const stands = run.markers('ware');
  const taken: Point[] = [keeper, ...stands];
  const isRoomy = (point: Point): boolean =>
    taken.every((other) => distance(point, other) >= shop.spacing - 1);
  chooseStock(content, run, shop).forEach((ware, index, { length }) => {
    const inRow = { x: keeper.x + (index - (length - 1) / 2) * shop.spacing, y: keeper.y + shop.spacing };
    const { x, y } =
      stands[index] ?? (run.isFree(inRow) && isRoomy(inRow) ? inRow : run.nearestFree(inRow, isRoomy));
    taken.push({ x, y });
    const price = priceOf(run, shop, ware.data);
    run.addProp({ ...ware, type: 'ware', x, y, bob: true, reach: shop.spacing / 2, prompt: 'Buy', price });
  });
  if (shop.greeting) run.announce(shop.greeting, { style: 'hint', seconds: 3 });
}
