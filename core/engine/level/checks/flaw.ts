import type { Room } from '../level.ts';

/** What is wrong with a draft. `finishLevel` adds whose draft it was. */
export class Flaw extends Error {}

export const placeOf = (at: number, width: number): string => `(${at % width}, ${Math.floor(at / width)})`;

export const nameOf = (rooms: readonly Room[], room: number): string => `room ${room} (${rooms[room].type})`;
