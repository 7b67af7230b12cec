import { defineGenerator, definePlugin } from 'cryptfall/sdk';
import { LayoutEngine } from './layout/engine.ts';
import type { Layout } from './layout/layout.ts';
import { pictureOfBlueprint } from './layout/pictures.ts';
import { levelOf } from './level.ts';
import type { HostelOptions } from './schemas.gen.ts';

export { Corridor, type CorridorPlan, type CorridorShape } from './elements/corridor.ts';
export { Door, type DoorPlan } from './elements/door.ts';
export { Element, type ElementPlan } from './elements/element.ts';
export { Frame, type Rotation, TILE } from './elements/frame.ts';
export { Furniture, type FurniturePlan } from './elements/furniture.ts';
export { Gate, type GatePlan } from './elements/gate.ts';
export { Hall } from './elements/hall.ts';
export { Hostel, type HostelPlan } from './elements/hostel.ts';
export { Lawn, type LawnPlan } from './elements/lawn.ts';
export { type Finish, Room, type RoomPlan } from './elements/room.ts';
export { Window, type WindowPlan } from './elements/window.ts';
export { type Berth, Wing, type WingPlan } from './elements/wing.ts';
export type { Sketch } from './layout/blueprint.ts';
export type { Layout, Part } from './layout/layout.ts';
export type * from './schemas.gen.ts';
export { LayoutEngine, levelOf };

export default definePlugin(({ hooks, content }) => {
  const engine = new LayoutEngine(content);

  const hostel = defineGenerator<HostelOptions>({
    generate({ options, random, stage }) {
      const { blueprint, layout } = engine.design(options, random);
      stage('blueprint', () => pictureOfBlueprint(blueprint));
      const level = levelOf(engine.elements(layout), stage);
      level.extensions.hostel = layout;
      return level;
    },
  });
  hooks.generators.tap((generators) => generators.add('hostel', hostel));

  hooks.doomMapRequested.tap(({ level, claim }) => {
    const layout = level.extensions.hostel as Layout | undefined;
    if (layout) engine.elements(layout, level.floor).build(claim());
  });
});
