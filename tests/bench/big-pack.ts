// Large, valid packs for the validator's benchmark: rooms, enemies, sprites, encounters and patches.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const KINDS = ['room', 'enemy', 'sprite', 'encounter', 'patch'];

function room(n: number): string {
  const [width, height] = [11 + (n % 9), 9 + (n % 7)];
  const rows = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (x % (width - 1) && y % (height - 1) ? '.' : 'W')),
  );
  rows[0][width >> 1] = rows[height - 1][width >> 1] = 'D';
  rows[height >> 1][0] = rows[height >> 1][width - 1] = 'D';
  rows[2][2] = '0';
  rows[height - 3][width - 3] = '1';
  rows[3 + (n % 3)][3 + (n % 5)] = 'W';
  return `kind: room\nid: room-${n}\ntype: combat\ntiles: |\n${rows.map((row) => `  ${row.join('')}\n`).join('')}`;
}

export const enemy = (n: number, hp = 3 + (n % 20)): string => `kind: enemy
id: enemy-${n}
extends: undead:skeleton
name: Skeleton ${n}
hp: ${hp}
tint: "#${(0x804020 + n).toString(16)}"
tuning: { patrolSpeed: ${20 + (n % 10)} }
`;

const sprite = (n: number): string => `kind: sprite
id: sprite-${n}
width: 8
height: 8
palette: { a: "#d23c3c", b: "#202030" }
rows: |
${'  .abbbba. .baaaab.\n'.repeat(8)}animations:
  walk: { frames: [0, 1], fps: ${4 + (n % 8)} }
`;

const encounter = (n: number): string => `kind: encounter
id: encounter-${n}
grade: medium
waves:
  - enemies: [{ enemy: enemy-${n - 2}, count: 3 }]
  - enemies: [{ enemy: undead:ghost, count: 2 }]
`;

const patch = (n: number): string =>
  `kind: patch\ntarget: enemy/enemy-${n - 4}\nset: { gold: 4 }\nmultiply: { speed: 1.2 }\n`;

const TEN_FILES = [room, room, room, room, enemy, enemy, enemy, sprite, encounter, patch];

/** File `n` is content/n.yaml. Each mod builds on the one before. Gives the mods' folders. */
export function writeMods(folder: string, mods: number, filesEach: number): string[] {
  return Array.from({ length: mods }, (_, mod) => {
    const root = join(folder, `mod-${mod}`);
    const requires = mod > 0 ? `mod-${mod - 1}` : 'crypt';
    mkdirSync(join(root, 'content'), { recursive: true });
    writeFileSync(
      join(root, 'plugin.yaml'),
      `id: mod-${mod}\nversion: 1.0.0\napi: 1\nrequires: { ${requires}: "*" }\ncontent: [content]\n`,
    );
    for (let n = 0; n < filesEach; n++)
      writeFileSync(join(root, 'content', `${n}.yaml`), TEN_FILES[n % 10](n));
    return root;
  });
}
