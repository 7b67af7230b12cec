import { assemble } from '../engine/loading/assemble.ts';
import { byPlace, type Diagnostic } from '../kernel/diagnostics/diagnostic.ts';
import { PackLoader, type Selection } from './packs.ts';

/** Checks packs without running their code, as often as is wanted. */
export class Validator {
  constructor(readonly loader: PackLoader) {}

  async check(): Promise<Diagnostic[]> {
    const set = await this.loader.read();
    const assembly = assemble(set);
    for (const pack of assembly.packs) assembly.settingsOf(pack);
    return [...set.diagnostics, ...(await assembly.problems.diagnostics())].sort(byPlace);
  }
}

/** Every fault in the given mods. None of their code is run. */
export const validate = async (selection: Selection): Promise<Diagnostic[]> =>
  new Validator(await PackLoader.open(selection)).check();
