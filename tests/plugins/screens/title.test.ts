import { load } from 'cryptfall';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../../core/engine/session/settings.ts';
import { Seat } from '../../support/seat.ts';

const game = await load();

test('a seed is typed, and the keys that steer menus are only letters meanwhile', () => {
  const seat = new Seat(game, {}, {}).click('Seed');
  seat.frame({ typed: 'w', pressed: ['KeyW'] }).frame({ typed: 'e', pressed: ['KeyE'] });
  seat.type('b🦴\b').press('Enter', 'ArrowUp', 'Enter');
  expect(seat.simulation.setup.seed).toBe('web');
});

test('without a seed, each run gets its own', () => {
  const seedOf = () => new Seat(game, {}, {}).press('Enter').simulation.setup.seed;
  expect(seedOf()).not.toBe(seedOf());
});

test.each(game.registries.generators.all.map(({ id }, place) => [id, place] as const))(
  'the menu starts a run on %s',
  (id, place) => {
    const seat = new Seat(game).press('ArrowDown', 'ArrowDown', ...Array(place + 1).fill('ArrowRight'));
    expect(seat.click('New run').wait(1).simulation.level.generator).toBe(id);
    expect(seat.press('Escape').faults).toEqual([]);
  },
);

test('kept gold buys an upgrade, which the next run has; too little buys nothing', () => {
  const seat = new Seat(game, { profile: { gold: 70, upgrades: {} } }).click('Upgrades');
  seat.click('Vigour').click('Vigour');
  expect(seat.stored.profile).toEqual({ gold: 40, upgrades: { 'shop:vigour': 1 } });
  expect(seat.press('Escape').click('New run').run.hero.maxHp).toBe(6);
});

test('settings change the volume, the shake and the flash', () => {
  const seat = new Seat(game).click('Settings').press('ArrowLeft', 'ArrowLeft');
  seat.click('Less shake').click('Less flash');
  expect(seat.stored.settings).toMatchObject({ volume: 0.5, lessShake: true, lessFlash: true });
});

test('a rebound key plays, the old one does not, and the defaults can be restored', () => {
  const seat = Seat.playing(game).press('Escape').click('Settings').click('Keys').click('W').press('KeyI');
  seat.press('Escape', 'Escape', 'Escape');
  const { y } = seat.run.hero;
  expect(seat.wait(0.2, { held: ['KeyW'] }).run.hero.y).toBe(y);
  expect(seat.wait(0.2, { held: ['KeyI'] }).run.hero.y).toBeLessThan(y);
  seat.press('Escape').click('Settings').click('Keys').click('Restore the defaults');
  expect(seat.stored.settings).toEqual(DEFAULT_SETTINGS);
});

test('Mods, and Saves and replays, ask the page for its panels', () => {
  const seat = new Seat(game).click('Mods').click('Saves and replays');
  expect(seat.asked('manage').map(({ what }) => what)).toEqual(['mods', 'files']);
});
