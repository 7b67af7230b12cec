import { readFileSync, symlinkSync } from 'node:fs';
import { validate } from 'cryptfall';
import { expect, test } from 'vitest';
import { inMib, LIMITS } from '../../../../core/kernel/packs/limits.ts';
import { brute, faultsIn, install, manifest, pack, patch, room } from '../../../support/packs.ts';
import { scratch } from '../../../support/scratch.ts';

const aliasBomb = Array.from(
  { length: 12 },
  (_, n) => `l${n}: &l${n} [${Array(9).fill(n ? `*l${n - 1}` : 'x')}]`,
).join('\n');
const lineage = Array.from(
  { length: 150 },
  (_, n) => `kind: enemy\nid: e${n}\nextends: ${n ? `e${n - 1}` : 'undead:ghost'}\n`,
);
const TOO_DEEP = 'too-large: this is nested more than 32 deep. Flatten it.';
const TOO_LONG = 'too-large: this chain of "extends" is more than 100 long. Shorten it.';

test.each([
  [
    'an alias bomb',
    pack(aliasBomb),
    'too-large: the aliases of this file repeat more than 100000 values. Use "extends" instead.',
  ],
  [
    'a huge number',
    pack(brute('knockback: 1e300')),
    'too-large: "knockback" is 1e+300, and no number may pass',
  ],
  ['an alias inside itself', pack('a: &a [*a]'), TOO_DEEP],
  [
    'a huge file',
    pack('# padding\n'.repeat(300_000)),
    'too-large: this file is 2.9 MiB, and the limit is 2 MiB. Split it.',
  ],
  ['deep brackets', pack(`a: ${'['.repeat(500_000)}`), TOO_DEEP],
  ['deep dashes', pack(`${'- '.repeat(500_000)}x`), TOO_DEEP],
  [
    'deep folders',
    { ...pack(room()), [`frost/${'a/'.repeat(40)}b.txt`]: '' },
    'too-large: its folders are more than 32 deep.',
  ],
  ['a deep dotted path', pack(patch(`set: { ${'a.'.repeat(40)}b: 1 }`)), 'is more than 32 deep.'],
  ['a long line of parents', pack(lineage.join('---\n')), TOO_LONG],
  ['the same, children first', pack(lineage.toReversed().join('---\n')), TOO_LONG],
  [
    'an absolute path',
    { 'frost/plugin.yaml': manifest('frost', 'content: ["C:\\\\rooms"]') },
    "leaves the pack. Move the file into the pack's folder.",
  ],
  [
    'an image outside the pack',
    pack('kind: sprite\nid: gem\nwidth: 1\nheight: 1\nimage: ../gem.png'),
    'outside-pack: "../gem.png" leaves the pack.',
  ],
])('%s is refused', async (_, files, fault) => {
  expect(await faultsIn(files)).toEqual([expect.stringContaining(fault)]);
});

test.each([
  'set: { __proto__: { polluted: 1 } }',
  'set: { tuning.constructor.prototype.polluted: 1 }',
  'remove: [__proto__.valueOf]',
])('%s reaches no prototype', async (changes) => {
  expect(await faultsIn(pack(patch(changes)))).toEqual([expect.stringContaining('error forbidden-key')]);
  expect({}).not.toHaveProperty('polluted');
});

test('anchors, aliases and merges within the limit work', async () => {
  expect(await faultsIn(pack(brute('hp: &hp 12\n<<: { gold: *hp }')))).toEqual([]);
});

test.each([
  ['a file', 'cell.yaml'],
  ['a folder', ''],
])('a link to %s outside the pack is not followed', async (_, path) => {
  const { mods } = install({
    'frost/plugin.yaml': manifest('frost', 'content: [rooms]'),
    'frost/rooms/notes.txt': '',
  });
  symlinkSync(`${scratch({ 'cell.yaml': room() })}/${path}`, `${mods[0]}/rooms/link${path}`);
  expect(await validate({ mods })).toMatchObject([
    { code: 'outside-pack', file: `${mods[0]}/rooms/link${path}` },
  ]);
});

test('the manual gives every limit', () => {
  const [, table] = readFileSync('docs/packs.md', 'utf8').split('## Limits');
  for (const [name, limit] of Object.entries(LIMITS))
    expect(table).toContain(`| ${name.endsWith('Bytes') ? inMib(limit) : limit.toLocaleString('en')} |`);
});
