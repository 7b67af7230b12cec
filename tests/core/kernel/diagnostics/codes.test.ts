import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { bundledPacks, diagnosticText } from 'cryptfall';
import { expect, test } from 'vitest';
import { readPack } from '../../../../core/kernel/packs/read-pack.ts';
import { Folder } from '../../../../core/node/folder.ts';
import { faultsIn, install, pack } from '../../../support/packs.ts';
import { FIXTURES } from './fixtures.ts';

const manual = readFileSync('docs/diagnostics.md', 'utf8');
const printed = new Map(
  [...manual.matchAll(/^### (.+)\n[\s\S]*?^```text\n([\s\S]*?)\n```$/gm)].map(([, code, text]) => [
    code,
    text,
  ]),
);

test.each(Object.keys(FIXTURES))('%s is printed as the manual shows it', async (code) => {
  const faults = await faultsIn(FIXTURES[code], { frames: true });
  expect(faults).toEqual([printed.get(code)]);
  expect(faults[0]).toContain(` ${code}: `);
});

test('unreadable is printed as the manual shows it', async () => {
  const [folder] = install(pack('')).mods;
  const files = new Folder('frost', folder).files();
  rmSync(`${folder}/content.yaml`);
  const { diagnostics } = await readPack('frost', () => files, bundledPacks());
  expect(diagnostics.map(diagnosticText)).toEqual([printed.get('unreadable')]);
});

test('the codes in the source, the fixtures and the manual are the same', () => {
  const reported =
    /(?:(?:\.error|\.warn|\.fault|\.fail|#abandon|refuse|FileFault)\(\s*|code: |call\(this, )'([a-z\d-]+)'|'(forbidden-import)'/g;
  const codes = ['core/kernel', 'core/engine', 'core/node']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`))
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) =>
      [...readFileSync(file, 'utf8').matchAll(reported)].map((match) => match.slice(1).join('')),
    );
  expect(new Set(codes)).toEqual(new Set(printed.keys()));
  expect(new Set([...Object.keys(FIXTURES), 'unreadable'])).toEqual(new Set(printed.keys()));
});
