export * from '../blocks/grid.ts';
export * from '../blocks/outline.ts';
export * from '../blocks/rects.ts';
export type { RouteCosts } from '../blocks/route-search.ts';
export * from '../blocks/router.ts';
export * from '../blocks/spanning-tree.ts';
