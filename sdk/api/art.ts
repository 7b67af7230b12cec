export type { PaintedLevel } from '../../core/engine/art/brush.ts';
export * from '../../core/engine/art/paint.ts';
export * from '../../core/engine/art/pixels.ts';
export * from '../../core/engine/art/placement.ts';
export * from '../../core/engine/art/render.ts';
export { feetOf, frameAt, frameCount, spriteFrames } from '../../core/engine/art/sprites.ts';
