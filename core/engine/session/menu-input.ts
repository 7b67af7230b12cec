import { deepFreeze } from '../../kernel/freeze.ts';
import type { Point } from '../maths/geometry.ts';
import { type Devices, includesAction, tilted } from './devices.ts';
import type { Bindings } from './settings.ts';

/** What the player did in a menu during one frame, whichever device they hold. */
export interface MenuInput {
  /** -1, 0 or 1. A held direction repeats. */
  readonly x: number;
  readonly y: number;
  readonly confirm: boolean;
  readonly back: boolean;
  /** In screen pixels. Undefined until the mouse has been over the game. */
  readonly pointer: Point | undefined;
  readonly pointerMoved: boolean;
  readonly click: boolean;
  /** The characters typed, with `\b` for a backspace. */
  readonly typed: string;
  /** Every key and button that went down, such as `KeyQ`, `Mouse0` or `Pad3`. */
  readonly keys: readonly string[];
}

/** These work whatever the bindings are, so that no binding locks a player out of the settings. */
const ARROWS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' } as const;
const CONFIRM = ['Enter', 'NumpadEnter', 'Space'];
const BACK = ['Escape', 'Pad1'];

const REPEAT = { after: 0.4, every: 0.11 };
const STICK_PUSH = 0.6;

export const isPress = ({ x, y, keys, typed }: MenuInput): boolean =>
  x !== 0 || y !== 0 || keys.length > 0 || typed !== '';

export class MenuReader {
  #pointer: Point | undefined;
  #held: Point = { x: 0, y: 0 };
  #repeatAt = 0;

  read(devices: Devices, bindings: Bindings, time: number): MenuInput {
    const { pressed, pointer, typed } = devices;
    const pointerMoved = pointer?.x !== this.#pointer?.x || pointer?.y !== this.#pointer?.y;
    this.#pointer = pointer;
    const keys = pressed.filter((key) => !key.startsWith('Mouse'));
    return deepFreeze({
      ...this.#step(devices, bindings, time),
      confirm: keys.some((key) => CONFIRM.includes(key)) || includesAction(keys, 'use', bindings),
      back: keys.some((key) => BACK.includes(key)) || includesAction(keys, 'pause', bindings),
      pointer,
      pointerMoved,
      click: pressed.includes('Mouse0'),
      typed,
      keys: pressed,
    });
  }

  #step({ held, pressed, leftStick }: Devices, bindings: Bindings, time: number): Point {
    const tap = directionOf(pressed, bindings);
    const before = this.#held;
    const stick = tilted(leftStick, STICK_PUSH);
    const now = stick ? nearestDirection(stick) : directionOf(held, bindings);
    this.#held = now;
    const flicked = stick && (now.x !== before.x || now.y !== before.y);
    if (tap.x || tap.y || flicked) {
      this.#repeatAt = time + REPEAT.after;
      return flicked ? now : tap;
    }
    if (time < this.#repeatAt) return { x: 0, y: 0 };
    this.#repeatAt = time + REPEAT.every;
    return now;
  }
}

function directionOf(keys: readonly string[], bindings: Bindings): Point {
  const way = (action: keyof typeof ARROWS): number =>
    Number(keys.includes(ARROWS[action]) || includesAction(keys, action, bindings));
  return { x: way('right') - way('left'), y: way('down') - way('up') };
}

const nearestDirection = ({ x, y }: Point): Point =>
  Math.abs(x) > Math.abs(y) ? { x: Math.sign(x), y: 0 } : { x: 0, y: Math.sign(y) };
