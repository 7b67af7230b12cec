import { execFileSync } from 'node:child_process';
import { load, validate } from 'cryptfall';
import { expect, test } from 'vitest';
import { CELL_ROWS, install, manifest } from '../support/packs.ts';

const TILES = '<tile id="0" type="Wall"/><tile id="1" type="door"/><tile id="2" probability="2"/>';
const tileset = (first = '') =>
  `<tileset ${first} name="stone" tilewidth="16" tileheight="16" tilecount="3" columns="0">${TILES}</tileset>`;
const FLIPPED = 0x80000000;

function layer(name: string, numberOf: (sign: string) => number): string {
  const numbers = [...CELL_ROWS.join('')].map(numberOf);
  return `<layer name="${name}" width="12" height="5"><data encoding="csv">${numbers}</data></layer>`;
}

/** The cell: walls and doors by the class of a tile, floor by a layer's name, and spawn points as objects. */
const cell = (
  tiles: string,
) => `<map version="1.8" orientation="orthogonal" width="12" height="5" tilewidth="16" tileheight="16">
  <properties><property name="type" value="combat"/><property name="rotate" type="bool" value="false"/></properties>
  ${tiles}
  ${layer('Floor', () => 3)}
  <group name="Built">${layer('Stonework', (sign) => ({ W: 1, D: 2 + FLIPPED })[sign] ?? 0)}</group>
  <objectgroup name="Spawns">
    <object id="1" x="40" y="24"><point/></object>
    <object id="2" type="spawn" x="144" y="16" width="16" height="16">
      <properties><property name="group" type="int" value="1"/></properties>
    </object>
    <object id="3" gid="3" x="80" y="64" width="16" height="16"/>
  </objectgroup>
</map>`;

test.each([
  ['embedded', tileset('firstgid="1"')],
  ['in a .tsx file', '<tileset firstgid="1" source="../art/stone.tsx"/>'],
  ['in a .tsj file', '<tileset firstgid="1" source="../art/stone.tsj"/>'],
])('a room that Tiled saves, with its tileset %s, is the room that was drawn', async (_, tiles) => {
  const { folder, mods } = install({
    'frost/plugin.yaml': manifest('frost', 'content: [rooms]'),
    'frost/art/stone.tsx': tileset(),
    'frost/rooms/cell.tmx': cell(tiles),
  });
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen', HOME: folder, XDG_RUNTIME_DIR: folder };
  const tiled = (...args) => execFileSync('tiled', args, { cwd: mods[0], env, stdio: 'pipe' });
  tiled('--export-tileset', 'json', 'art/stone.tsx', 'art/stone.tsj');
  tiled('--export-map', 'json', 'rooms/cell.tmx', 'rooms/cell.tmj');
  expect(await validate({ mods })).toEqual([]);
  const { content } = await load({ mods });
  expect(content.get('room', 'frost:cell')).toMatchObject({
    type: 'combat',
    rotate: false,
    tiles: CELL_ROWS.join('\n'),
  });
});
