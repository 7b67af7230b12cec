import { type Edge, type GridSize, nearbyPairs, type Rect, spanningTree } from 'cryptfall/sdk';
import { BOSS } from './layout.ts';

export interface LinkPlan {
  /** A minimum spanning tree in which the boss room is a leaf. */
  readonly tree: readonly Edge[];
  readonly loops: readonly Edge[];
  /** Every pair of neighbours, to fall back on when a corridor is blocked. */
  readonly neighbours: readonly Edge[];
}

/** Chooses the rooms to join. It looks further and further afield until none is left out. */
export function planLinks(rooms: readonly Rect[], field: GridSize, loopShare: number): LinkPlan {
  const spacing = Math.sqrt((field.width * field.height) / rooms.length);
  for (let reach = Math.ceil(spacing * 0.75); ; reach *= 2) {
    const neighbours = nearbyPairs(rooms, reach);
    let toBoss: Edge | undefined;
    for (const link of neighbours) {
      if (link.from === BOSS && link.weight < (toBoss?.weight ?? Infinity)) toBoss = link;
    }
    const allowed = neighbours.filter((link) => link.from !== BOSS || link === toBoss);
    const { tree, spare, connected } = spanningTree(rooms.length, allowed);
    if (connected) return { tree, loops: spare.slice(0, Math.round(tree.length * loopShare)), neighbours };
  }
}
