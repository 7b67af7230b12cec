import { join } from 'node:path';
import { assemble } from '../../../core/engine/loading/assemble.ts';
import type { PackSet } from '../../../core/kernel/packs/pack.ts';
import { editorSchemas } from '../../../core/node/editor-schemas.ts';
import { writeAtomically } from '../../../core/node/write.ts';
import { WORK_FOLDER } from './project.ts';

/** Writes JSON Schemas that know the mod's own kinds, ids and tuning too. */
export function writeEditorSchemas(dir: string, set: PackSet): void {
  const schemas = editorSchemas(set.schemas, assemble(set));
  for (const name of ['plugin.json', 'content.json'])
    writeAtomically(join(dir, WORK_FOLDER, name), JSON.stringify(schemas.get(name)));
}
