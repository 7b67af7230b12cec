import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../../support/scratch.ts';

const FOLDERS = ['core/engine/kinds', 'plugins', 'sdk/templates', 'sdk/examples'];
const isGenerated = (path: string) => path.endsWith('schemas.gen.ts');

function typesIn(root: string) {
  const paths = FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, file)),
  );
  return Object.fromEntries(
    paths.filter(isGenerated).map((path) => [path, readFileSync(join(root, path), 'utf8')]),
  );
}

test('every schemas.gen.ts is what `npm run schemas` writes', () => {
  const cwd = scratch();
  for (const folder of FOLDERS)
    cpSync(folder, join(cwd, folder), { recursive: true, filter: (path) => !isGenerated(path) });
  execFileSync(
    process.execPath,
    [resolve('node_modules/tsx/dist/cli.mjs'), resolve('core/node/build/write-types.ts')],
    { cwd },
  );
  expect(Object.keys(typesIn(cwd))).toContain(join(FOLDERS[0], 'schemas.gen.ts'));
  expect(typesIn('.')).toEqual(typesIn(cwd));
});
