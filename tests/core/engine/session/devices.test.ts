import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type Devices, Hands, UNTOUCHED } from '../../../../core/engine/session/devices.ts';
import { MenuReader } from '../../../../core/engine/session/menu-input.ts';
import { ACTIONS, DEFAULT_SETTINGS, rebind } from '../../../../core/engine/session/settings.ts';

const { bindings } = DEFAULT_SETTINGS;

function controlsAfter(...frames: Partial<Devices>[]) {
  const hands = new Hands();
  for (const frame of frames) hands.feel({ ...UNTOUCHED, ...frame }, bindings);
  return hands.controls(bindings, { x: 100, y: 100 });
}

test.each([
  ['WASD', { held: ['KeyW', 'KeyD'] }],
  ['the arrows', { held: ['ArrowUp', 'ArrowRight'] }],
  ['the D-pad', { held: ['Pad12', 'Pad15'] }],
  ['the left stick', { leftStick: { x: 1, y: -1 } }],
])('%s can walk', (_, devices) => {
  expect(controlsAfter(devices)).toMatchObject({ moveX: 1, moveY: -1 });
});

test('a stick at rest neither walks nor aims, and the right one aims when pushed', () => {
  const drift = { x: 0.1, y: 0.1 };
  expect(controlsAfter({ leftStick: drift, rightStick: drift })).toMatchObject({ moveX: 0, aim: undefined });
  expect(controlsAfter({ rightStick: { x: 0, y: 1 } }).aim).toBeCloseTo(Math.PI / 2);
});

test('a click aims at the pointer, until the player attacks with a key', () => {
  const pointer = { x: 100, y: 150 };
  expect(controlsAfter({ pointer, pressed: ['Mouse0'] }).aim).toBeCloseTo(Math.PI / 2);
  expect(controlsAfter({ pointer, pressed: ['Mouse0'] }, { pointer, pressed: ['KeyJ'] }).aim).toBeUndefined();
});

test('a tap between two ticks is not lost', () => {
  expect(controlsAfter({ pressed: ['Space'] }, {}).dash).toBe(true);
});

test('a held direction moves a menu once, waits, and then repeats', () => {
  const menus = new MenuReader();
  const held = ['ArrowDown'];
  const steps = [0, 0.2, 0.45, 0.5, 0.6].map(
    (time) => menus.read({ ...UNTOUCHED, held, pressed: time === 0 ? held : [] }, bindings, time).y,
  );
  expect(steps).toEqual([1, 0, 1, 0, 1]);
});

test('however keys are rebound, the last one holds, and no key does two things', () => {
  const key = fc.constantFrom(...Object.values(bindings).flat(), 'KeyZ', 'Mouse1');
  const change = fc.tuple(fc.constantFrom(...ACTIONS), fc.constantFrom(0, 1), key);
  const holds = fc.property(fc.array(change), (changes) => {
    let now = bindings;
    for (const [action, place, key] of changes) {
      now = rebind(now, action, place, key);
      const all = Object.values(now).flat();
      expect(now[action]).toContain(key);
      expect(new Set(all).size).toBe(all.length);
    }
  });
  fc.assert(holds, { seed: 1 });
});
