import { readFileSync } from 'node:fs';
import { load } from 'cryptfall';
import { TestRoom } from 'cryptfall/testing';
import { expect, test } from 'vitest';
import { HALL, roomWith } from '../../support/gameplay.ts';
import { scratch } from '../../support/scratch.ts';

const page = readFileSync('docs/game.md', 'utf8');
const examples = (language) =>
  [...page.matchAll(RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'))].map(([, code]) => code);

test("the rules page's encounter and boon work, and its patch targets exist", async () => {
  const room = await roomWith(examples('yaml').join('---\n'));
  room.draw(HALL);
  room.run.emit('boonRequested', { boon: 'mine:glass-blade' });
  expect([room.hero.damage, room.hero.maxHp]).toEqual([6, 3]);
  room.run.emit('encounterRequested', { encounter: 'mine:pincer' });
  expect(room.until(() => room.heard('waveSpawned').length === 2)).toBe(4);
  const targets = [...page.matchAll(/`([a-z-]+)\/([a-z-]+:[a-z-]+)`/g)];
  expect(targets.map(([, kind, id]) => room.game.content.find(kind, id)?.id)).toEqual(
    targets.map(([, , id]) => id),
  );
});

test("the rules page's coded boon works", async () => {
  const mod = scratch({
    'plugin.yaml':
      '{ id: my-mod, version: 1.0.0, api: 1, main: index.ts, requires: { boons: "*" }, content: [boon.yaml] }',
    'boon.yaml': '{ kind: boon, id: campfire, name: Campfire, text: Heal after each fight }',
    'index.ts': `export default ({ hooks }) => { ${examples('ts')[0]} };`,
  });
  const room = new TestRoom(await load({ mods: [mod], harden: true }));
  room.draw(HALL);
  room.run.emit('boonRequested', { boon: 'my-mod:campfire' });
  room.run.damage(room.hero, 2);
  room.run.clearRoom();
  expect(room.hero.hp).toBe(4);
});

test("the rules page's theme has its room on floors 4 and 5 only", async () => {
  const { game } = await roomWith(examples('yaml').join('---\n'));
  const fightsInPit = (floor) =>
    game
      .generate({ floor })
      .rooms.filter(({ type }) => type === 'combat')
      .map(({ template }) => template === 'mine:charnel-pit');
  expect([3, 4, 5, 6].map((floor) => [...new Set(fightsInPit(floor))])).toEqual([
    [false],
    [true],
    [true],
    [false],
  ]);
});

test("the rules page's table of enemies is true", async () => {
  const { content } = await load();
  const rows = [...page.matchAll(/^\| ([A-Z][\w ]+?) +\| (\d+) +\| (\d+) +\| (\d+) +\|/gm)];
  const firstFloorOf = (id) => {
    const fights = content.all('encounter').filter(({ waves }) => JSON.stringify(waves).includes(`"${id}"`));
    // No room of floor 1 is deadly.
    return Math.min(...fights.map(({ from, grade }) => Math.max(from, grade === 'deadly' ? 2 : 1)));
  };
  const enemies = content.all('enemy').filter(({ ai }) => ai.startsWith('undead:'));
  expect(rows.map((row) => row.slice(1).join()).sort()).toEqual(
    enemies.map(({ id, name, hp, gold }) => [name, firstFloorOf(id), hp, gold].join()).sort(),
  );
});
