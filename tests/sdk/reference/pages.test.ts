import { readFileSync } from 'node:fs';
import { load } from 'cryptfall';
import { expect, test } from 'vitest';
import { referencePages } from '../../../sdk/reference/pages.ts';

const pages = referencePages();

test.each(Object.keys(pages))('%s is fresh', (path) => {
  expect(readFileSync(path, 'utf8'), 'run "npm run reference"').toBe(pages[path]);
});

test('every hook of the loaded game has a row, with a meaning', async () => {
  const { hooks, registries } = await load();
  const rows = pages['docs/reference/hooks.md'].matchAll(/^\| `(\w+)` .* \| \S[^|]* \|$/gm);
  const names = [...Object.keys(registries), ...hooks.names];
  expect(Array.from(rows, ([, name]) => name).sort()).toEqual(names.sort());
});
