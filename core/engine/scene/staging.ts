import type { Content } from '../../kernel/content.ts';
import type { PaintedLevel } from '../art/brush.ts';
import { type PaintOptions, paintLevel } from '../art/paint.ts';
import type { Placement } from '../art/placement.ts';
import { planFloor } from '../level/floors.ts';
import { type Side, TILE_SIZE } from '../level/level.ts';
import { clamp, type Point, type Rect } from '../maths/geometry.ts';
import type { DoorView } from '../run/api.ts';
import type { World } from '../run/world.ts';
import { SCREEN } from './draw.ts';
import { menuHall } from './menu-hall.ts';
import type { Stage } from './scene.ts';

const OPPOSITE: Readonly<Record<Side, Side>> = { north: 'south', east: 'west', south: 'north', west: 'east' };

/** How far past its walls the camera may look in a room that scrolls, so that the HUD covers none of it. */
const OVERSCAN = 2 * TILE_SIZE;

/** The doors of the hero's area. Seen from a corridor, a room's north door is in the south wall. */
function doorsAround({ layout, doors, state }: World): DoorView[] {
  return layout.doorwaysOf(state.area).map((doorway) => {
    const face = doors.faceOf(doorway);
    const side = doorway.inside === state.area ? face.side : OPPOSITE[face.side];
    return { ...face, side, state: doors.stateOf(doorway) };
  });
}

function extentOf(placements: readonly Placement[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, layer } of placements) {
    if (layer !== 'wall') continue;
    [left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x),
      Math.max(bottom, y),
    ];
  }
  return { x: left, y: top, width: right - left + TILE_SIZE, height: bottom - top + TILE_SIZE };
}

/** Along one axis: the middle of a room that fits the screen, or else the hero as far as the room allows. */
function framed(focus: number, start: number, length: number, screen: number): number {
  if (length <= screen) return Math.round(start + (length - screen) / 2);
  return clamp(Math.round(focus) - screen / 2, start - OVERSCAN, start + length + OVERSCAN - screen);
}

/** Paints the hero's area whenever it changes, and aims the camera at it. */
export class Staging {
  readonly #content: Content;
  #level: PaintedLevel | undefined;
  #area = -1;
  #fittings = '';
  #extent: Rect = { x: 0, y: 0, ...SCREEN };

  constructor(content: Content) {
    this.#content = content;
  }

  /** Undefined while the last stage still holds. */
  update(world: World | undefined): Stage | undefined {
    const area = world?.state.area ?? 0;
    const fresh = area !== this.#area || world?.level !== this.#level;
    const fittings = world
      ? `${world.state.sealed} ${world.state.stairsOpen} ${world.state.opened.length}`
      : '';
    if (!fresh && fittings === this.#fittings) return undefined;
    this.#level = world?.level;
    this.#area = area;
    this.#fittings = fittings;
    if (world) {
      const options = { area, doors: doorsAround(world), stairsOpen: world.state.stairsOpen };
      return this.#paint(world.level, world.tileset.id, options, fresh);
    }
    if (this.#content.all('floor').length === 0) return { placements: [], fresh };
    const { tileset } = planFloor(this.#content, 1);
    return this.#paint(menuHall(this.#content, tileset), tileset, { area: 1 }, fresh);
  }

  cameraOn(focus: Point): Point {
    const { x, y, width, height } = this.#extent;
    return { x: framed(focus.x, x, width, SCREEN.width), y: framed(focus.y, y, height, SCREEN.height) };
  }

  #paint(level: PaintedLevel, tileset: string, options: PaintOptions, fresh: boolean): Stage {
    const placements = paintLevel(level, this.#content, options);
    this.#extent = extentOf(placements);
    return { tileset, placements, fresh };
  }
}
