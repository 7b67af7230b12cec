import type { Diagnostic } from '../diagnostics/diagnostic.ts';
import { Problems } from '../diagnostics/problems.ts';
import { suggestion } from '../diagnostics/wording.ts';
import { Refusal } from '../refusal.ts';
import { manifestSite, type Pack, type PackSet } from './pack.ts';

interface Choice {
  /** Outside packs, as `readPack` gives them. */
  readonly readings?: readonly {
    readonly pack: Pack | undefined;
    readonly diagnostics: readonly Diagnostic[];
  }[];
  /** The ids of bundled packs that are off by default. */
  readonly enable?: readonly string[];
  readonly without?: readonly string[];
}

/**
 * The packs of one game, out of those that are bundled and those from outside. An outside pack with the id of
 * a bundled one takes its place, and `without` then means the bundled one.
 */
export async function choosePacks(bundled: PackSet, choice: Choice): Promise<PackSet> {
  const { readings = [], enable = [], without = [] } = choice;
  const problems = new Problems();
  const originals = new Map(bundled.packs.map((pack) => [pack.manifest.id, pack]));
  const outside = readings.flatMap(({ pack }) => pack ?? []);
  const known = new Set([...originals.keys(), ...outside.map(({ manifest }) => manifest.id)]);
  for (const id of without) {
    if (!known.has(id))
      throw new Refusal(`there is no plugin "${id}" to go without.${suggestion(id, known)}`);
  }
  const isOn = ({ manifest: { id, enabled } }: Pack): boolean =>
    (enabled || enable.includes(id)) && !without.includes(id);
  const chosen = new Set(bundled.packs.filter(isOn));
  for (const pack of outside) {
    const { id } = pack.manifest;
    const original = originals.get(id);
    if (original && chosen.delete(original) && original.hash !== pack.hash) {
      const message = `${pack.root} takes the place of the bundled plugin ${original.root}, as both are "${id}". If that is meant, add --without ${id}; if not, change this id.`;
      problems.warn('replaces-bundled', manifestSite(pack, 'id'), message);
    }
    if (original || !without.includes(id)) chosen.add({ ...pack, base: original?.base ?? false });
  }
  const diagnostics = [
    ...readings.flatMap((reading) => reading.diagnostics),
    ...(await problems.diagnostics()),
  ];
  const wholeBase = bundled.packs.every((pack) => !pack.base || chosen.has(pack));
  return { schemas: bundled.schemas, packs: [...chosen], diagnostics, without, wholeBase };
}
