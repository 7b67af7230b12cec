export { type DoorPlan, LevelBuilder, type RoomPlan } from '../../core/engine/level/builder.ts';
export * from '../../core/engine/level/classify.ts';
export * from '../../core/engine/level/exporter.ts';
export { type FloorPlan, suitedTo } from '../../core/engine/level/floors.ts';
export * from '../../core/engine/level/furnish.ts';
export * from '../../core/engine/level/generator.ts';
export * from '../../core/engine/level/level.ts';
export type { RoomTemplate, TemplateDoor, TemplateMarker } from '../../core/engine/level/template.ts';
