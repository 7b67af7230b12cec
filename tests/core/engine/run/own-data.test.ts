// What a mod keeps and reads of its own.
import { join } from 'node:path';
import { scenario, TestRoom, testGame } from 'cryptfall/testing';
import { expect, test } from 'vitest';
import { codeMod } from '../../../support/mods.ts';
import { scratch } from '../../../support/scratch.ts';

const modWith = (body: string, manifest = '') => [join(scratch(codeMod('mine', body, { manifest })), 'mine')];

scenario('a slot keeps its fields, and gains those that a later call asks for', (room) => {
  room.generate();
  room.run.slot(() => ({ kills: 0 })).kills = 3;
  expect(room.run.slot(() => ({ kills: 0, best: 1 }))).toEqual({ kills: 3, best: 1 });
});

test("a stat may leave out the mod's own prefix", async () => {
  const body =
    "hooks.runStarted.tap((_, run) => { run.boost('mine:grit', { add: 7 }); run.addGold(run.stat('grit')); });";
  const room = new TestRoom(await testGame({ mods: modWith(body) }));
  room.generate();
  expect(room.run.gold).toBe(7);
});

test('a misspelt setting is a fault, in code and in a test', async () => {
  const mods = (body: string) => modWith(body, 'settings: { showMeter: { default: true } }');
  await expect(testGame({ mods: mods(''), settings: { mine: { show: true } } })).rejects.toThrow(
    'bad-setting',
  );
  await expect(testGame({ mods: mods('console.log(settings.showmeter);') })).rejects.toThrow(
    'Did you mean "showMeter"?',
  );
});
