import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serveWorkshop } from '../../../sdk/workshop/server/workshop.ts';
import { cryptfall } from '../../support/cli.ts';
import { useChromium } from '../../support/play.ts';
import { scratch } from '../../support/scratch.ts';
import { WorkshopTab } from '../../support/workshop.ts';

const chromium = useChromium();
const poll = <T>(look: () => T) => expect.poll(look, { timeout: 20_000 });

async function open(template: string, address: string) {
  const folder = scratch();
  cpSync(join('sdk/templates', template), folder, { recursive: true });
  const server = await serveWorkshop(folder);
  const context = await chromium().newContext({ viewport: { width: 1280, height: 720 } });
  onTestFinished(async () => {
    await context.close();
    await server.close();
  });
  const tab = await WorkshopTab.open(context, server.url + address);
  const read = (file: string) => readFileSync(join(folder, file), 'utf8');
  const edit = (file: string, from: string, to: string) =>
    tab.reloadedBy(() => writeFileSync(join(folder, file), read(file).replace(from, to)));
  return { tab, page: tab.page, context, read, edit };
}

test('a room is painted, saved with its comments, and played', async () => {
  const { tab, page, read } = await open('rooms', '#rooms?room=my-mod:crossing');
  const before = read('rooms.yaml');
  await tab.drag([2, 4], [5, 4]);
  await tab.reloadedBy(() => page.getByRole('button', { name: 'Save' }).click());
  expect(read('rooms.yaml')).toBe(before.replace('W................W', 'W.WWWW...........W'));

  await page.getByRole('button', { name: 'Play this room' }).click();
  await poll(async () => (await tab.run()).level.rooms[0].template).toBe('my-mod:crossing');
  const { level } = await tab.run();
  const [{ x, y }] = level.rooms;
  const tileAt = (column: number) => level.tiles[(y + 3) * level.width + x + column - 1];
  expect(tileAt(2)).toBe(tileAt(0));
  expect(tileAt(2)).not.toBe(tileAt(6));
  await tab.step(150);
  expect((await tab.run()).state.enemies.length).toBeGreaterThan(0);
  expect(tab.errors).toEqual([]);
});

test('keys alone paint, show tiles that are cut off, undo, redo and save', async () => {
  const { tab, page, read } = await open('rooms', '#inspector');
  await page.keyboard.press('Alt+Digit2');
  const canvas = page.getByRole('application');
  await canvas.waitFor();
  while (!(await canvas.evaluate((element) => element === document.activeElement)))
    await page.keyboard.press('Tab');
  const type = async (keys: string) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  const verdict = () => page.getByLabel('Faults').innerText();
  await type('ArrowDown ArrowDown ArrowDown ArrowRight w ArrowDown ArrowLeft w');
  await poll(verdict).toContain('1 tile of floor cannot be reached');
  await type('Control+z Control+z Control+y');
  await poll(verdict).not.toContain('cannot be reached');
  await tab.reloadedBy(() => type('Control+s'));
  expect(read('rooms.yaml')).toContain('  W.W..............W\n  W.1....f');
});

test('YAML and an AI reload into the same room, and a broken file leaves the last good version running', async () => {
  const { tab, page, edit } = await open('enemy', '#play?seed=5&encounter=my-mod:slimes');
  const slime = async () => (await tab.run()).state.enemies[0];
  const pace = async () => {
    const from = await slime();
    await tab.step(6);
    const to = await slime();
    return Math.round(Math.hypot(to.x - from.x, to.y - from.y) * 10);
  };
  await tab.step(80);
  const { area } = (await tab.run()).state;
  expect(await pace()).toBe(22);

  await edit('slime.yaml', 'speed: 22', 'speed: 11');
  expect(await pace()).toBe(11);
  await edit('leaper.ts', 'moveToward(hero)', 'moveToward(hero, self.speed * 3)');
  expect(await pace()).toBe(33);

  const { tick } = (await tab.run()).state;
  const problems = page.locator('.problems');
  await edit('slime.yaml', 'hp: 5', 'helth: 5');
  expect(await problems.innerText()).toMatch(/last good version.*slime\.yaml:4:1 unknown-field.*"hp"/s);
  expect(await pace()).toBe(33);
  await edit('slime.yaml', 'helth: 5\nspeed: 11', 'hp: 5\nspeed: 4');
  await problems.waitFor({ state: 'detached' });
  expect(await pace()).toBe(12);
  expect((await tab.run()).state).toMatchObject({ area, tick: tick + 12 });
  expect(tab.errors).toEqual([]);
});

test('function keys step and rewind to the very same state', async () => {
  const { tab, page } = await open('boss', '#play?enemy=my-mod:watcher');
  await tab.step(200);
  const before = (await tab.run()).state;
  const tick = async () => (await tab.run()).state.tick;
  await page.keyboard.press('Shift+F9');
  await poll(tick).toBe(before.tick + 60);
  await page.keyboard.press('Shift+F7');
  await poll(tick).toBe(before.tick);
  expect((await tab.run()).state).toEqual(before);
});

test("the lab's address holds its state, and its download is what the command line writes", async () => {
  const { page, context } = await open('rooms', '#lab?a=caves:caves&seed=9');
  await page.getByLabel('width', { exact: true }).fill('100');
  await page.keyboard.press('Enter');
  await page.getByText('100 × 50').waitFor();
  const shared = (await WorkshopTab.open(context, page.url())).page;
  await shared.getByText('100 × 50').waitFor();
  const download = shared.waitForEvent('download');
  await shared.getByRole('button', { name: 'ascii' }).click();
  const { stdout } = cryptfall(['generate', '--generator', 'caves', '--seed', '9', '--set', 'width=100']);
  expect(readFileSync(await (await download).path(), 'utf8')).toBe(stdout);
});

test('the inspector shows who set a field, and where', async () => {
  const { page } = await open('boss', '#inspector?kind=floor&id=crypt:crypt');
  const row = page.getByRole('row').filter({ hasText: 'my-mod:watcher' });
  expect(await row.innerText()).toMatch(/boss.*set.*watcher\.yaml:\d+/s);
});
