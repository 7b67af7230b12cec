import { load } from 'cryptfall';
import { expect, test } from 'vitest';
import { Bot } from '../../../core/engine/bot/bot.ts';
import { Recorder, writeReplay } from '../../../core/engine/record/replay.ts';
import { unpackInput } from '../../../core/engine/run/input.ts';
import { Simulation } from '../../../core/engine/run/simulation.ts';
import type { RunState } from '../../../core/engine/run/state.ts';
import { useChromium, visit } from '../../support/play.ts';
import { Seat } from '../../support/seat.ts';

const chromium = useChromium();
const game = await load();

/** Ticks between one change of keys and the next. */
const BEAT = 8;

/** The keys nearest to what the bot wants. Keys cannot aim, so it walks into its blows. */
function keysFor(bot: Bot): string[] {
  const { moveX, moveY, aim = 0, attack } = unpackInput(bot.next());
  const [x, y] = attack ? [Math.cos(aim), Math.sin(aim)] : [moveX, moveY];
  const keys = { KeyW: y < -0.35, KeyS: y > 0.35, KeyA: x < -0.35, KeyD: x > 0.35, KeyJ: attack };
  return Object.entries(keys).flatMap(([key, down]) => (down ? [key] : []));
}

test('keys take the hero out of the start room, through a sealed fight, and on', async () => {
  const tab = await visit(chromium(), { seed: '7', viewport: { width: 320, height: 180 } });
  // The same game without a browser gets the same keys, so that the bot has something to look at.
  const twin = new Seat(game);
  twin.session.runs.start({ seed: '7' });
  const bot = new Bot(twin.simulation);
  let held: string[] = [];
  async function playUntil(condition: (state: RunState) => boolean) {
    for (let beat = 0; beat < 300 && !condition(twin.simulation.state); beat++) {
      const keys = keysFor(bot);
      const pressed = keys.filter((key) => !held.includes(key));
      for (const key of held) if (!keys.includes(key)) await tab.page.keyboard.up(key);
      for (const key of pressed) await tab.page.keyboard.down(key);
      held = keys;
      twin.frame({ held, pressed }, BEAT);
      await tab.step(BEAT);
    }
    return tab.state();
  }

  const start = await tab.state();
  const fight = await playUntil(({ sealed, enemies }) => sealed && enemies.length > 0);
  expect(fight.area).not.toBe(start.area);
  expect(fight.sealed).toBe(true);
  const won = await playUntil(({ sealed }) => !sealed);
  expect(won).toMatchObject({ area: fight.area, sealed: false, enemies: [] });
  expect(won.figures.kills - fight.figures.kills).toBe(3);
  expect((await playUntil(({ area }) => area !== fight.area)).area).not.toBe(fight.area);
  expect((await tab.inspect())?.run?.hash).toBe(twin.simulation.hash());
  expect(tab.errors).toEqual([]);
});

test("the bot's run, past the Bone King and 10,000 ticks, ends on the same hash as in Node", async () => {
  const recorder = new Recorder(Simulation.start(game, { seed: '7', upgrades: { 'shop:vigour': 3 } }));
  const { simulation } = recorder;
  const bot = new Bot(simulation);
  const playUntil = (condition: () => boolean) => {
    for (let tick = 0; tick < 50_000 && !condition(); tick++) recorder.step(bot.next());
    return simulation.hash();
  };
  let ticks = 0;
  const after10000 = playUntil(() => ticks++ === 10_000);
  const { state } = simulation;
  const atTheEnd = playUntil(
    () => state.floor >= 2 && state.floorFigures.kills > 0 && state.cleared[state.area - 1],
  );
  expect(state.floor).toBeGreaterThanOrEqual(2);
  expect(state.hero.hp).toBeGreaterThan(0);

  const tab = await visit(chromium());
  await tab.drop('bot.replay.json', writeReplay(recorder.replay()));
  await expect.poll(async () => (await tab.inspect())?.run, { timeout: 30_000 }).toBeDefined();
  await tab.step(10_000);
  expect((await tab.inspect())?.run?.hash).toBe(after10000);
  await tab.step(50_000);
  expect((await tab.inspect())?.run?.hash).toBe(atTheEnd);
  expect(await tab.notices()).toContain('exactly as it was recorded');
});

test('without the hud the game plays, and no heart is on the screen', async () => {
  const heartsShow = async (without: string[]) => {
    const tab = await visit(chromium(), { seed: '7', without });
    await tab.step(60);
    expect((await tab.state()).tick).toBeGreaterThan(0);
    return (await tab.colorsIn({ x: 0, y: 0, width: 100, height: 30 })).has('d23c3c');
  };
  expect([await heartsShow([]), await heartsShow(['hud'])]).toEqual([true, false]);
});

test('by its own clock the game runs, and losing focus pauses it', async () => {
  const tab = await visit(chromium(), { query: '', viewport: { width: 320, height: 180 } });
  await tab.page.keyboard.press('Enter');
  await expect
    .poll(async () => (await tab.inspect())?.run?.state.tick ?? 0, { timeout: 30_000 })
    .toBeGreaterThan(5);
  await tab.page.locator('.cryptfall-stage').blur();
  expect((await tab.inspect())?.screen).toBe('pause');
});

test('a gamepad opens and leaves the mod manager, starts a run and walks', async () => {
  const tab = await visit(chromium());
  const pad = await tab.page.evaluateHandle(() => {
    const pad = { timestamp: 0, axes: [0, 0, 0, 0], buttons: [] as { pressed: boolean }[] };
    Object.assign(navigator, { getGamepads: () => [null, pad] });
    return pad;
  });
  const [A, B, UP, DOWN] = [0, 1, 12, 13];
  const press = async (...buttons: number[]) => {
    for (const down of buttons.flatMap((button) => [button, -1])) {
      await pad.evaluate((pad, down) => {
        pad.buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: button === down }));
      }, down);
      await tab.step();
    }
  };
  await press(UP, UP, UP, A);
  expect(await tab.page.getByRole('dialog', { name: 'Mods' }).count()).toBe(1);
  await press(UP);
  expect(await tab.page.locator(':focus').textContent()).toBe('Done');
  await press(B, DOWN, DOWN, DOWN, A);
  const { hero } = await tab.state();
  await pad.evaluate((pad) => pad.axes.fill(1, 0, 1));
  await tab.step(40);
  expect((await tab.state()).hero.x).toBeGreaterThan(hero.x + 10);
});
