import { readdirSync, readFileSync } from 'node:fs';
import { load } from 'cryptfall';
import { TestRoom } from 'cryptfall/testing';
import { expect, test } from 'vitest';
import { translator } from '../../core/engine/session/translator.ts';
import { botRuns, HALL, lying, packOf, winFight } from '../support/gameplay.ts';

const [usual, hard] = [await load(), await load({ mods: ['hard-mode'] })];

test('the hero has a heart less, and the first fight is larger and pays double', () => {
  const room = new TestRoom(hard);
  room.draw(HALL, {}, { type: 'combat' });
  expect(room.hero.hp).toBe(4);
  expect(room.heard('waveSpawned')[0].enemies).toEqual([...Array(4).fill('undead:skeleton'), 'undead:ghost']);
  winFight(room);
  expect(room.heard('rewardGiven').map(({ reward }) => reward.gold)).toContain(10);
});

test('the king has 26 health and leaves more gold, but no heart', () => {
  const room = new TestRoom(hard);
  room.draw(HALL, {}, { type: 'boss' });
  expect(room.enemies[0].hp).toBe(26);
  winFight(room);
  expect(lying(room)).toEqual({ 'pickups:coin': 40 });
});

test("its sums combine with another mod's", async () => {
  const other = packOf('{ kind: patch, target: "enemy/undead:skeleton", add: { hp: 10 } }');
  const game = await load({ mods: ['hard-mode', other] });
  expect([game.content.get('enemy', 'undead:skeleton').hp, game.warnings]).toEqual([17, []]);
});

test('it loads without the plugins that are optional to it', async () => {
  const game = await load({ mods: ['hard-mode'], without: ['bone-king', 'shop'] });
  expect([game.plan(1).enemyCount, game.warnings]).toEqual([1.25, []]);
});

test('it rewords text that the screens show', () => {
  const screens = readdirSync('plugins/screens')
    .filter((name) => name.endsWith('.ts'))
    .map((name) => readFileSync(`plugins/screens/${name}`, 'utf8'))
    .join();
  const originals = Object.keys(hard.content.get('text', 'hard-mode:english').strings);
  expect(originals.filter((text) => !screens.includes(`'${text}'`))).toEqual([]);
  expect(translator(hard.content, 'English')('New run')).toBe('New hard run');
});

test('the bot with slow reactions dies more often, and the skilled one can still win', () => {
  const deaths = (game, skill) =>
    botRuns(game, 12, { floors: 1, skill }).filter(({ outcome }) => outcome !== 'won').length;
  expect(deaths(hard, 'delayed')).toBeGreaterThan(deaths(usual, 'delayed'));
  expect(deaths(hard, 'skilled')).toBeLessThan(3);
});
