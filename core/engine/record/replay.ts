import { Refusal } from '../../kernel/refusal.ts';
import { INPUT_LIMIT, type Input } from '../run/input.ts';
import { Simulation } from '../run/simulation.ts';
import { TICKS_PER_SECOND } from '../run/time.ts';
import type { Runtime } from '../runtime.ts';
import { damaged, differences, openEnvelope, type Recorded } from './envelope.ts';
import { append, isRunLengths, lengthOf, type RunLengths } from './run-lengths.ts';

const VERSION = 1;
const LONGEST_HOURS = 100;

/** `playing` is a recording that was taken while the run went on. */
export type Outcome = 'playing' | 'won' | 'died' | 'stuck' | 'crashed';
const OUTCOMES: readonly unknown[] = ['playing', 'won', 'died', 'stuck', 'crashed'];

/** All that a run depends on, and the hash that it must end with. */
export interface Replay extends Recorded {
  readonly inputs: readonly number[];
  readonly outcome: Outcome;
  readonly hash: string;
}

/** Steps a simulation, and keeps its inputs. */
export class Recorder {
  readonly simulation: Simulation;
  readonly inputs: RunLengths;

  /** `inputs` are those that brought the simulation to where it is. */
  constructor(simulation: Simulation, inputs: readonly number[] = []) {
    this.simulation = simulation;
    this.inputs = [...inputs];
  }

  step(input: Input): void {
    append(this.inputs, input);
    this.simulation.step(input);
  }

  replay(outcome: Outcome = this.simulation.state.phase === 'dead' ? 'died' : 'playing'): Replay {
    const { setup, world } = this.simulation;
    return {
      setup,
      plugins: world.runtime.stamps,
      outcome,
      hash: this.simulation.hash(),
      inputs: [...this.inputs],
    };
  }
}

export const writeReplay = (replay: Replay): string =>
  `${JSON.stringify({ format: 'cryptfall-replay', version: VERSION, ...replay })}\n`;

export function readReplay(text: string): Replay {
  const { setup, plugins, inputs, outcome, hash } = openEnvelope(text, 'replay', VERSION);
  if (!isRunLengths(inputs, INPUT_LIMIT)) throw damaged('replay', 'its inputs are unreadable');
  if (typeof hash !== 'string' || !OUTCOMES.includes(outcome))
    throw damaged('replay', 'its ending is missing');
  if (lengthOf(inputs) > LONGEST_HOURS * 3600 * TICKS_PER_SECOND) {
    throw new Refusal(`this replay is over the limit of ${LONGEST_HOURS} hours.`);
  }
  return { setup, plugins, inputs, outcome: outcome as Outcome, hash };
}

/** Feeds a replay's inputs to a new run, a tick at a time. */
export class Playback {
  readonly replay: Replay;
  readonly simulation: Simulation;
  readonly length: number;
  position = 0;
  #run = 0;
  #repeats = 0;

  /** Under other plugins the run would go astray, so it is refused, unless that is the point. */
  constructor(runtime: Runtime, replay: Replay, { anyPlugins = false } = {}) {
    const changes = anyPlugins ? [] : differences(replay.plugins, runtime.stamps);
    if (changes.length > 0) {
      throw new Refusal(
        `this replay was recorded with other content: ${changes.join('; ')}. Load the same plugins.`,
      );
    }
    this.replay = replay;
    this.length = lengthOf(replay.inputs);
    this.simulation = Simulation.start(runtime, replay.setup);
  }

  get done(): boolean {
    return this.position >= this.length;
  }

  /** Whether it has reached the very state that was recorded. */
  get matches(): boolean {
    return this.done && this.simulation.hash() === this.replay.hash;
  }

  step(): void {
    if (this.done) return;
    const { inputs } = this.replay;
    const input = inputs[this.#run];
    this.position++;
    if (++this.#repeats === inputs[this.#run + 1]) [this.#run, this.#repeats] = [this.#run + 2, 0];
    this.simulation.step(input);
  }

  finish(): void {
    while (!this.done) this.step();
  }
}
