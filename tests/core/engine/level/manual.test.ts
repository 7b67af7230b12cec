import { join } from 'node:path';
import { load } from 'cryptfall';
import { assertGeneratorConforms } from 'cryptfall/testing';
import { transformSync } from 'esbuild';
import { expect, test } from 'vitest';
import { cryptfall } from '../../../support/cli.ts';
import { commandsIn, examplesIn } from '../../../support/manual.ts';
import { scratch } from '../../../support/scratch.ts';

const examples = (language) => examplesIn('generators.md', language);

/** The examples whose first line names their file. */
const GALLERY = Object.fromEntries(
  [...examples('yaml'), ...examples('ts')].flatMap((text) => {
    const path = /^(?:#|\/\/) (gallery\/.*)/.exec(text)?.[1];
    return path ? [[path, text]] : [];
  }),
);

test.each(commandsIn('generators.md').map((words) => [words.join(' '), words]))('%s works', (_, words) => {
  expect(cryptfall(words, scratch(GALLERY))).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/\S/),
  });
});

test('the messages are those that the command gives', () => {
  const [command, message] = examples('console')[0].split('\n');
  expect(cryptfall(command.split(' ').slice(2)).stderr).toBe(`${message}\n`);
  const unlinked = {
    ...GALLERY,
    'gallery/index.ts': GALLERY['gallery/index.ts'].replace('room > 0', 'false'),
  };
  const { stderr } = cryptfall(['generate', '--mod', 'gallery', '--generator', 'gallery'], scratch(unlinked));
  expect(stderr).toBe(examples('text')[0]);
});

test.each([
  [0, 'caves caves caves caves'],
  [1, 'room-graph caves caves room-graph'],
])('document %i gives the first floors to %s', async (index, generators) => {
  const pack = scratch({
    'plugin.yaml':
      '{ id: deep, version: 1.0.0, api: 1, requires: { crypt: "*", caves: "*" }, content: [floor.yaml] }',
    'floor.yaml': examples('yaml')[index],
  });
  const game = await load({ mods: [pack] });
  expect([1, 2, 3, 4].map((floor) => game.generate({ floor }).generator.split(':')[0]).join(' ')).toBe(
    generators,
  );
});

test("the gallery's own test passes", async () => {
  const testGame = () => load({ mods: [join(scratch(GALLERY), 'gallery')], harden: true });
  const tests = [];
  const imports = { assertGeneratorConforms, testGame, test: (_, body) => tests.push(body()) };
  const { code } = transformSync(GALLERY['gallery/gallery.test.ts'], { loader: 'ts', format: 'cjs' });
  new Function('require', code)(() => imports);
  expect(await Promise.all(tests)).toHaveLength(1);
});
