import { promiseHooks } from 'node:v8';
import { Fault, type Part, type Tracer } from '../../../core/kernel/guard.ts';

/** Calls nested deeper than this are charged to the ones round them. */
const LEVELS = 32;
const NAME_BYTES = 1024 * 1024;

const DEPTH = 0;
const JOB = 1;
const CALLS = 2;
const CELLS = CALLS + 2 * LEVELS;

/** A call into outside code that has not returned. `serial` tells it from the next call of the same part. */
export interface Call {
  readonly part: Part;
  readonly serial: number;
}

/** Shared memory on which one thread posts the outside code that it is in, for the watchdog's thread to read. */
export class Board {
  readonly cells: Int32Array;
  /** Each part that has been entered, as a line of JSON. A call refers to its part by the line's offset. */
  readonly names: Buffer;

  constructor(readonly memory = new SharedArrayBuffer(4 * CELLS + NAME_BYTES)) {
    this.cells = new Int32Array(memory, 0, CELLS);
    this.names = Buffer.from(memory, 4 * CELLS);
  }

  /** Any number that says what the thread is working on, such as the index of a seed. */
  get job(): number {
    return Atomics.load(this.cells, JOB);
  }

  set job(job: number) {
    Atomics.store(this.cells, JOB, job);
  }

  /** Outermost first. */
  get calls(): Call[] {
    const { cells, names } = this;
    return Array.from({ length: Math.min(Atomics.load(cells, DEPTH), LEVELS) }, (_, level) => {
      const at = cells[CALLS + 2 * level];
      const part = JSON.parse(names.toString('utf8', at, names.indexOf('\n', at)));
      return { part, serial: cells[CALLS + 2 * level + 1] };
    });
  }
}

/** Keeps a thread's board up to date. Make it the guard's tracer, once for each thread. */
export class BoardKeeper implements Tracer {
  readonly #board: Board;
  readonly #outside: ReadonlySet<string>;
  readonly #offsets = new Map<string, number>();
  readonly #running: Part[] = [];
  /** A promise's callbacks run after the call that made it has returned, and still count as that call. */
  readonly #promises = new WeakMap<object, Call>();
  #written = 0;
  #serial = 0;

  /** `onRejected` is told when a mod's promise fails and nothing catches it. */
  constructor(board: Board, outside: Iterable<string>, onRejected: (fault: Fault) => void) {
    this.#board = board;
    this.#outside = new Set(outside);
    process.on('unhandledRejection', (reason, promise) => {
      const call = this.#promises.get(promise);
      if (!call) throw reason;
      onRejected(new Fault(call.part, reason));
    });
    promiseHooks.createHook({
      init: (promise) => {
        const part = this.#running.at(-1);
        if (part) this.#promises.set(promise, { part, serial: board.cells[CALLS + 1] });
      },
      before: (promise) => {
        const call = this.#promises.get(promise);
        if (call) this.#post(call.part, call.serial);
      },
      after: (promise) => {
        const call = this.#promises.get(promise);
        if (call) this.exit(call.part);
      },
    });
  }

  enter(part: Part): void {
    if (this.#outside.has(part.plugin)) this.#post(part, ++this.#serial);
  }

  exit(part: Part): void {
    if (this.#running.at(-1) !== part) return;
    this.#running.pop();
    this.#board.cells[DEPTH] = this.#running.length;
  }

  #post(part: Part, serial: number): void {
    const { cells } = this.#board;
    const level = this.#running.push(part) - 1;
    if (level < LEVELS) {
      cells[CALLS + 2 * level] = this.#offsets.get(part.key) ?? this.#name(part);
      cells[CALLS + 2 * level + 1] = serial;
    }
    Atomics.store(cells, DEPTH, level + 1);
  }

  #name(part: Part): number {
    const line = `${JSON.stringify(part)}\n`;
    const at = this.#written;
    if (at + Buffer.byteLength(line) > NAME_BYTES) return 0;
    this.#written += this.#board.names.write(line, at);
    this.#offsets.set(part.key, at);
    return at;
  }
}
