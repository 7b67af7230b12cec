import { load } from 'cryptfall';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../../../core/engine/session/settings.ts';
import { modFiles } from '../../../support/mods.ts';
import { scratch } from '../../../support/scratch.ts';
import { Seat } from '../../../support/seat.ts';

const game = await load();

test('a pause freezes the run while drawing goes on', () => {
  const seat = Seat.playing(game).press('Escape');
  const [hash, { time }] = [seat.simulation.hash(), seat.scene];
  seat.wait(1, { held: ['KeyD'] });
  expect(seat.simulation.hash()).toBe(hash);
  expect(seat.scene).toMatchObject({ paused: true, time: expect.closeTo(time + 1) });
  expect(seat.press('Escape').screen).toBeUndefined();
  expect(seat.simulation.hash()).not.toBe(hash);
});

test('the click that resumes does not swing the sword', () => {
  const seat = Seat.playing(game).press('Escape');
  const { x, y } = seat.drawn('text').filter(({ text }) => text === 'Resume')[0];
  seat.frame({ pointer: { x, y: y + 2 }, pressed: ['Mouse0'], held: ['Mouse0'] }).frame({ held: ['Mouse0'] });
  expect(seat.screen).toBeUndefined();
  expect(seat.simulation.world.controls.attack).toBe(false);
});

test('a gamepad alone starts, pauses and resumes, and prompts name its buttons', () => {
  const seat = new Seat(game).press('Pad0').wait(0.5);
  expect(seat.texts).toEqual(expect.arrayContaining(['Stick', 'X', 'Start']));
  expect(seat.press('Pad9').screen).toBe('pause');
  expect(seat.press('Pad1').screen).toBeUndefined();
});

test('without the hud, nothing is drawn over the room', async () => {
  expect(Seat.playing(game).scene.hud).not.toEqual([]);
  expect(Seat.playing(await load({ without: ['hud'] })).scene.hud).toEqual([]);
});

test('without screens, a run starts at once, and can still be paused, lost and started again', async () => {
  const seat = new Seat(await load({ without: ['screens'] }));
  expect(seat.press('Escape').texts).toContain('Paused');
  expect(seat.press('Escape').die().texts).toContain('You died');
  expect(seat.press('Enter').simulation.state).toMatchObject({ floor: 1, hero: { hp: 5 } });
});

test("a pack's language is offered, and reaches menus and the HUD, with placeholders filled", async () => {
  const content = `kind: text
id: de
language: Deutsch
strings: { New run: Neuer Lauf, "{gold} gold": "{gold} Taler", THE BONE KING: DER KNOCHENKÖNIG }`;
  const german = await load({ mods: [scratch(modFiles('german', { content }))] });
  const seat = new Seat(german).click('Settings').click('Language').press('Escape');
  expect(seat.texts).toEqual(expect.arrayContaining(['Neuer Lauf', '0 Taler', 'Mods']));
  expect(seat.click('Neuer Lauf').jumpTo('boss').wait(2).texts).toContain('DER KNOCHENKÖNIG');
});

test('a language whose pack has gone falls back to English', () => {
  expect(new Seat(game, { settings: { ...DEFAULT_SETTINGS, language: 'Deutsch' } }).texts).toContain(
    'New run',
  );
});
