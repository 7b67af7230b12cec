import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, cryptfall } from '../../support/cli.ts';

test('play prints its address, and serves the page with the seed and generator that were asked for', async () => {
  const args = ['play', '--no-open', '--port', '0', '--seed', '7', '--generator', 'caves'];
  const server = spawn(process.execPath, [CLI, ...args]);
  onTestFinished(() => void server.kill());
  const url = String((await once(server.stdout, 'data'))[0]).trim();
  expect(await (await fetch(url)).text()).toContain('<title>Cryptfall</title>');
  expect((await (await fetch(`${url}game.json`)).json()).asked).toEqual({ seed: '7', generator: 'caves' });
});

test.each([
  [['--without', 'undead'], /crypt.*undead/],
  [['--generator', 'cavse'], /caves/],
])('play %j says what is wrong, and serves nothing', (args, message) => {
  const { status, stdout, stderr } = cryptfall(['play', '--no-open', '--port', '0', ...args]);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(message);
});
