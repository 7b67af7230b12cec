import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { isError, PackRefusal } from '../../core/kernel/diagnostics/diagnostic.ts';
import type { Pack, PackSet } from '../../core/kernel/packs/pack.ts';
import { Refusal } from '../../core/kernel/refusal.ts';
import { PackLoader } from '../../core/node/packs.ts';
import { PackSource } from '../../core/node/source.ts';
import { Validator } from '../../core/node/validate.ts';
import { type SharedOptions, selectionOf } from './game.ts';
import { showDiagnostics } from './terminal.ts';

/** The mod that an author is working on, among the packs that it is loaded with. */
export interface OwnMod {
  readonly pack: Pack;
  readonly set: PackSet;
}

/** Reads and validates a mod's folder. Warnings go to standard error, and errors are thrown. */
export async function readOwnMod(dir: string, options: SharedOptions): Promise<OwnMod> {
  const { root } = new PackSource(dir);
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory())
    throw new Refusal(`${dir} is not a folder. Name the folder that holds the mod's plugin.yaml.`);
  const loader = await PackLoader.open(selectionOf(options, root));
  const diagnostics = await new Validator(loader).check();
  if (diagnostics.some(isError)) throw new PackRefusal(diagnostics);
  showDiagnostics(diagnostics, process.stderr);
  const set = await loader.read();
  const pack = set.packs.find((each) => !each.bundled && resolve(each.root) === resolve(root));
  if (!pack) throw new Refusal(`--without leaves out the mod in ${dir} itself.`);
  return { pack, set };
}
