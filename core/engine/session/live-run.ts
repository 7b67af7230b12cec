import { Refusal } from '../../kernel/refusal.ts';
import { Recorder, type Replay } from '../record/replay.ts';
import { append, decodeInto, lengthOf, type RunLengths } from '../record/run-lengths.ts';
import { resumeSave, type Save, takeSave } from '../record/save.ts';
import type { Input } from '../run/input.ts';
import type { Simulation } from '../run/simulation.ts';
import type { Runtime } from '../runtime.ts';

/** A run in the player's hands. It is recorded, and keeps a checkpoint from the door of its room. */
export class LiveRun {
  /** Of its save. */
  readonly id: string;
  #recorder: Recorder;
  /** Whether the recorded inputs would play the run again. */
  #replayable: boolean;
  #checkpoint: Save;
  #since: RunLengths = [];

  /** `inputs` are those that led here; undefined if nothing recorded would. */
  constructor(id: string, simulation: Simulation, inputs: readonly number[] | undefined) {
    this.id = id;
    this.#recorder = new Recorder(simulation, inputs);
    this.#replayable = inputs !== undefined;
    this.#checkpoint = this.save();
  }

  /** Whatever the save holds that `runtime` lacks is left out. */
  static resume(id: string, runtime: Runtime, save: Save): LiveRun {
    const { simulation, inputs } = resumeSave(runtime, save, { dropMissing: true });
    return new LiveRun(id, simulation, inputs);
  }

  get simulation(): Simulation {
    return this.#recorder.simulation;
  }

  get checkpoint(): Save {
    return this.#checkpoint;
  }

  save(): Save {
    return takeSave(this.simulation, this.#replayable ? this.#recorder.inputs : undefined);
  }

  replay(): Replay {
    if (this.#replayable) return this.#recorder.replay();
    throw new Refusal(
      'this run has no replay, because the game was changed after it began. The next run will.',
    );
  }

  /** Returns whether the hero has entered another room. */
  step(input: Input): boolean {
    const { area, floor } = this.simulation.state;
    append(this.#since, input);
    this.#recorder.step(input);
    const { state } = this.simulation;
    const entered = state.area !== area || state.floor !== floor;
    if (entered) this.#mark();
    return entered;
  }

  jumpTo(room: number): void {
    this.simulation.jumpTo(room);
    this.#replayable = false;
    this.#mark();
  }

  /** The same run that many ticks earlier, but no earlier than the checkpoint. */
  rewound(ticks: number): LiveRun {
    const earlier = LiveRun.resume(this.id, this.simulation.world.runtime, this.#checkpoint);
    const inputs = decodeInto(new Uint32Array(Math.max(0, lengthOf(this.#since) - ticks)), this.#since);
    for (const input of inputs) earlier.step(input);
    earlier.simulation.takeCues();
    return earlier;
  }

  #mark(): void {
    this.#checkpoint = this.save();
    this.#since = [];
  }
}
