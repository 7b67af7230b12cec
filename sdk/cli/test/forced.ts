import { join } from 'node:path';
import { stringify } from 'yaml';
import { assemble } from '../../../core/engine/loading/assemble.ts';
import { API } from '../../../core/kernel/packs/pack.ts';
import { writeAtomically } from '../../../core/node/write.ts';
import { WORK_FOLDER } from '../new/project.ts';
import type { OwnMod } from '../own-mod.ts';

const FAVOUR = 1000;

/**
 * Writes a pack of patches under which each of a mod's entries that has a `weight` is nearly always the one
 * drawn, from the first floor on. It is a real folder, so that a replay of such a run can be played back.
 */
export function writeForcingPack({ pack, set }: OwnMod): string | undefined {
  const { id } = pack.manifest;
  const { kinds, catalog } = assemble(set);
  const patches = [...kinds.values()].flatMap(({ name, schema: { properties = {} } }) =>
    catalog.entries(name).all.flatMap((entry) => {
      const { weight, from } = entry as { weight?: unknown; from?: unknown };
      if (!entry.id.startsWith(`${id}:`) || typeof weight !== 'number' || weight === 0) return [];
      const favoured = Math.min(Math.ceil(weight) * FAVOUR, properties.weight?.maximum ?? Number.MAX_VALUE);
      const values = { weight: favoured, ...(typeof from === 'number' && { from: 1 }) };
      return { kind: 'patch', target: `${name}/${entry.id}`, set: values };
    }),
  );
  if (patches.length === 0) return undefined;
  const folder = join(pack.root, WORK_FOLDER, 'forced');
  const manifest = {
    id: `${id}-forced`,
    version: '1.0.0',
    api: API,
    requires: { [id]: pack.manifest.version },
  };
  writeAtomically(join(folder, 'plugin.yaml'), stringify({ ...manifest, content: ['weights.yaml'] }));
  writeAtomically(join(folder, 'weights.yaml'), patches.map((patch) => stringify(patch)).join('---\n'));
  return folder;
}
