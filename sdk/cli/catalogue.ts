import type { Catalogue } from '../../core/browser/protocol.ts';
import { Game } from '../../core/engine/game.ts';
import type { RunRequest } from '../../core/engine/session/app.ts';
import { gameOptions } from '../../core/node/load.ts';
import { readPacks } from '../../core/node/packs.ts';
import { catalogueOf } from '../../core/node/site.ts';
import { type SharedOptions, selectionOf } from './game.ts';
import { showDiagnostics } from './terminal.ts';

/** The packs that `--mod` and `--without` ask for, checked here but run only in the browser. */
export async function checkedCatalogue(
  shared: SharedOptions,
  { seed, generator }: RunRequest = {},
): Promise<Catalogue> {
  const set = await readPacks(selectionOf(shared));
  const game = await Game.create(set, { ...gameOptions({}), sandbox: 'skip' });
  showDiagnostics(game.warnings, process.stderr);
  const isProvided = set.packs.some(({ manifest: { id, provides } }) =>
    Object.keys(provides.generators ?? {}).some(
      (name) => generator === name || generator === `${id}:${name}`,
    ),
  );
  // Refuses, and lists what there is.
  if (generator !== undefined && !isProvided) game.registries.generators.get(generator);
  return catalogueOf(set, shared.without ?? [], { seed, generator });
}
