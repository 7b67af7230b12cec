import type { Guard } from '../../../core/kernel/guard.ts';
import { type PluginTime, Profiler } from '../../../core/kernel/profiler.ts';
import { print, printTable } from '../terminal.ts';

/** One plugin's share of a playtest. Times are microseconds a tick. */
interface PluginProfile {
  readonly plugin: string;
  readonly time: number;
  readonly calls: number;
  readonly hooks: Readonly<Record<string, number>>;
}

/** Times the calls through a guard, beside whatever traces them already. */
export function startProfile(guard: Guard): Profiler {
  const profiler = new Profiler();
  guard.tracer = profiler.beside(guard.tracer);
  return profiler;
}

/** Adds up the times of all runs. Slowest first. */
export function profileOf(times: readonly PluginTime[], ticks: number): PluginProfile[] {
  const totals = new Map<string, { time: number; calls: number; hooks: Map<string, number> }>();
  for (const { part, time, calls } of times.flatMap(({ parts }) => parts)) {
    const total = totals.get(part.plugin) ?? { time: 0, calls: 0, hooks: new Map() };
    const share = (1000 * time) / Math.max(1, ticks);
    total.time += share;
    total.calls += calls;
    total.hooks.set(part.hook, (total.hooks.get(part.hook) ?? 0) + share);
    totals.set(part.plugin, total);
  }
  return Array.from(totals, ([plugin, { time, calls, hooks }]) => ({
    plugin,
    time,
    calls,
    hooks: Object.fromEntries([...hooks].sort((a, b) => b[1] - a[1])),
  })).sort((a, b) => b.time - a.time);
}

export function printProfile(profile: readonly PluginProfile[]): void {
  const whole = profile.reduce((sum, { time }) => sum + time, 0);
  print('');
  printTable([
    ['Plugin', 'µs a tick', 'Share', 'Calls', 'Slowest hook'],
    ...profile.map(({ plugin, time, calls, hooks }) => [
      plugin,
      time.toFixed(2),
      `${((100 * time) / whole).toFixed(1)}%`,
      String(calls),
      Object.keys(hooks)[0],
    ]),
  ]);
}
