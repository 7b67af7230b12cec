import { load } from 'cryptfall';
import { checkGenerator } from 'cryptfall/testing';
import { expect, test } from 'vitest';
import { scratch } from '../../support/scratch.ts';

/** Three rooms in a row, with a piece of code run just before they are returned. */
async function conformanceOf(twist: string) {
  const mod = scratch({
    'plugin.yaml':
      'id: row\nversion: 1.0.0\napi: 1\nmain: index.ts\nprovides: { generators: { row: row.schema.yaml } }\n',
    'row.schema.yaml':
      'type: object\nproperties:\n  size: { type: integer, minimum: 1, maximum: 9, default: 5 }\n' +
      '  walls: { type: object, default: {}, properties: { mossy: { type: boolean, default: false } } }\n',
    'index.ts': `
      import { LevelBuilder, Refusal, furnishRoom } from 'cryptfall/sdk';
      let calls = 0;
      function generate({ options: { size, walls }, random, floor }) {
        const level = new LevelBuilder(40, 12);
        ['start', 'boss', 'exit'].forEach((type, room) => {
          const x = room * (size + 1);
          level.addRoom({ type, x: x + 1, y: 1, width: size, height: size });
          furnishRoom(level, room, random);
          if (room) level.link(room - 1, { x, y: 1, side: 'east' }, room, { x, y: 1, side: 'west' });
        });
        ${twist};
        return level;
      }
      export default ({ hooks }) => hooks.generators.tap((all) => all.add('row', { generate }));`,
  });
  const { failures } = checkGenerator(await load({ mods: [mod], harden: true }), 'row', { seeds: 3 });
  return failures.map(({ check, command, message }) => `${check} | ${command} | ${message}`).join('\n');
}

test.each([
  ['', /^$/],
  ['if (size < 3) throw new Refusal("size must be 3 or more")', /^$/],
  [
    'if (floor.number === 10) level.carve(30, 9)',
    /^playable \| .* --seed 1 --floor 10 \| .*no door leads to/,
  ],
  ['level.tileset = "marble"', /^playable .* names the tileset "marble"; give one of .*crypt:stone/],
  ['level.extensions.row = calls++', /^repeatable .* another level/],
  ['if (size === 9) level.rooms[7].x', /^options \| .* --set size=9 \| row failed in generators/],
  ['if (walls.mossy) return null', /^options \| .* --set walls='{"mossy":true}' \| .*must be an object/],
])('a generator with `%s`', async (twist, verdict) => {
  expect(await conformanceOf(twist)).toMatch(verdict);
});
