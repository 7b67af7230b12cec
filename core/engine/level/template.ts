import { deepFreeze } from '../../kernel/freeze.ts';
import { Refusal } from '../../kernel/refusal.ts';
import type { Point, Rect } from '../maths/geometry.ts';
import { type FloorPlan, suitedTo } from './floors.ts';
import { type Door, doorRect, type Marker, OPPOSITE, type RoomType, SIDES, type Side } from './level.ts';
import { parseRoom } from './parse-room.ts';
import type { RoomSource } from './room-grid.ts';

export type TemplateDoor = Pick<Door, 'x' | 'y' | 'side' | 'width'>;
export type TemplateMarker = Omit<Marker, 'room'>;

/** A room ready to be placed, in one orientation. Positions count from its top left tile, walls included. */
export interface RoomTemplate {
  readonly id: string;
  readonly type: RoomType;
  /** Its document's weight, shared among the document's forms. */
  readonly weight: number;
  readonly tileset?: string;
  /** The floor documents that it is kept for, if any. */
  readonly floors?: readonly string[];
  readonly width: number;
  readonly height: number;
  /** In `TILE_CHARACTERS`. */
  readonly rows: readonly string[];
  /** The bounds of its floor. */
  readonly floor: Rect;
  /** Where it can have doors. One that is not linked stays wall. */
  readonly doors: readonly TemplateDoor[];
  readonly markers: readonly TemplateMarker[];
}

/** Every form of every room: one, or eight for a room that may be turned and mirrored. */
export function makeTemplates(
  rooms: readonly (RoomSource & { readonly id: string })[],
): readonly RoomTemplate[] {
  return deepFreeze(
    rooms.flatMap((room) => {
      const { shape, faults } = parseRoom(room);
      if (!shape) {
        const { row, column, message } = faults[0];
        throw new Refusal(`room ${room.id}, row ${row + 1}, column ${column + 1}: ${message}`);
      }
      const { id, type, tileset, floors, weight = 1, rotate = true } = room;
      const forms: RoomTemplate[] = [
        { id, type, tileset, floors, weight: rotate ? weight / 8 : weight, ...shape },
      ];
      // Two reflections make a quarter turn, so taking them in turn visits all eight orientations.
      while (rotate && forms.length < 8) {
        forms.push((forms.length % 2 ? transposed : flipped)(forms[forms.length - 1]));
      }
      return forms;
    }),
  );
}

/** The templates that a floor is built from. */
export function templatesOn(floor: FloorPlan, templates: readonly RoomTemplate[]): readonly RoomTemplate[] {
  if (!templates.some(({ floors }) => floors)) return templates;
  const types = [...new Set(templates.map(({ type }) => type))];
  const ofType = (wanted: RoomType): RoomTemplate[] => templates.filter(({ type }) => type === wanted);
  return Object.freeze(types.flatMap((type) => suitedTo(floor, ofType(type))));
}

/** Mirrored top to bottom. */
function flipped(form: RoomTemplate): RoomTemplate {
  const top = ({ y }: Point, height: number): number => form.height - y - height;
  const facing = (side: Side): Side => (side === 'north' || side === 'south' ? OPPOSITE[side] : side);
  return {
    ...form,
    rows: form.rows.toReversed(),
    floor: { ...form.floor, y: top(form.floor, form.floor.height) },
    doors: form.doors.map((door) => ({
      ...door,
      y: top(door, doorRect(door).height),
      side: facing(door.side),
    })),
    markers: form.markers.map((marker) => ({ ...marker, y: top(marker, 1) })),
  };
}

/** Mirrored in the diagonal: rows become columns. */
function transposed(form: RoomTemplate): RoomTemplate {
  const { width, height, rows, floor } = form;
  return {
    ...form,
    width: height,
    height: width,
    rows: Array.from({ length: width }, (_, x) => rows.map((row) => row[x]).join('')),
    floor: { x: floor.y, y: floor.x, width: floor.height, height: floor.width },
    doors: form.doors.map((door) => ({
      ...door,
      x: door.y,
      y: door.x,
      side: SIDES[3 - SIDES.indexOf(door.side)],
    })),
    markers: form.markers.map((marker) => ({ ...marker, x: marker.y, y: marker.x })),
  };
}
