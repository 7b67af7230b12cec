import type { Point } from '../../engine/maths/geometry.ts';
import type { Devices } from '../../engine/session/devices.ts';
import { steerPanel } from './pad-focus.ts';

const isBrowserKey = ({ code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  /^F\d+$/.test(code) || ((ctrlKey || metaKey || altKey) && !/^(Control|Alt)/.test(code));

/** Gathers the keyboard, mouse and gamepad between frames. It hears keys only while its element has focus. */
export class DeviceReader {
  readonly #element: HTMLElement;
  readonly #held = new Set<string>();
  #padHeld: readonly string[] = [];
  #pressed: string[] = [];
  #typed = '';
  #pointer: Point | undefined;

  constructor(
    element: HTMLElement,
    toGame: (x: number, y: number) => Point | undefined,
    signal: AbortSignal,
  ) {
    this.#element = element;
    const options = { signal };
    const point = ({ clientX, clientY }: MouseEvent): void => {
      this.#pointer = toGame(clientX, clientY);
    };
    element.addEventListener('keydown', (event) => this.#keyDown(event), options);
    element.addEventListener('keyup', ({ code }) => this.#held.delete(code), options);
    element.addEventListener('paste', (event) => this.#paste(event), options);
    element.addEventListener('blur', () => this.#held.clear(), options);
    element.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    element.addEventListener('mousedown', point, options);
    element.addEventListener('mousedown', ({ button }) => this.#press(`Mouse${button}`), options);
    // A drag that leaves the game still aims, and still ends.
    window.addEventListener('mousemove', point, options);
    window.addEventListener('mouseup', ({ button }) => this.#held.delete(`Mouse${button}`), options);
  }

  /** All that has happened since the last call. */
  take(): Devices {
    const sticks = this.#pollPads();
    const devices = {
      held: [...this.#held, ...(sticks.leftStick ? this.#padHeld : [])],
      pressed: this.#pressed,
      typed: this.#typed,
      pointer: this.#pointer,
      ...sticks,
    };
    this.#pressed = [];
    this.#typed = '';
    return devices;
  }

  #press(key: string): void {
    this.#held.add(key);
    this.#pressed.push(key);
  }

  #keyDown(event: KeyboardEvent): void {
    if (isBrowserKey(event)) return;
    event.preventDefault();
    if (event.key === 'Backspace') this.#typed += '\b';
    else if ([...event.key].length === 1) this.#typed += event.key;
    if (!event.repeat) this.#press(event.code);
  }

  #paste({ clipboardData }: ClipboardEvent): void {
    this.#typed +=
      clipboardData
        ?.getData('text')
        .replace(/\p{Cc}/gu, '')
        .slice(0, 200) ?? '';
  }

  #pollPads(): Pick<Devices, 'leftStick' | 'rightStick'> {
    // The Gamepad API is absent on a plain http site.
    const pads = navigator.getGamepads?.() ?? [];
    const pad = pads.filter((pad) => pad !== null).sort((a, b) => b.timestamp - a.timestamp)[0];
    const held = pad?.buttons.flatMap(({ pressed }, index) => (pressed ? [`Pad${index}`] : [])) ?? [];
    const pressed = held.filter((button) => !this.#padHeld.includes(button));
    this.#padHeld = held;
    if (!pad) return {};
    if (document.activeElement !== this.#element) {
      pressed.forEach(steerPanel);
      return {};
    }
    this.#pressed.push(...pressed);
    const [leftX = 0, leftY = 0, rightX = 0, rightY = 0] = pad.axes;
    return { leftStick: { x: leftX, y: leftY }, rightStick: { x: rightX, y: rightY } };
  }
}
