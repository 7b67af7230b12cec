import { load } from 'cryptfall';
import { describe, expect, test } from 'vitest';
import { readReplay } from '../../../../core/engine/record/replay.ts';
import { writeSave } from '../../../../core/engine/record/save.ts';
import { modFiles } from '../../../support/mods.ts';
import { scratch } from '../../../support/scratch.ts';
import { Seat } from '../../../support/seat.ts';

const game = await load();
const inFight = () => Seat.playing(game).botPlaysUntil(({ figures, sealed }) => sealed && figures.kills > 0);

function replayOf(seat: Seat): string {
  seat.press('Escape').click('Download replay');
  return new TextDecoder().decode(seat.asked('download').at(-1)?.files[0].bytes);
}

describe('saves', () => {
  test('a run is saved on entering each room, and Continue resumes it at that very state', () => {
    const first = Seat.playing(game).botPlaysUntil(({ figures }) => figures.roomsExplored === 3);
    expect(first.asked('save').length).toBeGreaterThanOrEqual(3);
    expect(first.stored.saves).toHaveLength(1);
    const later = new Seat(game, first.stored);
    later.session.runs.resume();
    expect(later.simulation.hash()).toBe(first.simulation.hash());
  });

  test('a fight that is left starts again from its door', () => {
    const seat = inFight();
    const { area } = seat.simulation.state;
    seat.press('Escape').type('q').click('Continue');
    expect(seat.simulation.state).toMatchObject({ area, figures: { kills: 0 } });
  });

  test('a won fight is saved on pausing', () => {
    const seat = inFight().botPlaysUntil(({ sealed }) => !sealed);
    const { kills } = seat.simulation.state.figures;
    const later = new Seat(game, seat.press('Escape').stored).click('Continue');
    expect(later.simulation.state).toMatchObject({ sealed: false, figures: { kills } });
  });

  test('death keeps the gold once, and removes the save', () => {
    const seat = Seat.playing(game);
    seat.run.addGold(41);
    seat.die().click('Title and upgrades');
    expect(seat.stored).toMatchObject({ profile: { gold: 41 }, saves: [] });
  });

  test('a new run ends the saved one, and keeps its gold', () => {
    const seat = Seat.playing(game);
    seat.run.addGold(9);
    seat.press('Escape').type('q').click('New run').click('End the saved run?');
    expect(seat.stored.profile.gold).toBe(9);
    expect(seat.stored.saves).toHaveLength(1);
  });

  test.each([
    ['cut short', (text: string) => text.slice(0, 500), /damaged: it is cut short/],
    ['edited', (text: string) => text.replace('"gold":0', '"gold":99'), /checksum/],
    ['newer', (text: string) => text.replace('"version":1', '"version":2'), /Update Cryptfall/],
  ])('a save that is %s is reported, and outlives a new run', (_, spoil, problem) => {
    const bad = { id: 'old', text: spoil(Seat.playing(game).stored.saves[0].text) };
    const seat = new Seat(game, { saves: [bad] });
    expect(seat.session.runs.saves).toEqual([{ id: 'old', problem: expect.stringMatching(problem) }]);
    expect(seat.texts).not.toContain('Continue');
    expect(seat.click('New run').die().stored.saves).toEqual([bad]);
  });

  test('a save from a removed mod says what is missing, goes on without it, and is kept', async () => {
    const content = 'kind: enemy\nid: brute\nextends: undead:skeleton';
    const mod = scratch(modFiles('gone', { manifest: 'requires: { undead: "*" }', content }));
    const modded = Seat.playing(await load({ mods: [mod] }));
    modded.run.spawn('gone:brute', modded.run.centre);
    const original = { id: 'old', text: writeSave(modded.session.runs.live.save()) };

    const seat = new Seat(game, { saves: [original] }).click('Continue');
    expect(seat.screen).toBe('title');
    expect(seat.asked('incomplete')[0].missing).toEqual(['the mod gone', 'the enemy gone:brute']);
    seat.session.runs.resume('old', true);
    expect(seat.wait(1).simulation.state.enemies).toEqual([]);
    expect(seat.stored.saves).toEqual([expect.anything(), original]);
  });

  test('a tab that was left behind gives way, and does not write over the later state', () => {
    const stale = Seat.playing(game);
    const ahead = new Seat(game, stale.stored)
      .click('Continue')
      .botPlaysUntil(({ figures }) => figures.roomsExplored === 3);
    stale.stored = ahead.stored;
    expect(stale.frame().screen).toBe('title');
    expect(stale.notices).toEqual([expect.stringContaining('another tab')]);
    expect(stale.stored).toBe(ahead.stored);
  });

  test("a tab's own saves, however late the host reports them, are not another tab's", () => {
    const seat = Seat.playing(game);
    const reports = [1, 2, 1].map((room) => {
      seat.session.runs.live.jumpTo(room);
      seat.session.runs.step(0);
      seat.session.runs.live.jumpTo(0);
      seat.session.runs.saveIfCalm();
      return seat.stored;
    });
    for (const report of reports) seat.session.setStored(report);
    expect(seat.screen).toBeUndefined();
  });
});

describe('replays', () => {
  test('a downloaded replay covers the whole run, across a Continue, and plays back to its hash', () => {
    const first = Seat.playing(game).botPlaysUntil(({ figures }) => figures.roomsExplored === 2);
    const second = new Seat(game, first.stored)
      .click('Continue')
      .botPlaysUntil(({ figures }) => figures.kills > 2);
    const text = replayOf(second);
    const viewer = new Seat(game);
    viewer.session.runs.open(text);
    viewer.wait(1, { held: ['KeyW', 'KeyJ'] }).wait(120);
    expect(viewer.simulation.hash()).toBe(readReplay(text).hash);
    expect(viewer.notices).toEqual(['The replay ended exactly as it was recorded.']);
    expect(viewer.asked('save')).toEqual([]);
    expect(viewer.press('Escape').screen).toBe('title');
  });

  test('the dash key hurries it, and a wrong ending is told', () => {
    const viewer = new Seat(game);
    viewer.session.runs.open(replayOf(inFight()).replace(/"hash":"\w+","inputs"/, '"hash":"0","inputs"'));
    viewer.frame({ held: ['Space'] }, 5);
    expect(viewer.session.runs.current).toMatchObject({ position: 40 });
    expect(viewer.wait(120).notices).toEqual(['The replay did not end as it was recorded.']);
  });

  test.each([
    ['{"format":"cryptfall-replay","version":1', /^This replay is damaged/],
    ['{"format":"cryptfall-replay","version":9}', /Update Cryptfall/],
    ['{"name":"holiday"}', /not a Cryptfall replay/],
  ])('%s gets a message, and the run under way goes on', (text, message) => {
    const seat = Seat.playing(game);
    const { simulation } = seat;
    seat.session.attempt(() => seat.session.runs.open(text));
    expect(seat.notices).toEqual([expect.stringMatching(message)]);
    expect(seat.simulation).toBe(simulation);
  });
});
