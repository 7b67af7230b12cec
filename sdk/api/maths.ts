export { TAU } from '../../core/engine/maths/elementary.ts';
export * from '../../core/engine/maths/geometry.ts';
export { Random } from '../../core/engine/maths/random.ts';
export * from '../../core/engine/maths/shapes.ts';
