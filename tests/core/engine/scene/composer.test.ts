import { scenario, testGame } from 'cryptfall/testing';
import { expect, test } from 'vitest';
import { SceneComposer } from '../../../../core/engine/scene/composer.ts';
import { POSE } from '../../../../core/engine/scene/poses.ts';

const CELL = `
  WWWDWWW
  W..0..W
  W.....W
  W..P..W
  WWWWWWW`;

function watch(room) {
  const composer = new SceneComposer(room.game);
  return () => composer.compose(room.simulation, { time: 0 });
}

function spritesOf({ bodies }, { content }) {
  const count = bodies.length / POSE.length;
  return Array.from({ length: count }, (_, at) => content.all('sprite')[bodies[at * POSE.length]].id);
}

scenario('the stage is sent once, and again when the doors open', (room) => {
  room.draw(CELL, { 0: 'undead:skeleton' });
  const scene = watch(room);
  expect(scene().stage.fresh).toBe(true);
  expect(scene().stage).toBeUndefined();
  room.killAll();
  expect(scene().stage.fresh).toBe(false);
});

scenario('bodies come back to front, and each cue comes once', (room) => {
  room.draw(CELL, { 0: 'undead:skeleton' });
  const scene = watch(room);
  expect(spritesOf(scene(), room.game)).toEqual(['undead:skeleton', 'hero:knight']);
  room.killAll();
  expect(scene().cues.map(({ effect }) => effect)).toContain('undead:bone-burst');
  expect(scene().cues).toEqual([]);
});

scenario('a small room stays centred, and a wide one scrolls with the hero', (room) => {
  const cameraShift = (picture) => {
    room.draw(picture);
    const scene = watch(room);
    const before = scene().camera.x;
    room.wait(0.2, { moveX: 1 });
    return scene().camera.x - before;
  };
  const wall = 'W'.repeat(83);
  const side = '.'.repeat(40);
  expect(cameraShift(CELL)).toBe(0);
  expect(cameraShift(`${wall}\nW${side}P${side}W\n${wall}`)).toBe(12);
});

scenario("a door's fade is half dark after 0.15 s", (room) => {
  room.generate();
  room.botPlaysUntil(() => room.simulation.state.phase === 'leaving');
  room.wait(0.15);
  expect(watch(room)().fade).toBe(0.5);
});

test.each([
  [(draw) => draw.text('a', Number.NaN, 0), /x must be a number/],
  [(draw) => draw.text({ toString: () => 'a' }, 0, 0), /text must be text/],
  [(draw) => draw.rect({ x: 0, y: 0, width: 1, height: 1 }, { fill: 'red' }), /fill must be #rrggbb/],
  [(draw) => draw.shape({ type: 'star', x: 0, y: 0 }, {}), /a circle, a lane or an arc/],
  [(draw) => draw.sprite('nothing', 0, 0), /nothing/],
])('a wrong drawing throws in the plugin, and stays out of the scene: %s', async (misdraw, message) => {
  const composer = new SceneComposer(await testGame());
  expect(() => misdraw(composer.drawFor('hud'))).toThrow(message);
  expect(composer.compose(undefined, { time: 0 }).hud).toEqual([]);
});
