export * from '../blocks/grid.ts';
export * from '../blocks/rects.ts';
export * from '../blocks/spanning-tree.ts';
