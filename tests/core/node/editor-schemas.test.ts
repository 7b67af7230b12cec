import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { bundledPacks } from 'cryptfall';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { distPath } from '../../../core/node/paths.ts';
import { brute, patch, room } from '../../support/packs.ts';

const schema = (name: string) => JSON.parse(readFileSync(distPath('schemas', `${name}.json`), 'utf8'));
// Strict, so that a keyword of Cryptfall's own that was left in is an error.
const ajv = new Ajv({ strictTypes: false, formats: { 'color-hex': true }, code: { optimize: false } });
const [content, plugin] = [ajv.compile(schema('content')), ajv.compile(schema('plugin'))];

test('accept every bundled manifest and document', () => {
  for (const pack of bundledPacks().packs) {
    expect(plugin(parse(pack.manifestFile.text)) || plugin.errors, pack.root).toBe(true);
    for (const { file, documents } of pack.content)
      for (const { data } of documents) expect(content(data) || content.errors, file).toBe(true);
  }
});

test.each([
  brute('helth: 12'),
  brute('hp: -1'),
  brute('tint: red'),
  brute('ai: undead:lunger\ntuning: { restTiem: 1 }'),
  'kind: enemy\nid: brute',
  room(undefined, 'lair'),
  patch('sett: { hp: 1 }'),
])('refuse %j', (text) => {
  expect(content(parse(text))).toBe(false);
});

test("offer the base game's ids", () => {
  expect(schema('enemy').properties.ai.examples).toContain('undead:lunger');
  expect(schema('patch').properties.target.examples).toContain('enemy/undead:skeleton');
});
