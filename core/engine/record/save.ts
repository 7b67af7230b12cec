import { Refusal } from '../../kernel/refusal.ts';
import type { Level } from '../level/level.ts';
import { digest } from '../maths/random.ts';
import { Simulation } from '../run/simulation.ts';
import type { RunState } from '../run/state.ts';
import type { Runtime } from '../runtime.ts';
import { damaged, differences, openEnvelope, type Recorded } from './envelope.ts';
import { withoutMissing } from './missing.ts';
import { decodeInto, encode, type RunLengths } from './run-lengths.ts';

const VERSION = 1;

/**
 * A run at one tick. It holds its level rather than the recipe for it, so it still opens after a generator
 * has changed.
 */
export interface Save extends Recorded {
  readonly level: Omit<Level, 'tiles' | 'areas'> & { readonly tiles: RunLengths; readonly areas: RunLengths };
  readonly state: RunState;
  /** Every input so far, while a replay of them would still be true. */
  readonly inputs?: readonly number[];
}

const encodedLevels = new WeakMap<Level, Save['level']>();

export function takeSave(simulation: Simulation, inputs?: readonly number[]): Save {
  const { setup, level, world } = simulation;
  const encoded = encodedLevels.get(level) ?? {
    ...level,
    tiles: encode(level.tiles),
    areas: encode(level.areas),
  };
  encodedLevels.set(level, encoded);
  return {
    setup,
    plugins: world.runtime.stamps,
    level: encoded,
    state: simulation.snapshot(),
    inputs: inputs?.slice(),
  };
}

const checksum = ({ setup, level, state, inputs }: Record<string, unknown> | Save): string =>
  digest(JSON.stringify([setup, level, state, inputs]));

export const writeSave = (save: Save): string =>
  JSON.stringify({ format: 'cryptfall-save', version: VERSION, checksum: checksum(save), ...save });

export function readSave(text: string): Save {
  const file = openEnvelope(text, 'save', VERSION);
  if (file.checksum !== checksum(file)) throw damaged('save', 'its contents do not match its checksum');
  const { setup, plugins, level, state, inputs } = file;
  return { setup, plugins, level, state, inputs } as Save;
}

/** What the save holds that the loaded plugins no longer have, a phrase each. Empty if it opens whole. */
export const missingFrom = (runtime: Runtime, save: Save): string[] => withoutMissing(runtime, save).missing;

interface Resumed {
  readonly simulation: Simulation;
  /** For a Recorder. Undefined when the content has changed, since no replay could then be true. */
  readonly inputs: readonly number[] | undefined;
}

/** The save itself is never changed. With `dropMissing`, the run goes on without what `missingFrom` lists. */
export function resumeSave(runtime: Runtime, original: Save, { dropMissing = false } = {}): Resumed {
  const { save, missing } = withoutMissing(runtime, original);
  if (missing.length > 0 && !dropMissing) {
    throw new Refusal(
      `this save needs what is not loaded: ${missing.join(', ')}. Load it, or go on without it.`,
    );
  }
  const size = save.level.width * save.level.height;
  const level = {
    ...structuredClone({ ...save.level, tiles: null, areas: null }),
    tiles: decodeInto(new Uint8Array(size), save.level.tiles),
    areas: decodeInto(new Uint32Array(size), save.level.areas),
  };
  return {
    simulation: Simulation.resume(runtime, save.setup, level, save.state),
    inputs: differences(save.plugins, runtime.stamps).length === 0 ? save.inputs : undefined,
  };
}
