import { deepFreeze } from '../../kernel/freeze.ts';

export const ACTIONS = Object.freeze([
  'up',
  'down',
  'left',
  'right',
  'attack',
  'dash',
  'use',
  'map',
  'pause',
] as const);
export type Action = (typeof ACTIONS)[number];

/** Keys go by their place on the keyboard (`KeyboardEvent.code`), and mouse buttons as `Mouse0` to `Mouse4`. */
export type Bindings = Readonly<Record<Action, readonly string[]>>;

export interface Settings {
  /** From 0 to 1. */
  readonly volume: number;
  readonly lessShake: boolean;
  readonly lessFlash: boolean;
  readonly minimap: boolean;
  readonly language: string;
  readonly bindings: Bindings;
}

export const DEFAULT_SETTINGS: Settings = deepFreeze({
  volume: 0.7,
  lessShake: false,
  lessFlash: false,
  minimap: true,
  language: 'English',
  bindings: {
    up: ['KeyW', 'ArrowUp'],
    down: ['KeyS', 'ArrowDown'],
    left: ['KeyA', 'ArrowLeft'],
    right: ['KeyD', 'ArrowRight'],
    attack: ['KeyJ', 'Mouse0'],
    dash: ['Space', 'Mouse2'],
    use: ['KeyE', 'Enter'],
    map: ['Tab'],
    pause: ['Escape', 'KeyP'],
  },
});

/** Puts a key in one of an action's places. An action that had the key gets the displaced one instead. */
export function rebind(bindings: Bindings, action: Action, place: number, key: string): Bindings {
  const displaced = bindings[action][place];
  const swap = (other: string): string[] => (other !== key ? [other] : displaced ? [displaced] : []);
  const swapped = Object.fromEntries(ACTIONS.map((name) => [name, bindings[name].flatMap(swap)]));
  swapped[action][Math.min(place, swapped[action].length)] = key;
  return swapped as Record<Action, string[]>;
}

const isKeyList = (keys: unknown): boolean =>
  Array.isArray(keys) && keys.every((key) => typeof key === 'string');

export function isSettings(value: unknown): value is Settings {
  const { volume, lessShake, lessFlash, minimap, language, bindings } = Object(value);
  return (
    typeof volume === 'number' &&
    volume >= 0 &&
    volume <= 1 &&
    [lessShake, lessFlash, minimap].every((flag) => typeof flag === 'boolean') &&
    typeof language === 'string' &&
    ACTIONS.every((action) => isKeyList(bindings?.[action]))
  );
}

const KEY_NAMES: Readonly<Record<string, string>> = {
  Mouse0: 'Left click',
  Mouse1: 'Middle click',
  Mouse2: 'Right click',
  Escape: 'Esc',
};

/** `KeyW` is `W`, and `ShiftLeft` is `Shift Left`. */
export const keyName = (key: string): string =>
  KEY_NAMES[key] ?? key.replace(/^(Key|Digit|Arrow)/, '').replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ');
