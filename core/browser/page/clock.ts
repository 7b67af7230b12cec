import { TICKS_PER_SECOND } from '../../engine/run/time.ts';

/** After a longer stall the game slows down instead of leaping ahead. */
const MOST_TICKS = 8;
/** A 60 Hz display's frames vary a little. Without this slack they would get no tick, then two. */
const SLACK = 0.2;

/** Turns the display's frames, at whatever rate, into 60 ticks a second. */
export class Clock {
  #last: number | undefined;
  #owed = 0;

  /** How many ticks are due at this time, in milliseconds. */
  ticksAt(now: number): number {
    this.#owed += ((now - (this.#last ?? now)) / 1000) * TICKS_PER_SECOND;
    this.#last = now;
    const ticks = Math.abs(this.#owed - 1) < 0.5 + SLACK ? 1 : Math.max(0, Math.round(this.#owed));
    this.#owed -= ticks;
    return Math.min(ticks, MOST_TICKS);
  }
}
