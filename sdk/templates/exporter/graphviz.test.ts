import { testGame } from 'cryptfall/testing';
import { expect, test } from 'vitest';

test('the graph has a node for each room and an edge for each link', async () => {
  const game = await testGame();
  const level = game.generate({ seed: 7 });
  const graph = new TextDecoder().decode(game.export(level, 'my-mod:graphviz'));
  expect(graph.match(/label=/g)).toHaveLength(level.rooms.length);
  expect(graph.match(/ -- /g)).toHaveLength(level.links.length);
});
