import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cryptfall } from '../../support/cli.ts';
import { modFiles, zipOf } from '../../support/mods.ts';
import { type GameTab, useChromium, visit } from '../../support/play.ts';
import { scratch } from '../../support/scratch.ts';

const chromium = useChromium();

const cardOf = ({ page }: GameTab, id: string) => page.locator(`[data-mod="${id}"]`);

async function install(tab: GameTab, id: string, zip: Uint8Array) {
  await tab.drop(`${id}.zip`, zip);
  await cardOf(tab, id).waitFor();
}

async function startRun(tab: GameTab) {
  await tab.press('Escape');
  await tab.command({ type: 'newRun', setup: { seed: '7' } });
}

async function jumpTo(tab: GameTab, type: string) {
  const rooms = (await tab.inspect())?.run?.level.rooms ?? [];
  await tab.command({ type: 'jumpTo', room: rooms.findIndex((room) => room.type === type) });
}

test('a dropped zip brings its boss, is still installed after a reload, and can be removed', async () => {
  const zip = join(scratch(), 'boss.zip');
  expect(cryptfall(['pack', 'sdk/templates/boss', '--out', zip]).status).toBe(0);
  const tab = await visit(chromium());
  const boss = async () => {
    await startRun(tab);
    await jumpTo(tab, 'boss');
    await tab.step(150);
    return (await tab.state()).enemies.map(({ type }) => type);
  };
  await install(tab, 'my-mod', readFileSync(zip));
  expect(await boss()).toEqual(['my-mod:watcher']);
  await tab.reload();
  expect(await boss()).toEqual(['my-mod:watcher']);

  await tab.press('F2');
  await cardOf(tab, 'my-mod').getByRole('button', { name: 'Remove' }).click();
  await tab.page.getByRole('button', { name: 'Remove it' }).click();
  await cardOf(tab, 'my-mod').waitFor({ state: 'detached' });
  expect(await boss()).toEqual(['bone-king:king']);
  expect(tab.errors).toEqual([]);
});

test('markup in a name, a description or an error shows as text', async () => {
  const markup = '<img src=x onerror=alert(1)>';
  const manifest = `name: "${markup}"\ndescription: "${markup}"`;
  const tab = await visit(chromium());
  await install(tab, 'odd', zipOf(modFiles('odd', { manifest, code: `throw new Error('${markup}');` })));
  expect((await cardOf(tab, 'odd').innerText()).split(markup)).toHaveLength(4);
  await tab.reload();
  expect(await tab.notices()).toContain(markup);
  expect(await tab.page.locator('img').count()).toBe(0);
});

test('a setting reaches its mod, and a conflict shows until the other is switched off', async () => {
  const manifest = 'conflicts: { hud: "*" }\nsettings: { purse: { type: integer, default: 1 } }';
  const code = 'hooks.runStarted.tap((_, run) => { run.addGold(settings.purse); });';
  const tab = await visit(chromium());
  await install(tab, 'rich', zipOf(modFiles('rich', { manifest, code })));
  expect(await cardOf(tab, 'rich').locator('.error').innerText()).toContain('hud');
  await cardOf(tab, 'hud').getByRole('checkbox').click();
  await cardOf(tab, 'rich').locator('.error').waitFor({ state: 'detached' });
  await tab.page.getByLabel('purse').fill('42');
  await tab.page.keyboard.press('Enter');
  await tab.page.getByText('Restore its defaults').waitFor();
  await tab.reload();
  await startRun(tab);
  expect((await tab.state()).gold).toBe(42);
});

test('a file that is no zip is refused with the cause', async () => {
  const tab = await visit(chromium());
  await tab.drop('holiday.zip', 'not a zip');
  expect(await tab.page.locator('.diagnostic').innerText()).toMatch(/holiday\.zip.*zip/);
});

test('the watchdog names the mod that loops, and the run goes on from its last room without it', async () => {
  const tab = await visit(chromium());
  const loop = 'hooks.tick.tap((_, run) => { while (run.figures.roomsExplored > 1); });';
  await install(tab, 'bystander', zipOf(modFiles('bystander', { code: 'hooks.tick.tap(() => {});' })));
  await install(tab, 'spinner', zipOf(modFiles('spinner', { code: loop })));
  await startRun(tab);
  const start = await tab.state();
  await tab.page.keyboard.down('KeyS');
  await tab.page.keyboard.down('KeyA');
  await tab.step(24);
  await tab.page.keyboard.up('KeyA');
  await tab.step(300);
  expect(await tab.page.getByRole('dialog').innerText()).toContain('The mod spinner was stopped in tick');
  await tab.page.keyboard.up('KeyS');
  await tab.page.getByRole('button', { name: 'Go on without spinner' }).click();
  await expect.poll(async () => (await tab.inspect())?.run, { timeout: 30_000 }).toBeDefined();
  const resumed = await tab.state();
  expect(resumed.area).not.toBe(start.area);
  await tab.step(60);
  expect((await tab.state()).tick).toBeGreaterThan(resumed.tick);
  expect(await tab.record('mods')).toMatchObject({ data: { enabled: { bystander: true, spinner: false } } });
});
