import { readdirSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serveLocally } from '../../../core/node/server.ts';
import { cryptfall } from '../../support/cli.ts';
import { modFiles } from '../../support/mods.ts';
import { scratch } from '../../support/scratch.ts';

test("a site holds its mods but not their paths on the author's disk, and can be written again", () => {
  const mod = scratch(
    modFiles('frost', { code: 'hooks.tick.tap(() => {});', content: 'kind: sound\nid: chime' }),
  );
  const out = join(scratch(), 'public');
  for (const _ of ['first', 'again']) expect(cryptfall(['site', '--out', out, '--mod', mod]).status).toBe(0);
  const catalogue = readFileSync(join(out, 'game.json'), 'utf8');
  expect(catalogue).toContain('mods/frost');
  expect(catalogue).not.toContain(mod);
});

test("a site is not written over somebody's own page", () => {
  const out = scratch({ 'index.html': 'mine' });
  expect(cryptfall(['site', '--out', out])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('index.html'),
  });
  expect(readdirSync(out)).toEqual(['index.html']);
});

test('the local server takes another port when one is busy, and answers only to its own name', async () => {
  const first = await serveLocally((_, response) => response.end(), 0);
  const second = await serveLocally((_, response) => response.end(), first.port);
  onTestFinished(async () => void (await Promise.all([first.close(), second.close()])));
  const statusWith = (headers: Record<string, string>) =>
    new Promise((resolve) => get(second.url, { headers }, ({ statusCode }) => resolve(statusCode)));
  expect(second.port).not.toBe(first.port);
  expect(await statusWith({})).toBe(200);
  expect(await statusWith({ host: 'elsewhere.example' })).toBe(403);
  expect(await statusWith({ origin: 'http://elsewhere.example' })).toBe(403);
});
