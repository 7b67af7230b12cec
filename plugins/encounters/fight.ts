import {
  type Content,
  distance,
  type FloorPlan,
  type Point,
  type Run,
  type RunView,
  ticksOf,
} from 'cryptfall/sdk';
import type { Encounter } from './grading.ts';
import { placesFor } from './places.ts';
import type { PacingDocument } from './schemas.gen.ts';

type Wave = Encounter['waves'][number];

/** However the floor multiplies it, a wave brings no more than this. */
const LARGEST_WAVE = 2000;

/** An enemy on its way. Its circle shows from the tick `warnAt`, and it starts to appear at `spawnAt`. */
interface Arrival extends Point {
  readonly enemy: string;
  readonly warnAt: number;
  readonly spawnAt: number;
}

/** The encounter in the hero's room, as far as it has got. */
interface Fight {
  readonly encounter: Encounter;
  readonly startedAt: number;
  /** The indices of the waves that have not been triggered. */
  waiting: number[];
  arrivals: Arrival[];
}

const fresh = (): { fight: Fight | null } => ({ fight: null });

export const slotOf = (run: RunView): ReturnType<typeof fresh> => run.slot(fresh);

export const pacingOf = (content: Content, run: RunView): PacingDocument =>
  content.get('pacing', run.floor.document.encounters.pacing ?? 'standard');

/** Who a wave brings. Fractions are carried from one sort of enemy to the next, so that the total scales. */
function muster({ enemies }: Wave, multiplier: number): string[] {
  const roll: string[] = [];
  let total = 0;
  for (const { enemy, count } of enemies) {
    total += count * multiplier;
    while (roll.length < Math.min(Math.round(total), LARGEST_WAVE)) roll.push(enemy);
  }
  return roll;
}

function isDue(run: Run, fight: Fight, index: number): boolean {
  const { trigger } = fight.encounter.waves[index];
  if (trigger === 'at-once') return true;
  const previousIsIn = fight.arrivals.length === 0 && !fight.waiting.includes(index - 1);
  if (trigger === 'previous-dead') {
    const { from, enemiesLeft } = run.floor.document.encounters.overlap;
    const overlaps = run.floor.number >= from && fight.encounter.grade !== 'boss';
    return previousIsIn && run.enemies.length <= (overlaps ? enemiesLeft : 0);
  }
  const { seconds, fewerThan = 0 } = trigger;
  if (seconds !== undefined && run.tick - fight.startedAt >= ticksOf(seconds)) return true;
  return previousIsIn && run.enemies.length < fewerThan;
}

/** Guards and bosses were in the room before the hero came, so they need no warning and do not multiply. */
const isPosted = ({ grade }: Encounter): boolean => grade === 'guard' || grade === 'boss';

/** Everyone who comes in a fight, wave after wave. */
export const rosterOf = (encounter: Encounter, floor: FloorPlan): string[] =>
  encounter.waves.flatMap((wave) => muster(wave, isPosted(encounter) ? 1 : floor.enemyCount));

function trigger(run: Run, fight: Fight, index: number, pacing: PacingDocument): void {
  const { grade, waves } = fight.encounter;
  const { group = index } = waves[index];
  const posted = isPosted(fight.encounter);
  const enemies = muster(waves[index], posted ? 1 : run.floor.enemyCount);
  const prefer = grade === 'boss' && index === 0 ? [run.markers('boss')[0] ?? run.centre] : [];
  const places = placesFor(run, enemies.length, { group, awayFromHero: pacing.awayFromHero, prefer });
  let warnAt = run.tick;
  for (const [nth, enemy] of enemies.entries()) {
    const isHere = posted && index === 0 && run.enemies.length < pacing.mostAtOnce;
    if (isHere) run.spawn(enemy, places[nth], { grace: grade === 'boss' ? 0 : pacing.grace });
    else fight.arrivals.push({ enemy, ...places[nth], warnAt, spawnAt: warnAt + ticksOf(pacing.warning) });
    warnAt += ticksOf(run.random('gaps').between(pacing.gap.least, pacing.gap.most));
  }
  fight.waiting = fight.waiting.filter((other) => other !== index);
  run.emit('waveSpawned', { wave: index + 1, waves: waves.length, grade, enemies: Object.freeze(enemies) });
}

function arrive(run: Run, fight: Fight, pacing: PacingDocument): void {
  const isClear = (point: Point): boolean => distance(point, run.hero) >= pacing.neverWithin;
  const stillComing: Arrival[] = [];
  for (const arrival of fight.arrivals) {
    if (arrival.warnAt === run.tick && pacing.warnEffect) run.effect(pacing.warnEffect, arrival);
    if (arrival.spawnAt > run.tick || run.enemies.length >= pacing.mostAtOnce) {
      stillComing.push(arrival);
      continue;
    }
    const place = isClear(arrival) ? arrival : run.nearestFree(arrival, isClear);
    run.spawn(arrival.enemy, place, { fadeIn: pacing.fadeIn, grace: pacing.grace });
    if (pacing.spawnEffect) run.effect(pacing.spawnEffect, place);
  }
  fight.arrivals = stillComing;
}

export function startFight(content: Content, run: Run, { grade, waves }: Encounter): void {
  const encounter = grade ? { grade, waves } : { waves };
  const fight = { encounter, startedAt: run.tick, waiting: [...waves.keys()], arrivals: [] };
  slotOf(run).fight = fight;
  if (grade !== 'guard') {
    run.seal();
    run.announce('SEALED', { color: '#d23c3c', seconds: 1 });
  }
  advance(content, run, fight);
}

/** Sends the waves and enemies whose time has come. Returns whether the fight is won. */
export function advance(content: Content, run: Run, fight: Fight): boolean {
  for (const index of fight.waiting) {
    if (isDue(run, fight, index)) trigger(run, fight, index, pacingOf(content, run));
  }
  if (fight.arrivals.length > 0) arrive(run, fight, pacingOf(content, run));
  return fight.waiting.length === 0 && fight.arrivals.length === 0 && run.enemies.length === 0;
}
