import type { Part, Tracer } from './guard.ts';

export interface PartTime {
  readonly part: Part;
  readonly calls: number;
  /** Milliseconds in its own code and the engine calls that it made, but not in the hooks that those set off. */
  readonly time: number;
}

export interface PluginTime {
  readonly plugin: string;
  readonly calls: number;
  readonly time: number;
  /** Slowest first. */
  readonly parts: readonly PartTime[];
}

type Tally = { -readonly [Field in keyof PartTime]: PartTime[Field] };

const slowestFirst = (a: { time: number }, b: { time: number }): number => b.time - a.time;

/** Charges time to whichever part is running. Make it the guard's tracer. */
export class Profiler implements Tracer {
  readonly #tallies = new Map<string, Tally>();
  readonly #running: Tally[] = [];
  readonly #now: () => number;
  #since = 0;

  constructor(now: () => number = () => performance.now()) {
    this.#now = now;
  }

  /** A tracer that tells both this and the one that the guard has already. */
  beside(other: Tracer | undefined): Tracer {
    return {
      enter: (part) => {
        other?.enter(part);
        this.enter(part);
      },
      exit: (part) => {
        this.exit();
        other?.exit(part);
      },
    };
  }

  enter(part: Part): void {
    this.#charge();
    const tally = this.#tallies.get(part.key) ?? { part, calls: 0, time: 0 };
    if (tally.calls++ === 0) this.#tallies.set(part.key, tally);
    this.#running.push(tally);
  }

  exit(): void {
    this.#charge();
    this.#running.pop();
  }

  /** The times since the last call, slowest plugin first. */
  take(): PluginTime[] {
    const byPlugin = new Map<string, PartTime[]>();
    for (const tally of [...this.#tallies.values()].sort(slowestFirst)) {
      byPlugin.set(tally.part.plugin, [...(byPlugin.get(tally.part.plugin) ?? []), tally]);
    }
    this.#tallies.clear();
    return Array.from(byPlugin, ([plugin, parts]) => ({
      plugin,
      calls: parts.reduce((sum, { calls }) => sum + calls, 0),
      time: parts.reduce((sum, { time }) => sum + time, 0),
      parts,
    })).sort(slowestFirst);
  }

  #charge(): void {
    const now = this.#now();
    const running = this.#running.at(-1);
    if (running) running.time += now - this.#since;
    this.#since = now;
  }
}
