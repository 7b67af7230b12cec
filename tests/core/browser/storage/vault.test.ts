import 'fake-indexeddb/auto';
import { createStore, get, set } from 'idb-keyval';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { Shelf } from '../../../../core/browser/storage/shelf.ts';
import { Vault } from '../../../../core/browser/storage/vault.ts';

afterEach(() => vi.restoreAllMocks());

/** Each test has a database of its own, which all its tabs share. */
const database = () => String(expect.getState().currentTestName);

async function openTab() {
  const shelf = new Shelf(database());
  const failures: unknown[] = [];
  shelf.onFailure = (error) => failures.push(error);
  onTestFinished(() => shelf.close());
  await shelf.refresh();
  return Object.assign(new Vault(shelf), { failures });
}

test('saves, settings and mods are there on the next visit', async () => {
  const tab = await openTab();
  const zip = { name: 'frost.zip', bytes: Uint8Array.of(1, 2) };
  await Promise.all([tab.save('a', 'text'), tab.changeSettings({ volume: 0 }), tab.install('frost', zip)]);
  await Promise.all([tab.enable('hud', false), tab.configure('frost', { chill: 2 })]);
  const next = await openTab();
  expect(next.stored).toMatchObject({ saves: [{ id: 'a', text: 'text' }], settings: { volume: 0 } });
  expect(next.zips).toEqual([{ id: 'frost', ...zip }]);
  expect(next.choices).toEqual({ enabled: { hud: false }, settings: { frost: { chill: 2 } } });
});

test('two tabs that earn and buy at once lose nothing, and each sees what the other did', async () => {
  const [a, b] = [await openTab(), await openTab()];
  await Promise.all([a.retire('a', 100), b.retire('b', 50)]);
  await Promise.all([
    a.changeProfile({ type: 'buy', upgrade: 'vigour', level: 1, price: 30 }),
    b.changeProfile({ type: 'buy', upgrade: 'vigour', level: 1, price: 30 }),
    b.changeProfile({ type: 'buy', upgrade: 'might', level: 1, price: 50 }),
  ]);
  for (const tab of [a, b]) {
    await expect.poll(() => tab.stored.profile).toEqual({ gold: 70, upgrades: { vigour: 1, might: 1 } });
  }
});

test.each([
  [{ version: 1, data: { gold: 'lots' } }, 'is damaged'],
  [{ version: 2, data: { gold: 500, upgrades: {} } }, 'newer version'],
])('an unreadable profile is reported and kept, while another takes over: %j', async (record, problem) => {
  const store = createStore(database(), 'records');
  await set('profile', record, store);
  await (await openTab()).retire('a', 5);
  const next = await openTab();
  expect(next.unreadable).toMatchObject([{ key: 'profile', problem: expect.stringContaining(problem) }]);
  expect(await get('profile', store)).toEqual(record);
  await next.discard('profile');
  expect(next.stored.profile.gold).toBe(5);
});

test('with storage full, a change holds for the visit, and is written once there is room', async () => {
  const tab = await openTab();
  await tab.save('a', 'text');
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('full', 'QuotaExceededError');
  });
  await tab.retire('a', 20);
  expect(tab.failures).toMatchObject([{ name: 'QuotaExceededError' }]);
  expect(tab.stored).toMatchObject({ profile: { gold: 20 }, saves: [] });
  expect((await openTab()).stored).toMatchObject({ profile: { gold: 0 }, saves: [{ id: 'a' }] });
  put.mockRestore();
  await tab.retire('b', 1);
  expect((await openTab()).stored).toMatchObject({ profile: { gold: 21 }, saves: [] });
});
