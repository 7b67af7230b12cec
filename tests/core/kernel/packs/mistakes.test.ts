// What authors really write and save: each is either read as meant, or refused with its cause and remedy.
import { describe, expect, test } from 'vitest';
import {
  brute,
  CELL_ROWS,
  type Files,
  faultsIn,
  loadWith,
  manifest,
  pack,
  room,
} from '../../../support/packs.ts';

test.each([
  ['1.10', '1.10.0'],
  ['1.0', '1.0.0'],
  ['v1.2.0', '1.2.0'],
  ['2', '2.0.0'],
  ['1.2.0-beta.1', '1.2.0-beta.1'],
])('version: %s is %s', async (written, version) => {
  const game = await loadWith({ 'frost/plugin.yaml': `id: frost\nversion: ${written}\napi: 1` });
  expect(game.stamps.at(-1)).toMatchObject({ id: 'frost', version });
});

test('a range written as a number keeps its digits', async () => {
  const snow = { 'snow/plugin.yaml': 'id: snow\nversion: 1.10.3\napi: 1' };
  expect(
    await faultsIn({ ...snow, 'frost/plugin.yaml': manifest('frost', 'requires: { snow: 1.10 }') }),
  ).toEqual([]);
});

describe('gives the same room as a clean pack', () => {
  const clean = pack(room());
  const eachText = (change): Files =>
    Object.fromEntries(Object.entries(clean).map(([path, text]) => [path, change(text)]));
  const renamed = (change): Files =>
    Object.fromEntries(Object.entries(clean).map(([path, text]) => [change(path), change(text)]));
  const inFolder = (name): Files =>
    Object.fromEntries(Object.entries(clean).map(([path, text]) => [path.replace('frost', name), text]));

  test.each(
    Object.entries({
      'a BOM': eachText((text) => `\ufeff${text}`),
      CRLF: eachText((text) => text.replaceAll('\n', '\r\n')),
      'trailing spaces': eachText((text) => text.replaceAll('\n', '  \n')),
      'blank lines': eachText((text) => text.replaceAll('\n', '\n\n')),
      'no last newline': eachText((text) => text.trimEnd()),
      '.yml': renamed((text) => text.replace('.yaml', '.yml')),
      'type: Combat': pack(room(CELL_ROWS, 'Combat')),
      'kind: Room': pack(room().replace('room', 'Room')),
      'rows as a list': pack(`kind: room\nid: cell\ntype: combat\ntiles: [${CELL_ROWS.join(', ')}]`),
      'spare document markers': pack(`---\n${room()}---\n`),
      'a folder with spaces and accents': inFolder('Mes donjons glacés'),
    }),
  )('%s', async (_, files) => {
    const [expected, game] = [await loadWith(clean), await loadWith(files)];
    expect(game.warnings).toEqual([]);
    expect(game.content.get('room', 'frost:cell')).toEqual(expected.content.get('room', 'frost:cell'));
  });
});

