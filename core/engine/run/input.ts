import { TAU } from '../maths/elementary.ts';
import { clamp } from '../maths/geometry.ts';

/** What a player is doing during one tick. */
export interface Controls {
  /** From -1 to 1. */
  readonly moveX: number;
  readonly moveY: number;
  /** An angle, from the mouse or the right stick. Without one the hero faces the way they walk. */
  readonly aim: number | undefined;
  readonly attack: boolean;
  readonly dash: boolean;
  /** Opens a chest, buys, descends, and takes the first option of a choice. */
  readonly use: boolean;
  /** The option of the open choice to take, from 1. Zero for none. */
  readonly pick: number;
}

/** Controls quantised into one integer: all that a run ever learns of its player. Zero is idle. */
export type Input = number;

export const BUTTONS = Object.freeze({ attack: 1, dash: 2, use: 4 } as const);
export type Button = keyof typeof BUTTONS;
export const MOST_OPTIONS = 15;
export const INPUT_LIMIT = 1 << 22;

const MOVE_STEPS = 7;
const AIM_STEPS = 64;

const packMove = (move = 0): number => Math.round(clamp(move, -1, 1) * MOVE_STEPS) & 15;

export function packInput({ moveX, moveY, aim, attack, dash, use, pick = 0 }: Partial<Controls>): Input {
  const aimStep = aim === undefined ? 0 : (Math.round((aim / TAU) * AIM_STEPS) & (AIM_STEPS - 1)) + 1;
  const buttons = (attack ? BUTTONS.attack : 0) | (dash ? BUTTONS.dash : 0) | (use ? BUTTONS.use : 0);
  return buttons | (packMove(moveX) << 3) | (packMove(moveY) << 7) | (aimStep << 11) | ((pick & 15) << 18);
}

export function unpackInput(input: Input): Controls {
  const aimStep = (input >> 11) & 127;
  return Object.freeze({
    moveX: ((input << 25) >> 28) / MOVE_STEPS,
    moveY: ((input << 21) >> 28) / MOVE_STEPS,
    aim: aimStep === 0 ? undefined : ((aimStep - 1) / AIM_STEPS) * TAU,
    attack: (input & BUTTONS.attack) !== 0,
    dash: (input & BUTTONS.dash) !== 0,
    use: (input & BUTTONS.use) !== 0,
    pick: (input >> 18) & 15,
  });
}
