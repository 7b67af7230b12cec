import { expect, test } from 'vitest';
import { translator } from '../../../core/engine/session/translator.ts';
import { cryptfall } from '../../support/cli.ts';
import { examplesIn, filesIn, pageText } from '../../support/manual.ts';
import { faultsIn, install, loadWith, pack, patch } from '../../support/packs.ts';

const page = pageText('packs.md');
const files = filesIn('packs.md');
const squeezed = (text: string) => text.replace(/ +/g, ' ').trim();

test.each(examplesIn('packs.md', 'console').map((block) => block.split(/\n(.*)/s)))(
  '%s',
  (command, output) => {
    const { status, stdout, stderr } = cryptfall(command.split(' ').slice(2), install(files).folder);
    expect([status, stderr]).toEqual([0, '']);
    for (const part of output.split('...')) expect(squeezed(stdout)).toContain(squeezed(part));
  },
);

test('the translation is used', async () => {
  const { content } = await loadWith(files);
  expect(translator(content, 'Français')('Floor {floor}', { floor: 2 })).toBe('Étage 2');
});

test('every example of an operation applies', async () => {
  const examples = [...page.matchAll(/^\| `\w+` \| `(\w+: .+?)` \|/gm)].map(([, changes]) => changes);
  const patches = examples.map((changes) =>
    patch(changes, changes.includes('waves') ? 'encounter/crypt:hard' : undefined),
  );
  expect(examples).toHaveLength(6);
  expect(await faultsIn(pack(patches.join('---\n')))).toEqual([]);
});
