import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { load, validate } from 'cryptfall';
import { describe, expect, test } from 'vitest';
import { botRuns } from '../support/gameplay.ts';
import { scratch } from '../support/scratch.ts';

const idsOf = (game) => game.packs.map(({ manifest }) => manifest.id);

describe.each(['cistern', 'hard-mode'])('%s', (id) => {
  const folder = `content/${id}`;

  test('is only YAML, and off until it is named', async () => {
    const endings = readdirSync(folder, { recursive: true }).map((path) => extname(String(path)));
    expect(new Set(endings.filter(Boolean))).toEqual(new Set(['.yaml']));
    expect(idsOf(await load())).not.toContain(id);
    expect(idsOf(await load({ mods: [id] }))).toContain(id);
  });

  test('can be copied under another id, and then validates and plays', async () => {
    const copy = scratch();
    cpSync(folder, copy, { recursive: true });
    const manifest = join(copy, 'plugin.yaml');
    writeFileSync(manifest, readFileSync(manifest, 'utf8').replace(`id: ${id}`, 'id: mine'));
    expect(await validate({ mods: [copy] })).toEqual([]);
    const game = await load({ mods: [copy] });
    expect(idsOf(game)).toContain('mine');
    expect(botRuns(game, 1, { floors: 1 })[0].trouble).toBeUndefined();
  });
});

test('together, hard mode reaches the cistern through what it extends and through its own patches', async () => {
  const game = await load({ mods: ['hard-mode', 'cistern'] });
  const enemy = (name) => game.content.get('enemy', `cistern:${name}`);
  expect(game.warnings).toEqual([]);
  expect(game.plan(1)).toMatchObject({ document: { id: 'cistern:cistern' }, enemyCount: 1.25 });
  expect([enemy('drowned-king').hp, enemy('crab').speed, enemy('jelly').tuning.shots]).toEqual([26, 66, 5]);
  expect(botRuns(game, 2, { floors: 2 }).map(({ trouble }) => trouble)).toEqual([undefined, undefined]);
});
