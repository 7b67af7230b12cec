import { testGame } from 'cryptfall/testing';
import { expect, test } from 'vitest';
import { paintLevel } from '../../../../core/engine/art/paint.ts';
import { TILE_SIZE, Tile } from '../../../../core/engine/level/level.ts';

const game = await testGame();
const tilesOf = (placements, layer) =>
  placements
    .filter((placed) => placed.layer === layer)
    .map(({ x, y }) => `${x / TILE_SIZE},${y / TILE_SIZE}`);

test.each(['room-graph', 'seed-growth', 'caves'])(
  'each area of %s is floored once, and walled all round',
  (generator) => {
    const level = game.generate({ generator, seed: 'paint' });
    for (let area = 1; area <= level.rooms.length; area++) {
      const placements = paintLevel(level, game.content, { area });
      const ground = [...tilesOf(placements, 'floor'), ...tilesOf(placements, 'wall')];
      const covered = new Set(ground);
      expect(covered.size).toBe(ground.length);
      const bare = [...level.areas.keys()]
        .filter((index) => level.areas[index] === area && level.tiles[index] === Tile.Floor)
        .flatMap((index) => [index, index - 1, index + 1, index - level.width, index + level.width])
        .map((index) => `${index % level.width},${Math.floor(index / level.width)}`)
        .filter((tile) => !covered.has(tile));
      expect(bare).toEqual([]);
    }
  },
);

test('a level is painted the same way each time, and another seed differently', () => {
  const start = (seed) => {
    const level = game.generate({ seed });
    const area = level.rooms.findIndex(({ type }) => type === 'start') + 1;
    return paintLevel(level, game.content, { area }).map(({ sprite, frame }) => `${sprite} ${frame}`);
  };
  expect(start(1)).toEqual(start(1));
  expect(start(1)).not.toEqual(start(2));
});
