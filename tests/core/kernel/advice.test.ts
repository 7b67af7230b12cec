// One cause gives one message, and hides no other.
import { expect, test } from 'vitest';
import { brute, faultsIn, manifest, pack, patch } from '../../support/packs.ts';

const wave = (enemy: string) =>
  `kind: encounter\nid: e\ngrade: easy\nwaves: [{ enemies: [{ enemy: ${enemy} }] }]\n`;
const boon = (rest: string) => `kind: boon\nid: b\nname: B\n${rest}\n`;
const faults = (content: string) => faultsIn(pack(content, 'frost', 'optional: { boons: "*" }'));

test.each([
  [`${brute('tint: #88cc88\nsped: 3')}---\n${wave('brutte')}`, ['"#88cc88"', '"speed"', '"frost:brute"']],
  [`${brute('tuning: [')}---\n${wave('brute')}`, ['yaml-syntax']],
  [`kind: enemey\nid: brute\n---\n${wave('brute')}`, ['Did you mean "enemy"?']],
  ['kind: projectile\nid: p\n', ['"cryptfall list kinds"']],
  [boon('description: Good'), ['Did you mean "text"?']],
  [boon('text: T\nstats: { sped: { add: 1 }, frostbite: { add: 1 } }'), ['warning unknown-field: "sped"']],
  [brute('name: Frog #2'), ['warning needs-quotes: YAML reads #2 as a comment']],
  ['kind: sprite\nid: s\npalette: { b: #a07d52 }\nwidth: 1\n', ['3:15 error needs-quotes']],
  [brute('speed: 12,5'), ['Write 12.5.']],
  [brute('ai: undead:lunge'), ['there is no enemy AI or boss AI']],
  [patch('multiply: { speed: 125% }'), ['Write 1.25.']],
  [patch('set: { restTime: 1 }'), ['Did you mean "tuning.restTime"?']],
  [patch('set: { hp: 1 }', 'undead:skeleton'), ['such as "enemy/undead:skeleton"']],
])('%j', async (content, parts) => {
  expect(await faults(content)).toEqual(parts.map((part) => expect.stringContaining(part)));
});

test("a plugin's kind needs that plugin in the manifest", async () => {
  expect(await faultsIn(pack(boon('text: T')))).toEqual([expect.stringContaining('Add boons: ">=0.1.0"')]);
});

const cursed = (turns: string) => ({
  'frost/plugin.yaml': manifest('frost', 'kinds: { curse: curse.schema.yaml }\ncontent: [all.yaml]'),
  'frost/curse.schema.yaml': `type: object\nproperties:\n  turns: ${turns}\n`,
  'frost/all.yaml': 'kind: curse\nid: c\nturns: 1\n',
});

test('a schema takes a quoted number, and its own fault is the only one', async () => {
  expect(await faultsIn(cursed('{ type: integer, minimum: "2" }'))).toEqual([
    expect.stringContaining('at least 2'),
  ]);
  expect(await faultsIn(cursed('{ type: int }'))).toEqual([expect.stringContaining('bad-schema')]);
});
