/** One line of the report. `ratio` is compared with `target`; without a target it is only reported. */
export interface Figure {
  readonly name: string;
  /** The measured values with their units, such as "1.2 ms against 14.5 ms". */
  readonly measured: string;
  readonly ratio?: number;
  readonly target?: { readonly atLeast: number } | { readonly atMost: number };
}

/** The default export of a `*.bench.ts` file. */
export type Bench = (report: (figure: Figure) => void) => Promise<void> | void;

export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];

export const ms = (time: number): string => `${Number(time.toPrecision(3))} ms`;

/**
 * Median milliseconds a call for each job. The jobs take turns, so that a busy machine slows them alike,
 * and each call gets a new round number to use as its seed. Warm-up rounds are not counted.
 */
export function race(jobs: readonly ((round: number) => unknown)[], rounds: number, warmUp = 0): number[] {
  const times = jobs.map((): number[] => []);
  for (let round = 0; round < warmUp + rounds; round++) {
    jobs.forEach((job, index) => {
      const start = performance.now();
      job(round);
      if (round >= warmUp) times[index].push(performance.now() - start);
    });
  }
  return times.map((samples) => percentile(samples, 0.5));
}
