import { Game } from '../engine/game.ts';
import { assemble } from '../engine/loading/assemble.ts';
import { levelMakers, Trials } from '../engine/loading/trials.ts';
import type { Assembly } from '../kernel/assembly.ts';
import { byPlace, type Diagnostic, isError } from '../kernel/diagnostics/diagnostic.ts';
import { gameOptions } from './load.ts';
import { PackLoader, type Selection } from './packs.ts';

/** Checks packs without running their code. Checking again repeats only what an edit may have changed. */
export class Validator {
  readonly #trials = new Trials();
  #previous: Assembly | undefined;

  constructor(readonly loader: PackLoader) {}

  async check(): Promise<Diagnostic[]> {
    const set = await this.loader.read();
    const assembly = assemble(set, { previous: this.#previous });
    this.#previous = assembly;
    for (const pack of assembly.packs) assembly.settingsOf(pack);
    if (assembly.problems.errorCount === 0 && !set.diagnostics.some(isError)) {
      await this.#trials.run(assembly, () =>
        Game.create(set, { ...gameOptions({}), sandbox: 'skip', only: levelMakers(assembly) }, assembly),
      );
    }
    // A game can go on without an optional mod that lacks something, but that mod itself has a fault.
    const found = (await assembly.problems.diagnostics()).map(
      (diagnostic): Diagnostic =>
        diagnostic.code === 'missing-requirement' && this.#isOutside(diagnostic.file)
          ? { ...diagnostic, severity: 'error' }
          : diagnostic,
    );
    return [...set.diagnostics, ...found].sort(byPlace);
  }

  #isOutside(file: string): boolean {
    return this.loader.sources.some(({ root }) =>
      root === '.' ? !file.includes('/') : file.startsWith(`${root}/`),
    );
  }
}

/** Every fault in the given mods. None of their code is run. */
export const validate = async (selection: Selection): Promise<Diagnostic[]> =>
  new Validator(await PackLoader.open(selection)).check();
