// `npm run schemas`: rewrites every schemas.gen.ts from the schema files beside it.
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { schemasIn, TYPES_FILE, writeModTypes } from '../mod-types.ts';
import { schemaTypes } from '../schema-types.ts';

const core = 'core/engine/kinds';
const coreKinds = schemasIn(core, (file) => ({ kind: basename(file, '.schema.yaml') }));
writeFileSync(join(core, TYPES_FILE), schemaTypes(coreKinds, '../../kernel/content.ts'));

for (const parent of ['plugins', 'sdk/templates', 'sdk/examples']) {
  for (const name of readdirSync(parent)) {
    if (existsSync(join(parent, name, 'plugin.yaml'))) writeModTypes(join(parent, name));
  }
}
