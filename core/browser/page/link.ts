import type { Part } from '../../kernel/guard.ts';
import type { EngineCalls, EngineEvent, FromWorker, ToWorker } from '../protocol.ts';

const BEAT_SECONDS = 0.25;
/** Loading is slow at its best, and so is much that the game does with no mod involved. */
const SLACK = { loading: 3, noSuspect: 20 };

/** The worker has been ended. `suspect` is the part of a mod that had control while it hung. */
export class Breakdown extends Error {
  readonly suspect: Part | undefined;

  constructor(message: string, suspect?: Part) {
    super(message);
    this.suspect = suspect;
  }
}

interface Waiting {
  readonly method: string;
  resolve(value: never): void;
  reject(breakdown: Breakdown): void;
}

/** One worker, and the watchdog that ends it if a call takes longer than `patience` seconds. */
export class Link {
  readonly #worker: Worker;
  readonly #waiting: Waiting[] = [];
  readonly #patience: number;
  readonly #timer: ReturnType<typeof setInterval>;
  /** Counted in beats, not read from a clock, so that a laptop's sleep blames nobody. */
  #waited = 0;
  #suspect: Part | undefined;
  #breakdown: Breakdown | undefined;

  constructor(url: URL | string, patience: number, onEvent: (event: EngineEvent) => void) {
    this.#patience = patience;
    this.#worker = new Worker(url, { type: 'module' });
    this.#worker.onerror = ({ message }) =>
      this.end(new Breakdown(message ?? 'the game could not be fetched'));
    this.#worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (this.#breakdown) return;
      if (data.type === 'running') this.#suspect = data.part;
      else if (data.type === 'failure') this.end(new Breakdown(data.message));
      else if (data.type === 'answer') this.#answer(data.value);
      else onEvent(data);
    };
    this.#timer = setInterval(() => this.#beat(), BEAT_SECONDS * 1000);
  }

  /** Rejects with a Breakdown if the worker fails or hangs. */
  call<M extends keyof EngineCalls>(
    method: M,
    ...args: Parameters<EngineCalls[M]>
  ): Promise<Awaited<ReturnType<EngineCalls[M]>>> {
    if (this.#breakdown) return Promise.reject(this.#breakdown);
    this.#worker.postMessage({ method, args } satisfies ToWorker);
    return new Promise((resolve, reject) => this.#waiting.push({ method, resolve, reject }));
  }

  end(breakdown: Breakdown): void {
    this.#breakdown ??= breakdown;
    this.#worker.terminate();
    clearInterval(this.#timer);
    for (const { reject } of this.#waiting.splice(0)) reject(breakdown);
  }

  #answer(value: unknown): void {
    this.#waited = 0;
    this.#suspect = undefined;
    this.#waiting.shift()?.resolve(value as never);
  }

  #beat(): void {
    const [call] = this.#waiting;
    if (!call) return;
    this.#waited += BEAT_SECONDS;
    const slack = !this.#suspect ? SLACK.noSuspect : call.method === 'load' ? SLACK.loading : 1;
    if (this.#waited < this.#patience * slack) return;
    this.end(new Breakdown(`it gave no answer for ${Math.round(this.#waited)} seconds`, this.#suspect));
  }
}
