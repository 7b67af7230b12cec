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
