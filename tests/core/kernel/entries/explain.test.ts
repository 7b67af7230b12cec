import { explainEntry } from 'cryptfall';
import { expect, test } from 'vitest';
import { cryptfall } from '../../../support/cli.ts';
import { brute, install, pack, patch } from '../../../support/packs.ts';

const MODS = {
  ...pack(brute('hp: 12\ntint: "#ff0000"\nknockback: 2')),
  ...pack(
    patch('multiply: { hp: 2 }\nremove: [tint, knockback]', 'enemy/frost:brute'),
    'hard',
    'optional: { frost: "*" }',
  ),
};

test('--json gives the value, and every step of each field with its place', () => {
  const { status, stdout } = cryptfall(
    ['explain', 'enemy/brute', '--json', '--mod', 'hard', '--mod', 'frost'],
    install(MODS).folder,
  );
  const { value, history } = JSON.parse(stdout);
  expect([status, value.id, value.hp]).toEqual([0, 'frost:brute', 24]);
  expect(history.hp).toMatchObject([
    { operation: 'inherit', plugin: 'undead', file: 'plugins/undead/enemies.yaml' },
    { operation: 'define', plugin: 'frost', file: 'frost/content.yaml', line: 4, column: 1, value: 12 },
    { operation: 'multiply', plugin: 'hard', file: 'hard/content.yaml', line: 3, column: 13, value: 24 },
  ]);
  const steps = (field) => history[field].map((step) => `${step.operation} ${step.value}`);
  expect(steps('tint')).toEqual(['define #ff0000', 'remove null']);
  expect(steps('knockback')).toEqual(['default 1', 'define 2', 'remove null', 'default 1']);
});

test.each([
  ['skeleton', /such as enemy\/skeleton/],
  ['enemey/skeleton', /Did you mean "enemy"/],
  ['enemy/skelton', /Did you mean "undead:skeleton"/],
])('%s is refused with what was meant', async (target, advice) => {
  await expect(explainEntry(target)).rejects.toThrow(advice);
});
