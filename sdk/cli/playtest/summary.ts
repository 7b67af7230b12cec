import type { FloorReport, RunReport } from '../../../core/engine/bot/playtest.ts';
import { TICKS_PER_SECOND } from '../../../core/engine/run/time.ts';
import { print, printTable } from '../terminal.ts';

const OUTCOMES = ['won', 'died', 'stuck', 'crashed'] as const;

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;
const share = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;

function clock(ticks: readonly number[]): string {
  if (ticks.length === 0) return '-';
  const seconds = Math.round(mean(ticks) / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function floorRow(floor: number, attempts: readonly FloorReport[]): string[] {
  const cleared = attempts.filter((attempt) => attempt.cleared);
  const bosses = attempts.flatMap(({ boss }) => boss ?? []);
  return [
    String(floor),
    String(attempts.length),
    share(cleared.length, attempts.length),
    clock(cleared.map(({ ticks }) => ticks)),
    mean(attempts.map(({ kills }) => kills)).toFixed(1),
    mean(attempts.map(({ damageTaken }) => damageTaken)).toFixed(2),
    clock(bosses.map(({ ticks }) => ticks)),
    share(bosses.filter(({ damageTaken }) => damageTaken === 0).length, attempts.length),
  ];
}

export function printSummary(runs: readonly RunReport[], skill: string): void {
  const counts = OUTCOMES.map(
    (outcome) => `${runs.filter((run) => run.outcome === outcome).length} ${outcome}`,
  );
  print(`${runs.length} ${runs.length === 1 ? 'run' : 'runs'} by the ${skill} bot: ${counts.join(', ')}\n`);

  const attempts = runs.flatMap(({ floors }) => floors);
  const depths = [...new Set(attempts.map(({ floor }) => floor))].sort((a, b) => a - b);
  printTable([
    ['Floor', 'Reached', 'Cleared', 'Time', 'Kills', 'Damage', 'Boss fight', 'Boss unhurt'],
    ...depths.map((depth) =>
      floorRow(
        depth,
        attempts.filter(({ floor }) => floor === depth),
      ),
    ),
  ]);

  const sources = new Map<string, number>();
  for (const [source, amount] of runs.flatMap(({ damageBy }) => Object.entries(damageBy))) {
    sources.set(source, (sources.get(source) ?? 0) + amount);
  }
  if (sources.size === 0) return;
  print('');
  printTable([
    ['Source', 'Damage a run'],
    ...[...sources]
      .sort((a, b) => b[1] - a[1])
      .map(([source, amount]) => [source, (amount / runs.length).toFixed(2)]),
  ]);
}
