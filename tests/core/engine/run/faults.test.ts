import { load } from 'cryptfall';
import { describe, expect, test } from 'vitest';
import { Bot } from '../../../../core/engine/bot/bot.ts';
import { Simulation } from '../../../../core/engine/run/simulation.ts';
import { scratch } from '../../../support/scratch.ts';

const FOE = 'kind: enemy\nid: foe\nhp: 3\nai: odd\nsprite: undead:skeleton\n';

/** A run with a mod whose set-up is `body`, and which puts its enemy, if it has an AI, in a sealed first room. */
async function runWith(body, ai = "{ start: 'a', states: { a() {} } }") {
  const mod = scratch({
    'plugin.yaml': `{ id: odd, version: 1.0.0, api: 1, main: index.ts, content: [foe.yaml],
      requires: { undead: "*", encounters: "*" }, provides: { enemyAis: [odd] } }`,
    'foe.yaml': FOE,
    'index.ts': `export default ({ hooks }) => { hooks.enemyAis.tap((ais) => ais.add('odd', ${ai})); ${body} };`,
  });
  return Simulation.start(await load({ mods: [mod], harden: true }), { seed: '1' });
}

function play(simulation, ticks) {
  const bot = new Bot(simulation);
  for (let i = 0; i < ticks; i++) simulation.step(bot.next());
  return simulation.faults.map(({ message }) => message);
}

test('a tap that throws is named once and switched off, and later taps still run', async () => {
  const simulation = await runWith(`
    hooks.tick.tap(() => { throw new Error('boom'); });
    hooks.tick.tap((_, run) => { run.slot(() => ({ n: 0 })).n++; });`);
  expect(play(simulation, 100)).toEqual([expect.stringMatching(/^odd failed in tick.*boom/)]);
  expect(simulation.state.slots.odd).toEqual({ n: simulation.state.tick });
});

test.each([
  ["hooks.damage.tap(() => 'lots')", /odd failed in damage.*returned lots/],
  ['hooks.tick.tap((_, run) => run.spawn("foe", { x: NaN, y: 0 }))', /must have a number for x/],
  ['hooks.tick.tap((_, run) => run.spawn("nobody", run.hero))', /nobody/],
  ['hooks.tick.tap((_, run) => run.damage({ hp: 1 }, 1))', /expected an actor of this run/],
  ['hooks.tick.tap((_, run) => run.emit("floorCleared", {}))', /only the engine calls "floorCleared"/],
  ['hooks.tick.tap((_, run) => { for (;;) run.spawn("foe", run.hero).x; })', /at most 2000 enemies/],
  ['hooks.tick.tap((_, run) => { run.hero.hp = 99; })', /odd failed in tick/],
  ['hooks.tick.tap((_, run) => { run.level.rooms[0].type = "exit"; })', /odd failed in tick/],
  ['hooks.propTouched.tap(({ prop }, run) => run.changeProp(prop, { x: 0 }))', /another plugin's|removed/],
])('nonsense is pinned on its mod: %s', async (body, message) => {
  const simulation = await runWith(body);
  expect(play(simulation, body.includes('tick') ? 20 : 2500)).toEqual([expect.stringMatching(message)]);
});

describe('a room whose enemy broke can still be cleared', () => {
  const ambush =
    "hooks.roomEntered.tap(({ room }, run) => room.type === 'start' && run.emit('encounterRequested', { enemy: 'odd:foe' }));";

  test.each([
    [
      'behind its guard',
      "{ start: 'a', states: { a({ self }) { self.guard(true); self.protect(999); throw 1; } } }",
    ],
    ['by naming no state', "{ start: 'a', states: { a: () => 'nowhere' } }"],
    ['as it died', "{ start: 'a', states: { a() {}, dying() { throw 1; } } }"],
  ])('%s', async (_, ai) => {
    const simulation = await runWith(ambush, ai);
    expect(simulation.state.sealed).toBe(true);
    expect(play(simulation, 400)).toEqual([expect.stringMatching(/^odd failed in enemyAis/)]);
    expect(simulation.state.figures.kills).toBeGreaterThan(0);
    expect(simulation.state.cleared[simulation.level.rooms.findIndex(({ type }) => type === 'start')]).toBe(
      true,
    );
  });
});

test('a slot that holds more than plain data names its mod and the field', async () => {
  const simulation = await runWith(
    'hooks.runStarted.tap((_, run) => run.slot(() => ({ seen: new Map() })));',
  );
  expect(() => simulation.hash()).toThrow(/odd failed in slot.*slot\.seen cannot be saved/);
});

test("a mod's random draws disturb nobody else's", async () => {
  const runs = [await runWith(''), await runWith("hooks.tick.tap((_, run) => run.random('patrol').next());")];
  for (const simulation of runs) play(simulation, 3000);
  const [quiet, noisy] = runs.map((simulation) => ({ ...simulation.snapshot(), streams: undefined }));
  expect(noisy).toEqual(quiet);
  expect(quiet.figures.kills).toBeGreaterThan(0);
});
