import { Refusal } from '../../kernel/refusal.ts';
import { missingFrom, readSave, type Save } from '../record/save.ts';
import type { Runtime } from '../runtime.ts';
import type { SavedRun } from './app.ts';
import type { StoredSave } from './host.ts';

/** A stored save as the loaded plugins see it. */
export type SaveReport = { readonly id: string } & (
  | { readonly run: SavedRun; readonly missing: readonly string[] }
  | { readonly problem: string }
);

export interface OpenedSave {
  readonly id: string;
  readonly save: Save;
  readonly run: SavedRun;
  readonly missing: readonly string[];
}

/** Throws a Refusal if it is damaged or too new. */
export function openSave(runtime: Runtime, { id, text }: StoredSave): OpenedSave {
  const save = readSave(text);
  const { floor, gold } = save.state;
  const missing = missingFrom(runtime, save);
  const run = Object.freeze({ seed: save.setup.seed, floor, gold, whole: missing.length === 0 });
  return { id, save, run, missing };
}

export function reportOn(runtime: Runtime, stored: StoredSave): SaveReport {
  try {
    const { id, run, missing } = openSave(runtime, stored);
    return { id, run, missing };
  } catch (error) {
    const problem = error instanceof Refusal ? error.message : `this save is damaged: ${error}.`;
    return { id: stored.id, problem };
  }
}
