import {
  DisjointSets,
  findRegions,
  flood,
  gapBetween,
  nearbyPairs,
  padRect,
  spanningTree,
} from 'cryptfall/sdk';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const upTo = (max, min = 0) => fc.integer({ min, max });
const rects = fc.array(fc.record({ x: upTo(60), y: upTo(60), width: upTo(12, 1), height: upTo(12, 1) }), {
  minLength: 1,
  maxLength: 25,
});
const check = (property) => fc.assert(property, { seed: 1 });

test('a spanning tree weighs as little as the one that Prim finds', () => {
  check(
    fc.property(rects, (rooms) => {
      const edges = nearbyPairs(rooms, 100);
      const reached = new Set([0]);
      let least = 0;
      while (reached.size < rooms.length) {
        const leaving = edges.filter(({ from, to }) => reached.has(from) !== reached.has(to));
        const next = leaving.reduce((a, b) => (b.weight < a.weight ? b : a));
        reached.add(next.from).add(next.to);
        least += next.weight;
      }
      const { tree, spare, connected } = spanningTree(rooms.length, edges);
      expect(connected).toBe(true);
      expect(tree.length + spare.length).toBe(edges.length);
      expect(tree.reduce((sum, edge) => sum + edge.weight, 0)).toBeCloseTo(least);
    }),
  );
});

test('edges that cannot join everything are reported', () => {
  expect(spanningTree(3, [{ from: 0, to: 1, weight: 1 }]).connected).toBe(false);
  expect(() => new DisjointSets(2).join(0, 2)).toThrow('2 is not one of the 2 items');
});

test('nearbyPairs misses no pair within reach', () => {
  check(
    fc.property(rects, upTo(20), (rooms, reach) => {
      const expected = rooms.flatMap((a, i) =>
        rooms.flatMap((b, j) => (i < j && gapBetween(padRect(a, reach), b) <= 0 ? [`${i}-${j}`] : [])),
      );
      const found = nearbyPairs(rooms, reach).map(({ from, to }) => `${from}-${to}`);
      expect(found.sort()).toEqual(expected.sort());
    }),
  );
});

const picture = ['..W.', '.W..', 'W.W.'].join('');
const size = { width: 4, height: 3 };
const isOpen = (cell) => picture[cell] === '.';

test('regions join neither diagonally nor round the edge', () => {
  const { labels, regions } = findRegions(size, isOpen);
  expect(labels.join('')).toBe('1102' + '1022' + '0302');
  expect(regions.map((cells) => cells.length)).toEqual([3, 4, 1]);
});

test('a flood gives each cell its nearest source and the steps from it', () => {
  const { steps, labels } = flood(size, [11, 1], isOpen);
  expect([...steps]).toEqual([1, 0, -1, 2, 2, -1, 2, 1, -1, -1, -1, 0]);
  expect(labels.join('')).toBe('2201' + '2011' + '0001');
});
