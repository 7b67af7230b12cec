import { testGame } from 'cryptfall/testing';
import { describe, expect, test } from 'vitest';
import { Bot } from '../../../../core/engine/bot/bot.ts';
import { playtest } from '../../../../core/engine/bot/playtest.ts';
import { Playback, Recorder, readReplay, writeReplay } from '../../../../core/engine/record/replay.ts';
import {
  missingFrom,
  readSave,
  resumeSave,
  takeSave,
  writeSave,
} from '../../../../core/engine/record/save.ts';
import { Simulation } from '../../../../core/engine/run/simulation.ts';

const game = await testGame();

function played(seed, ticks, setup = {}) {
  const recorder = new Recorder(Simulation.start(game, { seed, ...setup }));
  const bot = new Bot(recorder.simulation, 'delayed');
  for (let i = 0; i < ticks; i++) recorder.step(bot.next());
  return recorder;
}

describe('a save', () => {
  test.each(['1', 'two', '3'])(
    'reloaded every 97 ticks ends on the hash of playing straight through (seed %s)',
    (seed) => {
      const straight = Simulation.start(game, { seed });
      let interrupted = Simulation.start(game, { seed });
      const bot = new Bot(straight, 'delayed');
      for (let tick = 1; tick <= 12_000; tick++) {
        const input = bot.next();
        straight.step(input);
        interrupted.step(input);
        if (tick % 97 === 0)
          interrupted = resumeSave(game, readSave(writeSave(takeSave(interrupted)))).simulation;
      }
      expect(straight.state.figures.kills).toBeGreaterThan(3);
      expect(interrupted.hash()).toBe(straight.hash());
    },
  );

  test('carries the recording on', () => {
    const first = played('4', 500);
    const { simulation, inputs } = resumeSave(
      game,
      readSave(writeSave(takeSave(first.simulation, first.inputs))),
    );
    const second = new Recorder(simulation, inputs);
    for (let i = 0; i < 100; i++) second.step(1);
    const playback = new Playback(game, second.replay());
    playback.finish();
    expect([playback.length, playback.matches]).toEqual([600, true]);
  });

  const text = writeSave(takeSave(played('5', 100).simulation));

  test.each([
    ['cut short', text.slice(0, -9), /damaged: it is cut short/],
    ['altered', text.replace('"gold":0', '"gold":7'), /do not match its checksum/],
    ['newer', text.replace('"version":1', '"version":2'), /format version 2.*Update Cryptfall/],
    ['something else', '[]', /not a Cryptfall save/],
  ])('that is %s is refused with the cause', (_, bad, message) => {
    expect(() => readSave(bad)).toThrow(message);
  });

  test('names what a removed mod took with it, and can go on without', () => {
    const { simulation } = played('6', 100);
    const own = takeSave(simulation);
    const wisp = { ...own.state.hero, id: 99, type: 'frost:wisp' };
    const save = {
      ...own,
      plugins: [...own.plugins, { id: 'frost', version: '1.0.0', hash: '', settings: {} }],
      level: { ...own.level, tileset: 'frost:ice' },
      state: { ...own.state, enemies: [wisp], slots: { frost: { cold: 1 } } },
      inputs: [0, 100],
    };
    const before = writeSave(save);
    expect(missingFrom(game, save)).toEqual([
      'the mod frost',
      'the tileset frost:ice',
      'the enemy frost:wisp',
    ]);
    expect(() => resumeSave(game, save)).toThrow(/needs what is not loaded: the mod frost/);
    const resumed = resumeSave(game, save, { dropMissing: true });
    resumed.simulation.step(0);
    expect([resumed.simulation.state.enemies, resumed.simulation.level.tileset, resumed.inputs]).toEqual([
      [],
      'crypt:stone',
      undefined,
    ]);
    expect(writeSave(save)).toBe(before);
  });
});

describe('a replay', () => {
  const { replay, report } = playtest(game, { seed: '7', floors: 2 });

  test('of two floors is small, and plays back to the same hash', () => {
    const text = writeReplay(replay);
    const playback = new Playback(game, readReplay(text));
    playback.finish();
    expect([playback.simulation.hash(), playback.matches]).toEqual([report.hash, true]);
    expect(text.length).toBeLessThan(64_000);
  });

  test('does not match once an input is changed', () => {
    const playback = new Playback(game, { ...replay, inputs: [0, 200, ...replay.inputs] });
    playback.finish();
    expect(playback.matches).toBe(false);
  });

  test('holds the generator, its options and the upgrades', () => {
    const [{ id }] = game.content.all('upgrade');
    const recorder = played('8', 300, {
      generator: 'room-graph',
      options: { rooms: 12 },
      upgrades: { [id]: 1 },
    });
    const playback = new Playback(game, readReplay(writeReplay(recorder.replay())));
    playback.finish();
    expect([playback.matches, Object.keys(playback.simulation.state.boosts).length]).toEqual([true, 1]);
  });

  test('is refused under other content, with each difference named', async () => {
    const plugins = replay.plugins.map((stamp) =>
      stamp.id === 'undead' ? { ...stamp, hash: 'other' } : stamp,
    );
    const other = await testGame({ without: ['map-export'] });
    expect(() => new Playback(other, { ...replay, plugins })).toThrow(/map-export 0.1.0 is not loaded/);
    expect(() => new Playback(other, { ...replay, plugins })).toThrow(/undead 0.1.0 has other content/);
  });

  test.each([
    ['a negative count', { inputs: [0, -1] }, /inputs are unreadable/],
    ['a year of idling', { inputs: [0, 2e9] }, /limit of 100 hours/],
    ['no seed', { setup: {} }, /has no seed/],
    ['a floor that is text', { setup: { seed: '1', floor: 'x' } }, /setup is unreadable/],
  ])('with %s is refused', (_, change, message) => {
    expect(() => readReplay(writeReplay({ ...replay, ...change }))).toThrow(message);
  });
});
