import {
  ahead,
  angleTo,
  type Content,
  distance,
  type Kinds,
  type Point,
  type Prop,
  type Run,
  TAU,
  TICKS_PER_SECOND,
} from 'cryptfall/sdk';

/** The pickup that enemies' and rewards' gold is dropped as. */
export const COIN = 'pickups:coin';

/** Ticks that a dropped pickup lies still, so that it is seen before it flies to the hero. */
const SETTLING = 20;

export const isPickup = (prop: Prop): boolean => prop.type === 'pickup' && prop.plugin === 'pickups';

const pickupOf = (content: Content, prop: Prop): Kinds['pickup'] =>
  content.get('pickup', String(prop.data?.pickup));

const onlyHeals = ({ heal, gold }: Kinds['pickup']): boolean => heal > 0 && gold === 0;

export function drop(run: Run, pickup: Kinds['pickup'], at: Point, count: number): void {
  const random = run.random('scatter');
  const origin = run.isFree(at) ? at : run.nearestFree(at);
  const { sprite, reach, pull, scatter } = pickup;
  let left = count;
  for (let pieces = Math.min(count, pickup.mostPieces); pieces > 0; pieces--) {
    const share = Math.ceil(left / pieces);
    left -= share;
    const aside = ahead(origin, random.between(0, TAU), scatter * random.between(0.6, 1));
    const { x, y } = run.isFree(aside) && run.canSee(origin, aside) ? aside : origin;
    const data = { pickup: pickup.id, count: share, pull, settledAt: run.tick + SETTLING };
    run.addProp({
      type: 'pickup',
      x,
      y,
      sprite,
      reach,
      bob: true,
      lure: onlyHeals(pickup) ? 'heal' : 'gain',
      data,
    });
  }
}

export function collect(content: Content, run: Run, prop: Prop): void {
  const pickup = pickupOf(content, prop);
  const { hero } = run;
  if (onlyHeals(pickup) && hero.hp >= hero.maxHp) return;
  const count = Number(prop.data?.count);
  run.removeProp(prop);
  if (pickup.heal > 0) run.heal(hero, pickup.heal * count);
  if (pickup.gold > 0) run.addGold(pickup.gold * count);
  if (pickup.effect) run.effect(pickup.effect, prop);
  run.emit('pickupCollected', { pickup, count });
}

/** Moves each pickup that the hero has come near a step toward them. */
export function attract(content: Content, run: Run): void {
  const { hero, props } = run;
  if (props.length === 0) return;
  const magnet = run.stat('magnet');
  for (const prop of props) {
    const pull = isPickup(prop) ? Number(prop.data?.pull) : 0;
    if (pull === 0 || run.tick < Number(prop.data?.settledAt)) continue;
    const away = distance(prop, hero);
    if (away > pull + magnet) continue;
    const step = Math.min(away, pickupOf(content, prop).pullSpeed / TICKS_PER_SECOND);
    const next = ahead(prop, angleTo(prop, hero), step);
    if (run.isFree(next)) run.moveProp(prop, next);
  }
}
