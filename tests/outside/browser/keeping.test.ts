import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'cryptfall';
import sirv from 'sirv';
import { expect, onTestFinished, test } from 'vitest';
import { writeSave } from '../../../core/engine/record/save.ts';
import { serveLocally } from '../../../core/node/server.ts';
import { cryptfall } from '../../support/cli.ts';
import { GameTab, useChromium, visit } from '../../support/play.ts';
import { scratch } from '../../support/scratch.ts';
import { Seat } from '../../support/seat.ts';

const chromium = useChromium();
const game = await load();

async function downloaded(tab: GameTab, ...keys: string[]) {
  const [download] = await Promise.all([tab.page.waitForEvent('download'), tab.press(...keys)]);
  return download.path();
}

test('a run is continued after a reload, and its replay and its WAD download', async () => {
  const tab = await visit(chromium(), { seed: '7' });
  await tab.page.keyboard.down('KeyS');
  await tab.step(40);
  await tab.page.keyboard.up('KeyS');
  await tab.press('Escape');
  const { hero } = await tab.state();
  await tab.reload();
  await tab.press('Enter', 'Escape');
  expect((await tab.state()).hero).toMatchObject({ x: hero.x, y: hero.y });

  const replay = await downloaded(tab, 'ArrowUp', 'ArrowUp', 'ArrowUp', 'Enter');
  expect(cryptfall(['replay', replay]).status).toBe(0);
  const place = game.registries.exporters.all.findIndex(({ id }) => id === 'doom:wad');
  const wad = await downloaded(tab, 'ArrowDown', ...Array(place).fill('ArrowRight'), 'Enter');
  expect(readFileSync(wad).equals(game.export(game.generate({ seed: 7 }), 'wad'))).toBe(true);
  expect(tab.errors).toEqual([]);
});

test('two tabs each end a run, and the gold of both is kept', async () => {
  const first = await visit(chromium());
  const second = await GameTab.open(first.page.context(), first.page.url().split('?')[0]);
  const tabs = [first, second];
  for (const [index, tab] of tabs.entries()) {
    const seat = Seat.playing(game).jumpTo('boss');
    seat.run.addGold([100, 23][index]);
    await tab.command({ type: 'open', text: writeSave(seat.session.runs.live.save()) });
  }
  await Promise.all(tabs.map((tab) => tab.step(3000)));
  await expect
    .poll(() => first.record('profile'), { timeout: 30_000 })
    .toMatchObject({ data: { gold: 123 } });
});

test('a damaged save gets a message, and is still there after a new run', async () => {
  const tab = await visit(chromium());
  const damaged = { version: 1, data: { at: 1, text: '{"format":"cryptfall-sa' } };
  await tab.record('save/old', damaged);
  await tab.reload();
  expect(await tab.notices()).toContain('this save is damaged');
  await tab.press('Enter');
  expect(await tab.state()).toMatchObject({ floor: 1 });
  expect(await tab.record('save/old')).toEqual(damaged);
});

test.each([
  ['blocked', `IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }`],
  ['full', `IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }`],
])('%s storage is reported, and the run can still be played, left and continued', async (word, script) => {
  const tab = await visit(chromium(), { seed: '7', script });
  expect(await tab.notices()).toContain(`storage is ${word}`);
  await tab.press('Escape', 'q', 'Enter');
  expect((await tab.inspect())?.run?.setup.seed).toBe('7');
});

test('a site plays, with its mod, from a folder of a plain static host', async () => {
  const root = scratch();
  const out = join(root, 'games', 'my crypt');
  expect(cryptfall(['site', '--out', out, '--mod', 'sdk/examples/bsp']).status).toBe(0);
  const host = await serveLocally(sirv(root), 0);
  const context = await chromium().newContext({ viewport: { width: 320, height: 180 } });
  onTestFinished(() => context.close().then(host.close));
  const tab = await GameTab.open(context, `${host.url}games/my crypt/`, 'held&seed=9&generator=bsp');
  await tab.press('Enter');
  expect((await tab.inspect())?.run?.level).toMatchObject({ seed: '9', generator: 'bsp:bsp' });
  expect(tab.errors).toEqual([]);
});
