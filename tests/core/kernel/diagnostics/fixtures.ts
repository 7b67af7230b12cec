import { brute, CELL_ROWS, type Files, manifest, pack, patch, room } from '../../../support/packs.ts';

const bare = (text: string, others: Files = {}): Files => ({ 'frost/plugin.yaml': text, ...others });
const frost = (rest: string, others: Files = {}) => bare(manifest('frost', rest), others);
const withRow = (at: number, row: string) => pack(room(CELL_ROWS.with(at, row)));
const sprite = (fields: string) => pack(`kind: sprite\nid: gem\nwidth: 3\nheight: 2\n${fields}\n`);
const gem = (rows: string, rest = '') => sprite(`palette: { a: "#7fd4ff" }\nrows: |\n${rows}${rest}`);

/** The smallest pack that has each fault. docs/diagnostics.md holds what it prints. */
export const FIXTURES: Record<string, Files> = {
  'no-manifest': { 'frost/rooms.yaml': room() },
  'missing-file': frost('content: [room.yaml]', { 'frost/room.yml': '# To do' }),
  'file-case': frost('main: Boss.ts', { 'frost/boss.ts': '' }),
  'outside-pack': frost('content: [../rooms]'),
  'unlisted-file': frost('', { 'frost/rooms.yaml': room() }),
  'empty-file': pack(''),
  'not-utf8': pack(Buffer.from(brute('name: Bête'), 'latin1')),
  'bad-zip': { 'frost.zip': 'not a zip' },
  'too-large': pack(brute(`tuning: ${'['.repeat(40)}${']'.repeat(40)}`)),

  'yaml-syntax': pack(brute('name: Brute: the Second')),
  'tab-indent': pack(brute('tuning:\n\trestTime: 1')),
  'needs-quotes': pack(brute('tint: #ff0000')),
  'duplicate-key': pack(brute('hp: 12\nhp: 14')),
  'forbidden-key': pack(patch('set: { __proto__.hp: 1 }')),

  'wrong-api': bare('id: frost\nversion: 1.0.0\napi: 2'),
  'bad-version': bare('id: frost\nversion: latest\napi: 1'),
  'missing-requirement': frost('requires: { snow: "^2.0" }'),
  'version-mismatch': frost('requires: { snow: "^2.0" }', { 'snow/plugin.yaml': manifest('snow') }),
  conflict: frost('conflicts: { flame: "*" }', { 'flame/plugin.yaml': manifest('flame') }),
  'requirement-cycle': frost('requires: { snow: "*" }', {
    'snow/plugin.yaml': manifest('snow', 'requires: { wind: "*" }'),
    'wind/plugin.yaml': manifest('wind', 'requires: { frost: "*" }'),
  }),
  'duplicate-plugin': frost('', { 'frost-old/plugin.yaml': manifest('frost') }),
  'replaces-bundled': bare(manifest('caves')),
  'undeclared-dependency': frost('content: [content.yaml]', { 'frost/content.yaml': brute('') }),
  'unknown-hook': frost('provides: { enemyAi: [wisp] }'),
  'duplicate-kind': frost('kinds: { room: room.schema.yaml }', { 'frost/room.schema.yaml': 'type: object' }),
  'bad-schema': frost('kinds: { curse: curse.schema.yaml }', {
    'frost/curse.schema.yaml': 'type: object\nproperties:\n  turns: { type: integer, minimun: 1 }',
  }),
  'bad-setting': frost('settings:\n  chill: { default: 12, maximum: 10 }'),
  'bad-code': frost('main: index.ts', { 'frost/index.ts': 'const chill = ;' }),
  'forbidden-import': frost('main: index.ts', { 'frost/index.ts': "import 'node:fs';" }),

  'unknown-kind': pack('kind: enemey\nid: brute'),
  'unknown-field': pack(brute('helth: 12')),
  'missing-field': pack('kind: enemy\nid: brute\nai: undead:lunger\nsprite: undead:skeleton'),
  'wrong-type': pack(brute('hp: lots')),
  'bad-value': pack(brute('hp: -1')),
  'bad-id': pack('kind: enemy\nid: undead:skeleton'),
  'duplicate-id': pack(`${brute('hp: 12')}---\n${brute('hp: 14')}`),
  'unknown-id': pack(brute('sprite: undead:gost')),
  'extends-cycle': pack('kind: enemy\nid: brute\nextends: ogre\n---\nkind: enemy\nid: ogre\nextends: brute'),
  'bad-patch': pack(patch('multiply: { sped: 1.2 }')),
  'patch-conflict': { ...pack(patch('set: { hp: 4 }'), 'easy'), ...pack(patch('set: { hp: 9 }')) },
  'bad-placeholder': pack('kind: text\nid: french\nlanguage: Français\nstrings:\n  "Floor {n}": "Étage {m}"'),

  'room-size': pack(room(['WDW', 'W.W'])),
  'ragged-row': withRow(1, 'W.0.....1.W'),
  'unknown-tile': withRow(1, 'W.0...#..1.W'),
  'bad-legend': pack(`${room()}legend:\n  W: { tile: floor }`),
  'missing-door': pack(room(['WWWWW', 'W.0.W', 'WWWWW'])),
  'door-off-edge': withRow(1, 'W.0....D.1.W'),
  'blocked-door': withRow(0, 'DWWWWDWWWWWW'),
  'open-edge': withRow(1, 'W.0......1..'),
  'missing-marker': pack(room(CELL_ROWS, 'treasure')),
  'misplaced-marker': withRow(1, 'W.0...P..1.W'),
  unreachable: pack(room(['WWWDWWWW', 'W....W0W', 'D....WWW', 'WWWWWWWW'])),
  'bad-map': frost('content: [cell.tmj]', {
    'frost/cell.tmj': '{ "orientation": "isometric", "tilesets": [] }',
  }),

  'sprite-size': gem('  .a.\n  aa'),
  'unknown-color': gem('  .a.\n  aba'),
  'missing-frame': gem('  .a.\n  aaa\n', 'animations:\n  idle: { frames: [0, 1] }'),
  'bad-image': { ...sprite('image: gem.png'), 'frost/gem.png': 'GIF89a' },

  'floor-fails': pack(patch('set: { to: 3 }', 'floor/crypt:crypt')),
  'unplaceable-room': pack(
    `${room()}---\n${patch('set: { generator: caves:caves }', 'floor/crypt:crypt')}`,
    'frost',
    'optional: { caves: "*" }',
  ),
};
