import { describe, expect, test } from 'vitest';
import { brute, faultsIn, loadWith, manifest, pack, patch, room } from '../../../support/packs.ts';

/** A plugin with a kind of its own, and one entry of it. */
const CURSES = {
  'curses/plugin.yaml': manifest('curses', 'kinds: { curse: curse.schema.yaml }\ncontent: [haunted.yaml]'),
  'curses/curse.schema.yaml': `type: object
required: [turns]
properties:
  turns: { type: integer, minimum: 1 }
  chance: { type: number, default: 0.5 }
  words: { type: array, items: { type: string } }
  toll: { type: object, properties: { hp: { type: number }, gold: { type: number } } }
  omens: { type: array, items: { type: object, properties: { sign: { type: string }, at: { type: number, default: 0 } } } }`,
  'curses/haunted.yaml': `kind: curse
id: haunted
turns: 3
chance: 0.1
words: [ash, bone]
toll: { hp: 1, gold: 5 }
omens: [{ sign: owl, at: 2 }, { sign: moth }]`,
};

const cursing = (changes: string, id = 'frost', rest = '') =>
  pack(patch(changes, 'curse/curses:haunted'), id, `optional: { curses: "*"${rest} }`);
const haunted = async (...mods) =>
  (await loadWith(Object.assign({}, CURSES, ...mods))).content.get('curse', 'haunted');

test.each([
  ['set: { turns: "9" }', { turns: 9 }],
  ['set: { toll: { hp: 2 } }', { toll: { hp: 2, gold: 5 } }],
  [
    'set: { toll.gold: 0, omens.1.at: 7 }',
    { toll: { hp: 1, gold: 0 }, omens: [{ at: 2 }, { sign: 'moth', at: 7 }] },
  ],
  ['set: { words: [dust] }', { words: ['dust'] }],
  ['add: { chance: 0.2, toll: { gold: -1 } }', { chance: 0.3, toll: { gold: 4 } }],
  ['multiply: { turns: 1.5, toll.gold: 1.5 }', { turns: 5, toll: { gold: 7.5 } }],
  ['multiply: { turns: 2 }\nadd: { turns: 1 }\nset: { turns: 10 }', { turns: 22 }],
  ['remove: [chance, words.0]', { chance: 0.5, words: ['bone'] }],
  ['remove: { words: ash, omens: { sign: owl } }', { words: ['bone'], omens: [{ sign: 'moth' }] }],
  [
    'append: { words: [dust, rust], omens: { sign: bat } }',
    { words: ['ash', 'bone', 'dust', 'rust'], omens: [{}, {}, { sign: 'bat', at: 0 }] },
  ],
])('%j', async (changes, result) => {
  expect(await haunted(cursing(changes))).toMatchObject(result);
});

test('what two mods append and multiply all survives, with no warning', async () => {
  const changes = (word) => `append: { words: ${word} }\nmultiply: { turns: 2 }`;
  const mods = [cursing(changes('ice'), 'frost'), cursing(changes('ember'), 'flame')];
  expect(await haunted(...mods)).toMatchObject({ words: ['ash', 'bone', 'ember', 'ice'], turns: 12 });
  expect(await faultsIn(Object.assign({}, CURSES, ...mods))).toEqual([]);
});

test('two mods may set one field if they agree, or one builds on the other', async () => {
  const first = { ...CURSES, ...cursing('set: { turns: 4 }', 'b') };
  expect(await faultsIn({ ...first, ...cursing('set: { turns: 4 }', 'a') })).toEqual([]);
  expect(await faultsIn({ ...first, ...cursing('set: { turns: 5 }', 'a') })).toHaveLength(1);
  const overruling = cursing('set: { turns: 5 }', 'a', ', b: "*"');
  expect(await faultsIn({ ...first, ...overruling })).toEqual([]);
  expect((await haunted(first, overruling)).turns).toBe(5);
});

test("a child has its parent's patches, and its own fields on top", async () => {
  const { content } = await loadWith(
    pack(`${brute('hp: 12\ntuning: { push: 3 }')}---\n${patch('set: { hp: 9, gold: 7 }')}`),
  );
  const { tuning } = content.get('enemy', 'undead:skeleton');
  expect(content.get('enemy', 'brute')).toMatchObject({ hp: 12, gold: 7, tuning: { ...tuning, push: 3 } });
});

describe('a fault is reported at the line that caused it', () => {
  test.each([
    [cursing('add: { turns: -3 }'), '3:15 error bad-value: "turns" must be at least 1, but this makes it 0.'],
    [cursing('remove: [turns]'), '3:10 error missing-field: a curse needs the field "turns".'],
    [
      cursing('set: { toll.glod: 1 }'),
      '3:8 error unknown-field: "toll" has no field "glod". Did you mean "gold"?',
    ],
    [
      cursing('set: { omens.2.at: 1 }'),
      '3:8 error bad-patch: "omens.2.at" cannot be reached: "omens" is a list of 2, counted from 0.',
    ],
    [cursing('add: { words: 1 }'), '3:8 error bad-patch: "words" is not a number. Use "append".'],
    [
      pack(patch('set: { type: boss }', 'room/crypt:treasure-vault')),
      '3:1 error missing-marker: with this change, a room of type boss needs a "B" for its boss.',
    ],
    [
      pack('kind: room\nid: vault\nextends: crypt:treasure-vault\ntype: boss'),
      '1:1 error missing-marker: with this change, a room of type boss needs a "B" for its boss.',
    ],
    [
      pack(patch('set: { rooms.least: 500 }', 'floor/crypt:crypt')),
      '3:21 error bad-value: "most" is 10, and may not be less than "least", which is 500.',
    ],
    [
      pack(patch('set: { waves.1.trigger: { fewerThan: 0 } }', 'encounter/crypt:hard')),
      '3:38 error bad-value: "waves.1.trigger.fewerThan" must be at least 1, not 0. This wave would never come, so the doors would never open.',
    ],
  ])('%#', async (files, fault) => {
    expect(await faultsIn({ ...CURSES, ...files })).toContain(`frost/content.yaml:${fault}`);
  });

  test('and not at a patch that came later', async () => {
    const later = pack(patch('set: { weight: 2 }', 'room/frost:cell'), 'snow', 'optional: { frost: "*" }');
    expect(await faultsIn({ ...pack(room().replace('0', '?')), ...later })).toEqual([
      expect.stringMatching(/^frost\/content.yaml:6:5 error unknown-tile/),
    ]);
  });
});
