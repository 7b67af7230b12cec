// How the base game treats the bot: the figures of docs/balance.md. SWEEP=full plays 1,000 seeds instead of 50.
import { Bot, SKILLS, type Skill } from '../../core/engine/bot/bot.ts';
import { playtest, type RunReport } from '../../core/engine/bot/playtest.ts';
import { Simulation } from '../../core/engine/run/simulation.ts';
import { TICKS_PER_SECOND, ticksOf } from '../../core/engine/run/time.ts';
import { type Game, load } from '../../core/node/index.ts';
import type { Bench } from './measure.ts';

const SEEDS = Array.from({ length: process.env.SWEEP === 'full' ? 1000 : 50 }, (_, i) => String(i + 1));
const FLOORS = [1, 2, 3];
const ATTACKS = ['slam', 'sweep', 'charge'];

const mean = (values: number[]) => (values.reduce((sum, each) => sum + each, 0) / values.length).toFixed(2);
const share = (part: unknown[], whole: unknown[]) => `${((100 * part.length) / whole.length).toFixed(1)}%`;

function floorFigures(runs: RunReport[], floor: number): string {
  const played = runs.flatMap(({ floors }) => floors.filter((each) => each.floor === floor));
  const cleared = played.filter((each) => each.cleared);
  const bosses = played.flatMap(({ boss }) => boss ?? []);
  const unhurt = bosses.filter(({ damageTaken }) => damageTaken === 0);
  return [
    `cleared ${cleared.length} of ${played.length}`,
    `damage ${mean(played.map(({ damageTaken }) => damageTaken))}`,
    `kills ${mean(cleared.map(({ kills }) => kills))}`,
    `${mean(cleared.map(({ ticks }) => ticks / TICKS_PER_SECOND))} s`,
    `boss room ${mean(bosses.map(({ ticks }) => ticks / TICKS_PER_SECOND))} s`,
    `boss killed unhurt ${share(unhurt, bosses)}`,
  ].join(', ');
}

function damageSources(runs: RunReport[]): string {
  const totals = new Map<string, number>();
  for (const [source, damage] of runs.flatMap(({ damageBy }) => Object.entries(damageBy)))
    totals.set(source, (totals.get(source) ?? 0) + damage);
  return [...totals]
    .sort((a, b) => b[1] - a[1])
    .map(([source, damage]) => `${source} ${(damage / runs.length).toFixed(2)}`)
    .join(', ');
}

/** How often the first floor's boss began each attack, if the bot beat him. */
function bossAttacks(game: Game, seed: string, skill: Skill): number[][] {
  const simulation = Simulation.start(game, { seed });
  const bot = new Bot(simulation, skill);
  const { state } = simulation;
  const counts = ATTACKS.map(() => 0);
  let last = '';
  while (!state.stairsOpen && state.phase !== 'dead' && state.tick < ticksOf(1800)) {
    simulation.step(bot.next());
    const now = state.enemies[0]?.state ?? '';
    if (now !== last && ATTACKS.includes(now)) counts[ATTACKS.indexOf(now)]++;
    last = now;
  }
  return state.stairsOpen ? [counts] : [];
}

export default (async (report) => {
  const game = await load();
  for (const skill of Object.keys(SKILLS) as Skill[]) {
    const say = (name: string, measured: string) => report({ name: `${skill}, ${name}`, measured });
    const runs = SEEDS.map((seed) => playtest(game, { seed, skill, floors: FLOORS.length }).report);
    const outcomes = ['won', 'died', 'stuck', 'crashed'].map(
      (outcome) => `${runs.filter((run) => run.outcome === outcome).length} ${outcome}`,
    );
    say(`${SEEDS.length} seeds`, outcomes.join(', '));
    for (const { seed, trouble } of runs) if (trouble) say(`seed ${seed}`, trouble);
    for (const floor of FLOORS) say(`floor ${floor}`, floorFigures(runs, floor));
    say('damage a run', damageSources(runs));
    const fights = SEEDS.flatMap((seed) => bossAttacks(game, seed, skill));
    const varied = fights.filter((counts) => counts.every((count) => count > 1));
    const means = ATTACKS.map((attack, index) => `${attack} ${mean(fights.map((counts) => counts[index]))}`);
    say('first boss', `${means.join(', ')}; each more than once in ${share(varied, fights)}`);
  }
}) satisfies Bench;
