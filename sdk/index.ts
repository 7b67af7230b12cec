// `cryptfall/sdk`: everything that a plugin may import.
export * from './api/art.ts';
export * from './api/blocks.ts';
export * from './api/content.ts';
export * from './api/drawing.ts';
export * from './api/levels.ts';
export * from './api/maths.ts';
export * from './api/runs.ts';
export * from './api/screens.ts';
