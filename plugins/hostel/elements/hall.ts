import { Room, type RoomPlan } from './room.ts';

/** The high common room that wings open from. */
export class Hall extends Room {
  constructor(plan: RoomPlan) {
    super(plan, 'hall', { ceilingHeight: 192, wall: 'BRICK7', light: 176 });
  }
}
