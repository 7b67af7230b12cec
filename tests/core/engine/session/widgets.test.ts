import { load } from 'cryptfall';
import { expect, test } from 'vitest';
import { modFiles } from '../../../support/mods.ts';
import { scratch } from '../../../support/scratch.ts';
import { Seat } from '../../../support/seat.ts';

/** A game with one more widget, given as JavaScript. */
function gameWith(widget: string) {
  const code = `hooks.hudWidgets.tap((widgets) => widgets.add('it', ${widget}));`;
  const files = modFiles('mine', { manifest: 'provides: { hudWidgets: [it] }', code });
  return load({ mods: [scratch(files)], harden: true });
}

const hearts = (seat: Seat) => seat.drawn('sprite').filter(({ sprite }) => sprite === 'hud:heart');

test('a widget replaces a bundled one, which returns if it fails', async () => {
  const seat = Seat.playing(
    await gameWith(
      `{ replaces: 'hud:hearts', draw({ draw, time }) { draw.text('HP', time > 1 ? NaN : 0, 0); } }`,
    ),
  );
  expect(seat.texts).toContain('HP');
  expect(hearts(seat)).toEqual([]);
  expect(hearts(seat.wait(1).wait(1))).toHaveLength(5);
  expect(seat.faults.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^mine failed in hudWidgets.*NaN/),
  ]);
});

test('a screen replaces a bundled one, which returns if it fails', async () => {
  const show = `show({ draw, input }) { if (input.back) throw new Error('oops'); draw.text('Mine', 0, 0); }`;
  const seat = new Seat(await gameWith(`{ screen: 'title', ${show} }`));
  expect(seat.texts).toEqual(['Mine']);
  expect(seat.press('Escape').texts).toContain('New run');
});

test("a mod's own screen is linked from the pause menu", async () => {
  const show = `show({ draw, app, input }) { draw.text('Skeleton', 0, 0); if (input.back) app.close(); }`;
  const game = await gameWith(`{ screen: 'bestiary', link: { from: 'pause', label: 'Bestiary' }, ${show} }`);
  expect(new Seat(game).texts).not.toContain('Bestiary');
  const seat = Seat.playing(game).press('Escape').click('Bestiary');
  expect(seat.texts).toEqual(['Skeleton']);
  expect(seat.press('Escape').screen).toBe('pause');
});

test('a screen can act only when the player presses something', async () => {
  const seat = new Seat(await gameWith(`{ screen: 'title', show({ app }) { app.change({ volume: 1 }); } }`));
  expect(seat.wait(1).requests).toEqual([]);
  expect(seat.press('KeyX').stored.settings.volume).toBe(1);
});

test('a screen cannot store settings that are not valid', async () => {
  const show = `show({ app, input }) { if (input.confirm) app.change({ volume: 11 }); }`;
  const seat = new Seat(await gameWith(`{ screen: 'title', ${show} }`)).press('Enter');
  expect(seat.requests).toEqual([]);
  expect(seat.faults).toHaveLength(1);
});
