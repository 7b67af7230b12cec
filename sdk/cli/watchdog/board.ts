import { endianness } from 'node:os';
import { promiseHooks } from 'node:v8';
import { Fault, type Part, type Tracer } from '../../../core/kernel/guard.ts';

/** Calls nested deeper than this are charged to the ones round them. */
const LEVELS = 32;
const NAME_BYTES = 1024 * 1024;

const LITTLE_ENDIAN = endianness() === 'LE';

const DEPTH = 0;
const JOB = 1;
const CALLS = 2;
const CELLS = CALLS + 2 * LEVELS;

/** A call into outside code that has not returned. `serial` tells it from the next call of the same part. */
interface Call {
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
  /** Filled up to `#depth`. Once the built-ins are frozen, `push` and `pop` cost more than a small tap does. */
  /** By offset. */
  readonly #parts = new Map<number, Part>();
  /** The board's cells. With frozen built-ins, Node 20 stores to arrays many times more slowly than through a view. */
  readonly #view: DataView;
  #depth = 0;
  /** A promise's callbacks run after the call that made it has returned, and still count as that call. */
  readonly #promises = new WeakMap<object, Call>();
  #written = 0;
  #serial = 0;

  /** `onRejected` is told when a mod's promise fails and nothing catches it. */
  constructor(board: Board, outside: Iterable<string>, onRejected: (fault: Fault) => void) {
    this.#board = board;
    this.#view = new DataView(board.memory);
    this.#outside = new Set(outside);
    process.on('unhandledRejection', (reason, promise) => {
      const call = this.#promises.get(promise);
      if (!call) throw reason;
      onRejected(new Fault(call.part, reason));
    });
    promiseHooks.createHook({
      init: (promise) => {
        const level = Math.min(this.#depth, LEVELS) - 1;
        const part = level < 0 ? undefined : this.#parts.get(board.cells[CALLS + 2 * level]);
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
    if (this.#outside.has(part.plugin)) this.#store(DEPTH, --this.#depth);
  }

  #post(part: Part, serial: number): void {
    const level = this.#depth++;
    if (level < LEVELS) {
      this.#store(CALLS + 2 * level, this.#offsets.get(part.key) ?? this.#name(part));
      this.#store(CALLS + 2 * level + 1, serial);
    }
    this.#store(DEPTH, this.#depth);
  }

  #store(cell: number, value: number): void {
    this.#view.setInt32(4 * cell, value, LITTLE_ENDIAN);
  }

  #name(part: Part): number {
    const line = `${JSON.stringify(part)}\n`;
    const at = this.#written;
    if (at + Buffer.byteLength(line) > NAME_BYTES) return 0;
    this.#written += this.#board.names.write(line, at);
    this.#offsets.set(part.key, at);
    this.#parts.set(at, part);
    return at;
  }
}
