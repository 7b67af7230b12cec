import { linkSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { validate } from 'cryptfall';
import { expect, onTestFinished, test } from 'vitest';
import { ModFolder } from '../../../sdk/workshop/server/mod-folder.ts';
import { serveWorkshop } from '../../../sdk/workshop/server/workshop.ts';
import { CELL_ROWS, pack, room } from '../../support/packs.ts';
import { scratch } from '../../support/scratch.ts';

const ROOMS = `# My rooms\n${room().replace('type: combat', 'type: combat # a fight')}# The end\n`;
const OLD_TILES = CELL_ROWS.join('\n');
const NEW_TILES = OLD_TILES.replace('W....0.....W', 'W....0..W..W');
const PAINTED = ROOMS.replace('W....0.....W', 'W....0..W..W');
const painting = (file = 'content.yaml') => ({
  id: 'cell',
  file,
  edits: [{ path: ['tiles'], was: OLD_TILES, value: NEW_TILES }],
});

async function start(text = ROOMS, port = 0) {
  const folder = scratch({ ...pack(text), 'neighbour/rooms.yaml': ROOMS });
  const mod = join(folder, 'frost');
  const server = await serveWorkshop(mod, { port });
  onTestFinished(server.close);
  const send = (method: string, path: string, body = '', headers = {}) =>
    new Promise<{ status?: number; text: string }>((resolve) => {
      const all = { 'content-type': 'application/json', ...headers };
      request({ host: '127.0.0.1', port: server.port, method, path, headers: all }, async (response) =>
        resolve({ status: response.statusCode, text: (await response.toArray()).join('') }),
      ).end(body);
    });
  const save = (edit: object, headers = {}) => send('POST', '/api/room', JSON.stringify(edit), headers);
  const read = (path = 'frost/content.yaml') => readFileSync(join(folder, path), 'utf8');
  return { folder, mod, server, send, save, read };
}

test('it listens on loopback, and a busy port gets another', async () => {
  const first = await start();
  const second = await start(ROOMS, first.server.port);
  expect(second.server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  expect(second.server.port).not.toBe(first.server.port);
  expect((await second.send('GET', '/')).text).toContain('<title>');
});

test.each([{ host: 'other.example' }, { origin: 'http://other.example' }])(
  'a request with %j can neither read nor write',
  async (headers) => {
    const { send, save, read } = await start();
    expect((await send('GET', '/api/packs', '', headers)).status).toBe(403);
    expect((await save(painting(), headers)).status).toBe(403);
    expect(read()).toBe(ROOMS);
  },
);

test('no address leads to a file outside the workshop', async () => {
  const { send } = await start();
  for (const path of ['/../cli.js', '/%2e%2e/cli.js', '/content.yaml'])
    expect((await send('GET', path)).status, path).toBe(404);
});

test('a save stays inside the folder, by its spelling and through a link', async () => {
  const { folder, mod, save, read } = await start();
  symlinkSync(join(folder, 'neighbour'), join(mod, 'linked'));
  for (const file of ['../neighbour/rooms.yaml', 'linked/rooms.yaml'])
    expect((await save(painting(file))).text).toContain("is not inside the mod's folder");
  expect((await save(painting(join(folder, 'neighbour/rooms.yaml')))).status).toBe(409);
  expect((await save({ ...painting(), id: '../cell', file: undefined })).text).toContain(
    'cannot name a room',
  );
  expect(read('neighbour/rooms.yaml')).toBe(ROOMS);
});

test('a save replaces the file in one step, and leaves no draft behind', async () => {
  const { folder, mod, save, read } = await start();
  linkSync(join(mod, 'content.yaml'), join(folder, 'as-opened'));
  expect((await save(painting())).status).toBe(200);
  expect([read(), read('as-opened')]).toEqual([PAINTED, ROOMS]);
  expect(readdirSync(mod).sort()).toEqual(['content.yaml', 'plugin.yaml']);
});

test('a byte order mark and CRLF are written back', async () => {
  const windows = (text: string) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
  const { save, read } = await start(windows(ROOMS));
  await save(painting());
  expect(read()).toBe(windows(PAINTED));
});

test("another editor's change to the same tiles is kept, and the save refused", async () => {
  const { mod, save, read } = await start();
  const theirs = ROOMS.replace('W.0......1.W', 'W.0..2...1.W');
  writeFileSync(join(mod, 'content.yaml'), theirs);
  expect((await save(painting())).text).toContain('has been changed in content.yaml meanwhile');
  expect(read()).toBe(theirs);
});

test("another editor's change to another field is kept beside the save", async () => {
  const { mod, save, read } = await start();
  writeFileSync(join(mod, 'content.yaml'), `${ROOMS}weight: 3\n`);
  await save(painting());
  expect(read()).toBe(`${PAINTED}weight: 3\n`);
});

test('a file that changes between reading and writing is left alone', () => {
  const mod = new ModFolder(scratch({ 'a.yaml': 'theirs' }));
  expect(() => mod.write('a.yaml', 'as it was read', 'mine')).toThrow('has just been changed elsewhere');
  expect(mod.read('a.yaml')).toBe('theirs');
});

test('a new room gets a file that the manifest lists', async () => {
  const { mod, save, read } = await start();
  const edits = [
    { path: ['type'], value: 'combat' },
    { path: ['tiles'], value: NEW_TILES },
  ];
  expect((await save({ id: 'annexe', edits })).status).toBe(200);
  expect(read('frost/plugin.yaml')).toContain('content: [content.yaml, rooms]');
  expect(read('frost/rooms/annexe.yaml')).toContain('W....0..W..W');
  expect(await validate({ mods: [mod] })).toEqual([]);
});
