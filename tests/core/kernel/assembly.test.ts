import { bundledPacks, load, readPacks } from 'cryptfall';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { playtest } from '../../../core/engine/bot/playtest.ts';
import { assemble } from '../../../core/engine/loading/assemble.ts';
import { brute, loadWith, manifest, pack, patch, room } from '../../support/packs.ts';

const DOCUMENTS = {
  frost: [room(), room().replace('cell', 'cave'), brute('hp: 12'), patch('multiply: { hp: 1.5 }')],
  flame: [
    room(),
    patch('add: { hp: 1 }'),
    patch('append: { waves.0.enemies: { enemy: undead:ghost } }', 'encounter/crypt:easy'),
  ],
  storm: [brute('speed: 60'), patch('append: { waves.0.enemies: { enemy: brute } }', 'encounter/crypt:easy')],
};

const shuffled = (items) => fc.shuffledSubarray(items, { minLength: items.length });

/** Each document goes in a file named for its place in the list. A zip holds those in reverse. */
function filesOf(id: string, documents: string[], zipped: boolean) {
  const files = [
    ['plugin.yaml', manifest(id, 'requires: { crypt: "*" }\ncontent: [.]')],
    ...documents.map((text, at) => [`${at}.yaml`, text]),
  ];
  if (!zipped) return files.map(([path, text]) => [`${id}/${path}`, text]);
  return [
    [
      `${id}.zip`,
      zipSync(Object.fromEntries(files.toReversed().map(([path, text]) => [path, strToU8(text)]))),
    ],
  ];
}

async function hashesOf(mods) {
  const game = await loadWith(Object.fromEntries(mods.flatMap((mod) => filesOf(...mod))));
  const { hash, ticks } = playtest(game, { seed: '3', floors: 1 }).report;
  expect(ticks).toBeGreaterThan(100);
  return { stamps: game.stamps, level: game.export(game.generate({ seed: 5 }), 'json'), hash };
}

test('no order of mods or files changes a hash, a level or a run', async () => {
  const expected = await hashesOf(Object.entries(DOCUMENTS));
  const mods = Object.entries(DOCUMENTS).map(([id, documents]) =>
    fc.tuple(fc.constant(id), shuffled(documents), fc.boolean()),
  );
  const holds = async (order) => void expect(await hashesOf(order)).toEqual(expected);
  await fc.assert(fc.asyncProperty(fc.tuple(...mods).chain(shuffled), holds), {
    seed: 1,
    numRuns: process.env.SWEEP ? 100 : 5,
  });
  expect((await hashesOf(Object.entries(DOCUMENTS).slice(1))).hash).not.toBe(expected.hash);
});

test('a cosmetic mod changes no dungeon and no fight', async () => {
  const looks = [
    'kind: sprite\nid: blob\nwidth: 2\nheight: 1\npalette: { a: "#00ff00" }\nrows: aa\n',
    patch('set: { sprite: blob, tint: "#8080ff", name: Bonehead }\nremove: [deathEffect]'),
    'kind: tileset\nid: mine\nextends: crypt:frozen\n',
    'kind: text\nid: french\nlanguage: Français\nstrings: { Settings: Réglages }\n',
  ];
  const [plain, dressed] = [await load(), await loadWith(pack(looks.join('---\n'), 'a-coat'))];
  for (const { id: generator } of plain.registries.generators.all) {
    for (const seed of [1, 2, 3]) {
      const json = (game) =>
        new TextDecoder().decode(game.export(game.generate({ generator, seed }), 'json'));
      expect(json(dressed)).toBe(json(plain));
    }
  }
  const played = (game) => playtest(game, { seed: '1', floors: 1 }).report.floors;
  expect(played(dressed)).toEqual(played(plain));
});

test('the base game, taken on trust, has the entries that a full check gives', async () => {
  const set = await readPacks({});
  const [trusted, checked] = [assemble(set), assemble({ ...set, wholeBase: false })];
  expect([trusted.unchecked, checked.problems.all]).toEqual([[], []]);
  for (const kind of checked.kinds.keys())
    expect(trusted.catalog.entries(kind).all).toEqual(checked.catalog.entries(kind).all);
  expect(bundledPacks().wholeBase).toBeUndefined();
});

test("a field that a mod adds to a kind is required of the base game's entries too", async () => {
  const files = {
    'frost/plugin.yaml': manifest('frost', 'fields: { hero: hero.schema.yaml }'),
    'frost/hero.schema.yaml': 'type: object\nrequired: [warmth]\nproperties: { warmth: { type: number } }',
  };
  await expect(loadWith(files)).rejects.toThrow('a hero needs the field "warmth"');
});

test("settings are the player's where the pack accepts them, and else the defaults", async () => {
  const files = {
    'frost/plugin.yaml': manifest(
      'frost',
      'settings:\n  chill: { default: 2, maximum: 5 }\n  snow: { default: true }',
    ),
  };
  const game = await loadWith(files, { settings: { frost: { chill: 9, snow: 'off' } } });
  expect(game.stamps.at(-1).settings).toEqual({ chill: 2, snow: false });
  expect(game.warnings).toMatchObject([
    {
      code: 'bad-setting',
      line: 5,
      message: '"chill" must be at most 5, not 9. The value chosen for it is ignored.',
    },
  ]);
});
