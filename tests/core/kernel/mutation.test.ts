import { load, validate } from 'cryptfall';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Bot } from '../../../core/engine/bot/bot.ts';
import { Simulation } from '../../../core/engine/run/simulation.ts';
import { brute, install, manifest, patch, room } from '../../support/packs.ts';

/** A valid pack whose every entry is met in the first rooms of floor 1. */
const PACK = {
  'frost/plugin.yaml': manifest(
    'frost',
    'requires: { crypt: ">=0.1.0" }\nsettings:\n  chill: { default: 2, minimum: 1 }\ncontent: [content]\n',
  ),
  'frost/content/room.yaml': `${room()}weight: 50\nlegend:\n  o: { tile: wall, look: pillar }\n`,
  'frost/content/enemy.yaml': brute(
    'hp: 4\nspeed: 30\nradius: 5\nsprite: blob\ntint: "#80c0ff"\ntuning: { restTime: 0.5, lungeLength: 20 }',
  ),
  'frost/content/sprite.yaml':
    'kind: sprite\nid: blob\nwidth: 3\nheight: 2\npalette: { a: "#7fd4ff" }\nrows: |\n  .a. a.a\n  aaa aaa\nanimations:\n  walk: { frames: [0, 1], fps: 6 }\n',
  'frost/content/encounter.yaml':
    'kind: encounter\nid: chill\ngrade: easy\nweight: 50\nwaves:\n  - enemies: [{ enemy: brute, count: 2 }]\n  - trigger: { fewerThan: 1, seconds: 3 }\n    group: 1\n    enemies: [{ enemy: undead:ghost }]\n',
  'frost/content/floor.yaml':
    'kind: floor\nid: ice\nextends: crypt:crypt\npriority: 1\nfrom: 1\nto: 2\nrooms: { least: 7, most: 9 }\ngrowth: { rooms: 1 }\nenemyHp: 1\n',
  'frost/content/patch.yaml': `${patch('set: { hp: 2 }\nmultiply: { tuning.cooldown: 1.2 }\nremove: [hurtEffect]', 'enemy/undead:ghost')}---\n${patch('append: { waves.0.enemies: { enemy: brute } }', 'encounter/crypt:medium')}`,
};

const NUMBERS = ['0', '1', '2', '-1', '0.5', '1e-9', '99', '1e9', '1e308', '.inf', '"3"'];
const WORDS = [
  'null',
  'true',
  '[]',
  '{}',
  '""',
  '[[1]]',
  '{ a: 1 }',
  'toString',
  'boss',
  'start',
  'corridor',
  'brute',
  'set',
  'add',
  'remove',
  'append',
  'crypt:crypt',
  'é',
  '../x',
];
const SIGNS = [...'WD._0PBC>o#:-[]{},"\'&*!|\t\n '];

/** Replaces one match of a pattern, chosen by `at`. */
const replacing = (pattern: RegExp, replacements: fc.Arbitrary<string>) =>
  fc.tuple(fc.noBias(fc.nat(9999)), replacements).map(([at, replacement]) => (text: string) => {
    const matches = [...text.matchAll(pattern)];
    const { index = 0, 0: found = '' } = matches[at % matches.length] ?? {};
    return text.slice(0, index) + replacement.replaceAll('$&', found) + text.slice(index + found.length);
  });

const mutation = fc.oneof(
  { weight: 4, arbitrary: replacing(/(?<= )[\d.]+/g, fc.constantFrom(...NUMBERS)) },
  { weight: 2, arbitrary: replacing(/[\w.]+(?::\w+)?/g, fc.constantFrom(...WORDS, ...NUMBERS)) },
  { weight: 1, arbitrary: replacing(/(?<=^ *\w+: ).+/gm, fc.constantFrom(...WORDS)) },
  { weight: 2, arbitrary: replacing(/./gs, fc.constantFrom('', ...SIGNS)) },
  { weight: 2, arbitrary: replacing(/^.*\n/gm, fc.constantFrom('', '$&$&', '  $&', '---\n$&')) },
);

const mutants = fc
  .array(fc.tuple(fc.noBias(fc.constantFrom(...Object.keys(PACK))), mutation), { minLength: 1, maxLength: 2 })
  .map((edits) => {
    const changed = {};
    for (const [path, mutate] of edits) changed[path] = mutate(changed[path] ?? PACK[path]);
    return changed;
  });

async function play(mods: string[]) {
  const game = await load({ mods });
  const simulation = Simulation.start(game, { seed: '1' });
  const bot = new Bot(simulation);
  simulation.jumpTo(simulation.level.rooms.findIndex(({ type }) => type === 'combat'));
  for (let tick = 0; tick < 400; tick++) simulation.step(bot.next());
  expect(simulation.faults).toEqual([]);
  // A number that is not finite would not survive a save.
  JSON.stringify(simulation.state, (key, value) => {
    if (typeof value === 'number' && !Number.isFinite(value)) expect.fail(`${key} is ${value}`);
    return value;
  });
  return simulation;
}

test('a mutated pack gets an error at a place in its own files, or else loads and plays', async () => {
  const outcomes = { refused: 0, played: 0 };
  const holds = async (changed) => {
    const files = { ...PACK, ...changed };
    const { folder, mods } = install(files);
    const diagnostics = await validate({ mods });
    for (const { file, line, column, message } of diagnostics) {
      const text = files[file.slice(folder.length + 1)]?.split('\n')[line - 1];
      expect(column, `${file}:${line}: ${message}`).toBeLessThanOrEqual((text?.length ?? -1) + 1);
      expect(message).not.toMatch(/undefined|\[object|NaN/);
    }
    const isRefused = diagnostics.some(({ severity }) => severity === 'error');
    if (!isRefused) await play(mods);
    outcomes[isRefused ? 'refused' : 'played']++;
  };
  await holds({});
  expect(outcomes.played).toBe(1);
  const numRuns = process.env.SWEEP ? 4000 : 80;
  await fc.assert(fc.asyncProperty(mutants, holds), { seed: 1, numRuns, endOnFailure: true });
  expect(Math.min(outcomes.refused, outcomes.played)).toBeGreaterThan(numRuns / 10);
}, 900_000);
