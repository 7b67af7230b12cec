export * from '../../core/engine/scene/draw.ts';
export * from '../../core/engine/scene/widget.ts';
