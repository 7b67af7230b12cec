import { TestRoom, testGame } from 'cryptfall/testing';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { SceneComposer } from '../../../core/engine/scene/composer.ts';
import { launchChromium } from '../../support/chromium.ts';
import { openStudio } from '../../support/studio.ts';

const INK = '#0b0a12';
const game = await testGame();
const browser = await launchChromium();
afterAll(() => browser.close());

async function stage(width = 640, height = 360) {
  const studio = await openStudio(browser, game.content, width, height);
  onTestFinished(() => studio.page.close());
  const room = new TestRoom(game);
  room.generate({ seed: 1 });
  const composer = new SceneComposer(game);
  const scene = (time = 0, paused = false) => composer.compose(room.simulation, { time, paused });
  return { studio, room, scene, draw: composer.drawFor('hud') };
}

test('a game pixel is a whole number of display pixels, and the picture is centred', async () => {
  const { studio, scene, draw } = await stage(1000, 600);
  draw.rect({ x: 0, y: 0, width: 320, height: 180 }, { fill: '#00ff00' });
  draw.rect({ x: 10, y: 10, width: 1, height: 1 }, { fill: '#ff0000' });
  await studio.show([scene()]);
  const colorAt = await studio.look();
  expect([19, 20].map((x) => colorAt(x, 30))).toEqual([INK, '#00ff00']);
  expect([49, 50, 52, 53].map((x) => colorAt(x, 60))).toEqual(['#00ff00', '#ff0000', '#ff0000', '#00ff00']);
  expect(await studio.view.evaluate((view) => view.toGame(500, 300))).toEqual({ x: 160, y: 90 });
  expect(studio.errors).toEqual([]);
});

test('a fade covers the room but not the HUD', async () => {
  const { studio, scene, draw } = await stage();
  await studio.show([scene()]);
  expect((await studio.look())(320, 180)).not.toBe(INK);
  draw.rect({ x: 0, y: 0, width: 4, height: 4 }, { fill: '#ff0000' });
  await studio.show([{ ...scene(), fade: 1 }]);
  const colorAt = await studio.look();
  expect([colorAt(320, 180), colorAt(2, 2)]).toEqual([INK, '#ff0000']);
});

test('particles hold still in a pause, and are cleared with the room', async () => {
  const { studio, room, scene } = await stage();
  const count = () => studio.view.evaluate((view) => view.particleCount);
  room.run.effect('undead:bone-burst', room.hero);
  await studio.show([0, 1, 2, 3].map((time) => scene(time, true)));
  expect(await count()).toBe(22);
  room.simulation.jumpTo(room.simulation.level.rooms.findIndex(({ type }) => type === 'exit'));
  await studio.show([{ ...scene(3, true), cues: [] }]);
  expect(await count()).toBe(0);
});

test('with flash at 0, a flash leaves the picture alone', async () => {
  const { studio, scene } = await stage();
  const { id } = game.content.all('effect').find(({ flash }) => flash?.rise === 0 && flash.opacity > 0.1);
  const corner = async (flash, cues) => {
    await studio.view.evaluate((view, flash) => (view.settings = { volume: 0, shake: 0, flash }), flash);
    await studio.show([{ ...scene(), cues }]);
    return (await studio.look())(0, 0);
  };
  const cue = { effect: id, x: 0, y: 0, angle: 0 };
  expect([await corner(1, []), await corner(0, [cue])]).toEqual([INK, INK]);
  expect(await corner(1, [cue])).not.toBe(INK);
});
