import type { RoomType } from './level.ts';

/** A room ready to be placed, in one orientation. */
export interface RoomTemplate {
  readonly id: string;
  readonly type: RoomType;
}
