// What players stored with a released version. These files are never made again: a new version gets new ones.
import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { testGame } from 'cryptfall/testing';
import { createStore, setMany } from 'idb-keyval';
import { expect, onTestFinished, test } from 'vitest';
import { Shelf } from '../../../../core/browser/storage/shelf.ts';
import { Vault } from '../../../../core/browser/storage/vault.ts';
import { Bot } from '../../../../core/engine/bot/bot.ts';
import { readReplay } from '../../../../core/engine/record/replay.ts';
import { readSave, resumeSave } from '../../../../core/engine/record/save.ts';

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');

test('a save of version 1 opens whole, and its floor can be finished', async () => {
  const { simulation } = resumeSave(await testGame(), readSave(fixture('save-1.json')));
  const { state, world } = simulation;
  expect([state.gold, state.hero.hp, state.enemies.length, world.stat('boons:lodestone')]).toEqual([
    67, 6, 2, 1,
  ]);
  const bot = new Bot(simulation);
  for (let tick = 0; tick < 30_000 && state.floor === 1; tick++) simulation.step(bot.next());
  expect([state.floor, simulation.faults]).toEqual([2, []]);
});

test('a replay of version 1 is read', () => {
  expect(readReplay(fixture('replay-1.json')).setup).toEqual({
    seed: 'kept',
    upgrades: { 'shop:vigour': 1 },
  });
});

test("a browser's records of version 1 are all read", async () => {
  const zip = { name: 'frost.zip', bytes: Uint8Array.of(1) };
  const records = {
    ...JSON.parse(fixture('records-1.json')),
    'save/a': { version: 1, data: { at: 1, text: 'text' } },
    'zip/frost': { version: 1, data: zip },
  };
  await setMany(Object.entries(records), createStore('released', 'records'));
  const shelf = new Shelf('released');
  onTestFinished(() => shelf.close());
  await shelf.refresh();
  const { unreadable, stored, choices, zips } = new Vault(shelf);
  expect([unreadable, choices, zips]).toEqual([[], records.mods.data, [{ id: 'frost', ...zip }]]);
  expect(stored).toMatchObject({
    profile: records.profile.data,
    settings: records.settings.data,
    saves: [{ id: 'a' }],
  });
});
