import { freezeClasses } from '../../core/kernel/freeze.ts';

/** A possible link between two things, which are numbered from 0. */
export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly weight: number;
}

/** Keeps track of which things, numbered from 0, have been joined, directly or through others. */
export class DisjointSets {
  readonly #parents: number[] = [];
  #count: number;

  constructor(size: number) {
    for (let item = 0; item < size; item++) this.#parents.push(item);
    this.#count = size;
  }

  /** How many separate sets are left. */
  get count(): number {
    return this.#count;
  }

  /** The member that stands for the whole of this one's set. */
  find(item: number): number {
    const parents = this.#parents;
    if (parents[item] === undefined)
      throw new RangeError(`${item} is not one of the ${parents.length} items`);
    let at = item;
    while (parents[at] !== at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }

  /** False if the two were in one set already. */
  join(a: number, b: number): boolean {
    const rootA = this.find(a);
    const rootB = this.find(b);
    if (rootA === rootB) return false;
    this.#parents[rootB] = rootA;
    this.#count--;
    return true;
  }
}

export interface SpanningTree<E> {
  readonly tree: E[];
  /** The edges left over, lightest first. Each would close a loop. */
  readonly spare: E[];
  /** If false, the edges could not join everything, and `tree` spans each part. */
  readonly connected: boolean;
}

/** The lightest edges that join `count` things (Kruskal's algorithm). Of equal edges, the earlier wins. */
export function spanningTree<E extends Edge>(count: number, edges: readonly E[]): SpanningTree<E> {
  const sets = new DisjointSets(count);
  const tree: E[] = [];
  const spare: E[] = [];
  for (const edge of edges.toSorted((a, b) => a.weight - b.weight)) {
    (sets.join(edge.from, edge.to) ? tree : spare).push(edge);
  }
  return { tree, spare, connected: sets.count <= 1 };
}

freezeClasses(DisjointSets);
