import type { Tracer } from '../../../core/kernel/guard.ts';
import { Profiler } from '../../../core/kernel/profiler.ts';
import type { Timing } from '../calls.ts';

/** Shares the time of frames out among the plugins. What is left over is the engine's. */
export class Stopwatch {
  readonly #profiler = new Profiler();
  #ticks = 0;
  #total = 0;

  /** Only frames that play ticks count: not loading, nor the lab. */
  time<T>(guard: { tracer: Tracer | undefined }, ticks: number, frame: () => T): T {
    if (ticks === 0) return frame();
    const { tracer } = guard;
    guard.tracer = this.#profiler.beside(tracer);
    const start = performance.now();
    try {
      return frame();
    } finally {
      this.#total += performance.now() - start;
      this.#ticks += ticks;
      guard.tracer = tracer;
    }
  }

  take(): Timing[] | undefined {
    const [ticks, total] = [this.#ticks, this.#total];
    if (ticks === 0) return undefined;
    this.#ticks = this.#total = 0;
    const plugins = this.#profiler.take();
    const rest = plugins.reduce((left, { time }) => left - time, total);
    const timings = plugins.map(({ plugin, time, parts: [{ part }] }) => ({
      plugin,
      time: time / ticks,
      part: part.key.slice(plugin.length + 1).replace(/\/\d+$/, ''),
    }));
    return [...timings, { plugin: '', time: rest / ticks, part: '' }];
  }
}