describe('names the cause and the remedy', () => {
  const requiring = (text) => ({ 'frost/plugin.yaml': manifest('frost', `requires:${text}`) });
  const quotes = (sign, value) =>
    `error needs-quotes: YAML gives ${sign} a meaning of its own. Put the value in quotes: "${value}".`;
  const hashRows =
    'error needs-quotes: YAML reads a row that starts with # as a comment. Use another character (a wall is W), and write the rows in a block after "|".';
  const head = 'kind: room\nid: cell\ntype: combat\ntiles:';

  test.each([
    ['>=1.2', requiring('\n  undead: >=1.2'), `plugin.yaml:5:11 ${quotes('>', '>=1.2')}`],
    ['>=1.2 in braces', requiring(' { undead: >=1.2 }'), `plugin.yaml:4:21 ${quotes('>', '>=1.2')}`],
    ['*', requiring('\n  undead: *'), `plugin.yaml:5:11 ${quotes('*', '*')}`],
    ['* in braces', requiring(' { undead: * }'), `plugin.yaml:4:21 ${quotes('*', '*')}`],
    [
      'a colour in braces',
      pack('kind: sprite\nid: gem\npalette: { a: #ff0000 }'),
      'content.yaml:3:15 error needs-quotes: YAML reads #ff0000 as a comment. Put it in quotes: "#ff0000".',
    ],
    [
      '# as wall',
      pack(room(CELL_ROWS.map((row) => row.replaceAll('W', '#')))),
      'content.yaml:5:3 error unknown-tile: "#" is not a tile. Did you mean "W"?',
    ],
    [
      '# as wall in a list',
      pack(`${head}\n  - ##D##\n  - #...#\n  - #####\n`),
      `content.yaml:5:5 ${hashRows}`,
    ],
    [
      '# as wall under a deeper row',
      pack(`${head} |\n    ##D##\n  #...#\n  #####\n`),
      `content.yaml:6:3 ${hashRows}`,
    ],
    [
      'tabs before rows',
      pack(`${head} |\n\tWWDWW\n\tW...W\n`),
      'content.yaml:5:1 error tab-indent: this line is indented with a tab, which YAML does not allow. Use spaces.',
    ],
    [
      'UTF-16',
      pack(Buffer.from(`\ufeff${room()}`, 'utf16le')),
      'content.yaml:1:1 error not-utf8: this file is not UTF-8 text. Save it again with the encoding UTF-8.',
    ],
    [
      'a Markdown fence',
      pack(`\`\`\`yaml\n${room()}\`\`\``),
      'content.yaml:1:1 error yaml-syntax: this line is from a Markdown code block, and is not YAML. Remove it, and the one that closes the block.',
    ],
    [
      'a no-break space',
      pack(brute('hp:\u00a012')),
      'content.yaml:4:4 error yaml-syntax: this looks like a space, but is another character, as in text copied from a web page. Type a space.',
    ],
    [
      'no-break indentation',
      pack(brute('\u00a0hp: 12')),
      'content.yaml:4:1 error unknown-field: an enemy has no field "\\u00a0hp". Did you mean "hp"?',
    ],
    [
      'hp:12',
      pack(brute('hp:12\ngold: 3')),
      'content.yaml:4:3 error yaml-syntax: YAML needs a space after this colon. Add one.',
    ],
    [
      '.nan',
      pack(brute('hp: .nan')),
      'content.yaml:4:5 error bad-value: .nan is not a finite number. Write one.',
    ],
    [
      'no value',
      pack(brute('hp:')),
      'content.yaml:4:1 error wrong-type: "hp" must be a number, but it has no value.',
    ],
    [
      'a missing ---',
      pack(brute('') + room()),
      'content.yaml:5:1 error duplicate-key: "kind" is given twice. Put a line of --- between documents.',
    ],
  ])('%s', async (_, files, fault) => {
    expect(await faultsIn(files)).toEqual([`frost/${fault}`]);
  });
});

test('text is read as the type that its field has', async () => {
  const game = await loadWith(pack(`${brute('hp: "12"\nname: 1.10\ntint: "#F00"')}---\n${room()}rotate: no`));
  expect(game.content.get('enemy', 'brute')).toMatchObject({ hp: 12, name: '1.10', tint: '#ff0000' });
  expect(game.content.get('room', 'frost:cell').rotate).toBe(false);
});

test("another tool's YAML is no unlisted content", async () => {
  expect(await faultsIn({ ...pack(room()), 'frost/pnpm-lock.yaml': 'lockfileVersion: 9' })).toEqual([]);
});

test('one run reports the faults of every file, document and field', async () => {
  const content = [brute('hp: lots\nsped: 3'), 'kind: enemy\nid: [', room(CELL_ROWS.with(1, 'W.W'))].join(
    '\n---\n',
  );
  const faults = await faultsIn({
    ...pack(content, 'frost', 'nmae: Frost'),
    ...pack(brute('sprite: none'), 'snow'),
  });
  expect(faults.map((fault) => /error (\S+):/.exec(fault)[1])).toEqual([
    'wrong-type',
    'unknown-field',
    'yaml-syntax',
    'ragged-row',
    'unknown-field',
    'unknown-id',
  ]);
});
