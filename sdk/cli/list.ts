import type { Game } from '../../core/engine/game.ts';
import { inAnyNumber, suggestion } from '../../core/kernel/diagnostics/wording.ts';
import { Refusal } from '../../core/kernel/refusal.ts';
import { bundledPacks } from '../../core/node/packs.ts';
import { loadGame, type SharedOptions } from './game.ts';
import { printGenerators } from './list-generators.ts';
import { note, printTable } from './terminal.ts';

export default async function list(kind: string | undefined, options: SharedOptions): Promise<void> {
  const game = await loadGame(options);
  const listings = listingsOf(game);
  const asked = (kind ?? 'plugins').toLowerCase();
  const name = inAnyNumber(asked, listings.keys());
  if (name === undefined)
    throw new Refusal(`there is no kind "${kind}".${suggestion(asked, listings.keys())}`);
  if (name === 'generators') return printGenerators(game);
  printTable(listings.get(name)?.() ?? []);
  if (name !== 'plugins') return;
  for (const { manifest } of bundledPacks().packs) {
    const isOff = !manifest.enabled && !game.stamps.some(({ id }) => id === manifest.id);
    if (isOff) note(`Off by default: ${manifest.name} (--mod ${manifest.id})`);
  }
}

function listingsOf({ packs, assembly, registries }: Game): Map<string, () => string[][]> {
  const listings = new Map<string, () => string[][]>();
  listings.set('plugins', () =>
    packs.map(({ manifest, bundled, root }) => [
      manifest.id,
      manifest.version,
      manifest.name,
      bundled ? '' : root,
    ]),
  );
  listings.set('kinds', () =>
    [...assembly.kinds.values()].map(({ name, schema }) => [name, schema.description ?? '']),
  );
  for (const kind of assembly.kinds.keys()) {
    const entries = assembly.catalog.resolved(kind);
    listings.set(kind, () => [...entries].map(([id, { tree }]) => [id, tree.site.origin.file]));
  }
  for (const [hook, { all }] of Object.entries(registries)) {
    const about = (id: string, value: object): string =>
      String(Reflect.get(value, 'description') ?? assembly.schemaOf(hook, id)?.schema.description ?? '');
    listings.set(hook, () => all.map(({ id, value }) => [id, about(id, value)]));
  }
  return listings;
}
