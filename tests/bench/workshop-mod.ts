import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** One file of the mod, and its text at some edit. Each edit shows in the frame as `what=number`. */
export interface Edit {
  readonly what: string;
  readonly file: string;
  text(edit: number): string;
}

const template = (path: string): string => readFileSync(join('sdk/templates', path), 'utf8');

const MANIFEST = `id: big
version: 1.0.0
api: 1
main: index.ts
provides: { enemyAis: { leaper: leaper.schema.yaml }, hudWidgets: [proof] }
content: [data]
`;

const code = (edit: number): string => `import { definePlugin } from 'cryptfall/sdk';
import { leaper } from './leaper.ts';

export default definePlugin(({ hooks, content }) => {
  const proof = [
    'enemy=' + (content.get('enemy', 'slime').hp - 1),
    'sprite=' + Number(content.get('sprite', 'badge').palette.g.slice(1)),
    'room=' + (content.get('room', 'cell').tiles.split('\\n')[2].indexOf('W', 1) - 1),
    'code=${edit}',
    '',
  ].join(' ');
  hooks.enemyAis.tap((ais) => ais.add('leaper', leaper));
  hooks.hudWidgets.tap((widgets) => widgets.add('proof', { draw: ({ draw }) => draw.text(proof, 8, 160) }));
});
`;

function sprite(id: string, shade: number): string {
  const rows = `  ${'gggggggggggg '.repeat(4).trim()}\n`.repeat(12);
  const color = `#${String(shade).padStart(6, '0')}`;
  return `kind: sprite\nid: ${id}\nwidth: 12\nheight: 12\npalette: { g: "${color}" }\nrows: |\n${rows}`;
}

/** It has one pillar, which is that far along its second row of floor. */
function room(id: string, pillar: number): string {
  const floor = `W${'.'.repeat(20)}W`;
  const wall = `${'W'.repeat(10)}DD${'W'.repeat(10)}`;
  const doors = `D${'.'.repeat(9)}0${'.'.repeat(10)}D`;
  const pillared = `${floor.slice(0, pillar + 1)}W${floor.slice(pillar + 2)}`;
  const rows = [wall, floor, pillared, floor, floor, doors, floor, floor, floor, wall];
  return `kind: room\nid: ${id}\ntype: combat\ntiles: |\n${rows.map((row) => `  ${row}\n`).join('')}`;
}

/** The most edits of one file that differ from each other. */
export const MOST_EDITS = 19;

export const EDITS: readonly Edit[] = [
  {
    what: 'enemy',
    file: 'data/slime.yaml',
    text: (edit) => template('enemy/slime.yaml').replace(/^hp: .*/m, `hp: ${edit + 1}`),
  },
  { what: 'sprite', file: 'data/badge.yaml', text: (edit) => sprite('badge', edit) },
  { what: 'room', file: 'data/cell.yaml', text: (edit) => room('cell', edit) },
  { what: 'code', file: 'index.ts', text: code },
];

const FILLERS: readonly ((id: string, number: number) => string)[] = [
  (id, number) => `kind: enemy\nid: ${id}\nextends: slime\nhp: ${number}\ntuning: { range: 30 }\n`,
  (id) => `kind: encounter\nid: ${id}\ngrade: hard\nwaves:\n  - enemies: [{ enemy: slime, count: 3 }]\n`,
  sprite,
  (id, number) => room(id, number % MOST_EDITS),
];

/** An enemy with its AI, a sprite and a room; then, up to that many files, as many again of each of four kinds. */
export function writeMod(folder: string, files: number): void {
  mkdirSync(join(folder, 'data'));
  writeFileSync(join(folder, 'plugin.yaml'), MANIFEST);
  for (const file of ['leaper.ts', 'leaper.schema.yaml'])
    cpSync(join('sdk/templates/enemy', file), join(folder, file));
  for (const { file, text } of EDITS) writeFileSync(join(folder, file), text(0));
  for (let number = EDITS.length + 3; number < files; number++) {
    const id = `filler-${number}`;
    writeFileSync(join(folder, 'data', `${id}.yaml`), FILLERS[number % FILLERS.length](id, number));
  }
}
