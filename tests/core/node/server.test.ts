import { get } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { serveLocally } from '../../../core/node/server.ts';

async function start(port = 0) {
  const server = await serveLocally((_, response) => response.end('hello'), port);
  onTestFinished(server.close);
  return server;
}

const statusOf = (url, headers) =>
  new Promise((resolve) => get(url, { headers }, (response) => resolve(response.resume().statusCode)));

test('it answers its own pages and refuses a foreign Host or Origin', async () => {
  const { url, port } = await start();
  expect(url).toBe(`http://127.0.0.1:${port}/`);
  expect(await statusOf(url, {})).toBe(200);
  expect(await statusOf(url, { host: `localhost:${port}`, origin: `http://localhost:${port}` })).toBe(200);
  expect(await statusOf(url, { host: `other.example:${port}` })).toBe(403);
  expect(await statusOf(url, { origin: 'http://other.example' })).toBe(403);
  expect(await statusOf(url, { origin: 'null' })).toBe(403);
});

test('a busy port gets another', async () => {
  const first = await start();
  const second = await start(first.port);
  expect(second.port).not.toBe(first.port);
  expect(await statusOf(second.url, {})).toBe(200);
});
