import { angleTo, distance, type Point } from '../maths/geometry.ts';
import type { Controls } from '../run/input.ts';
import type { Action, Bindings } from './settings.ts';

/** The keyboard, mouse and gamepad since the last frame. A gamepad's buttons are `Pad0` to `Pad16`. */
export interface Devices {
  readonly held: readonly string[];
  /** What went down, even if it is up again. */
  readonly pressed: readonly string[];
  /** The characters typed, with `\b` for a backspace. */
  readonly typed: string;
  /** In screen pixels. */
  readonly pointer?: Point;
  /** Each axis runs from -1 to 1. */
  readonly leftStick?: Point;
  readonly rightStick?: Point;
}

export const UNTOUCHED: Devices = { held: [], pressed: [], typed: '' };

/** The standard layout of the Gamepad API, with the name on the first button of each action. */
export const PAD: Readonly<Record<Action, { readonly name: string; readonly buttons: readonly string[] }>> = {
  up: { name: 'Up', buttons: ['Pad12'] },
  down: { name: 'Down', buttons: ['Pad13'] },
  left: { name: 'Left', buttons: ['Pad14'] },
  right: { name: 'Right', buttons: ['Pad15'] },
  attack: { name: 'X', buttons: ['Pad2', 'Pad5', 'Pad7'] },
  dash: { name: 'B', buttons: ['Pad1', 'Pad4', 'Pad6'] },
  use: { name: 'A', buttons: ['Pad0'] },
  map: { name: 'Select', buttons: ['Pad8'] },
  pause: { name: 'Start', buttons: ['Pad9'] },
};

const CENTRE: Point = { x: 0, y: 0 };
const DEAD_ZONE = 0.25;

export const tilted = (stick: Point | undefined, least = DEAD_ZONE): Point | undefined =>
  stick && distance(CENTRE, stick) > least ? stick : undefined;

export function includesAction(keys: readonly string[], action: Action, bindings: Bindings): boolean {
  return keys.some((key) => bindings[action].includes(key) || PAD[action].buttons.includes(key));
}

/** Turns what the player's hands do into a run's controls. */
export class Hands {
  device: 'keyboard' | 'gamepad' = 'keyboard';
  /** An attack with the mouse starts aiming at the pointer; one with a key or a pad stops it. */
  #aimsByMouse = false;
  /** Presses that no tick has seen yet: a frame can be shorter than a tick. */
  #tapped: string[] = [];
  /** Keys that were down in a menu. They count for nothing until they are let go. */
  #spent: readonly string[] = [];
  #devices = UNTOUCHED;

  feel(devices: Devices, bindings: Bindings): void {
    this.#devices = devices;
    this.#tapped.push(...devices.pressed);
    this.#spent = this.#spent.filter((key) => devices.held.includes(key) && !devices.pressed.includes(key));
    if (tilted(devices.leftStick)) this.device = 'gamepad';
    for (const key of devices.pressed) {
      this.device = key.startsWith('Pad') ? 'gamepad' : 'keyboard';
      if (includesAction([key], 'attack', bindings)) this.#aimsByMouse = key.startsWith('Mouse');
    }
  }

  /** The click that closes a menu must not also swing the sword. */
  spend(): void {
    this.#tapped = [];
    this.#spent = this.#devices.held;
  }

  /** One tick's controls. `hero` is where the hero is on the screen. */
  controls(bindings: Bindings, hero: Point): Controls {
    const { held, pointer, leftStick, rightStick } = this.#devices;
    const keys = [...held, ...this.#tapped.splice(0)];
    const fresh = keys.filter((key) => !this.#spent.includes(key));
    const way = (action: Action): number => Number(includesAction(keys, action, bindings));
    const move = tilted(leftStick) ?? { x: way('right') - way('left'), y: way('down') - way('up') };
    const stick = tilted(rightStick);
    const mouse = this.#aimsByMouse && this.device === 'keyboard' ? pointer : undefined;
    const digit = fresh.find((key) => /^Digit[1-9]$/.test(key));
    return {
      moveX: move.x,
      moveY: move.y,
      aim: stick ? angleTo(CENTRE, stick) : mouse && angleTo(hero, mouse),
      attack: includesAction(fresh, 'attack', bindings),
      dash: includesAction(fresh, 'dash', bindings),
      use: includesAction(fresh, 'use', bindings),
      pick: Number(digit?.at(-1) ?? 0),
    };
  }
}
