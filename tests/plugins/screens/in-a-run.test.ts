import { load } from 'cryptfall';
import { expect, test } from 'vitest';
import { Seat } from '../../support/seat.ts';

const game = await load();

const figure = ({ texts }: Seat, label: string) => texts[texts.indexOf(label) + 1];

function choosing() {
  const seat = Seat.playing(game);
  seat.run.emit('boonRequested', {});
  return { seat: seat.frame(), options: seat.run.choice?.options ?? [] };
}

test('the pause darkens by 0.6, gives HP, floor and kills, and Q quits', () => {
  const seat = Seat.playing(game)
    .botPlaysUntil(({ figures }) => figures.kills === 2)
    .press('Escape');
  expect(seat.drawn('rect')[0]).toMatchObject({ width: 320, height: 180, opacity: 0.6 });
  expect(['HP', 'Floor', 'Kills'].map((label) => figure(seat, label))).toEqual([
    `${seat.run.hero.hp} / 5`,
    '1',
    '2',
  ]);
  expect(seat.type('q').screen).toBe('title');
});

test('the large map marks the boss room only once it has been entered', () => {
  const skulls = (seat: Seat) =>
    seat
      .press('Escape')
      .drawn('sprite')
      .filter(({ sprite }) => sprite === 'screens:map-skull');
  expect(skulls(Seat.playing(game))).toHaveLength(0);
  expect(skulls(Seat.playing(game).jumpTo('boss'))).toHaveLength(1);
});

test("the pause downloads the floor in every exporter's format", () => {
  const seat = Seat.playing(game).press('Escape', 'ArrowUp', 'ArrowUp');
  const formats = game.registries.exporters.all;
  for (const _ of formats) seat.press('Enter', 'ArrowRight');
  const files = seat.asked('download').map(({ files }) => files[0]);
  expect(files.map(({ name }) => name)).toEqual(
    formats.map(({ value }) => `cryptfall-7-floor-1.${value.extension}`),
  );
  for (const [index, { id }] of formats.entries()) {
    const { bytes } = game.exportFiles(game.generate({ seed: 7 }), id, 'cryptfall-7-floor-1');
    expect(Buffer.compare(files[index].bytes, bytes), id).toBe(0);
  }
});

test('a choice ignores the last blow of the fight, then takes the selected card', () => {
  const { seat, options } = choosing();
  expect(seat.press('Enter', 'Digit1', 'Mouse0').screen).toBe('choice');
  seat.wait(1).press('ArrowRight', 'Enter');
  expect(options.map(({ id }) => seat.run.stat(id))).toEqual([0, 1, 0]);
  expect(seat.screen).toBeUndefined();
});

test('a card can be clicked, and the pause then says what the boon does', () => {
  const { seat, options } = choosing();
  seat.wait(1).click(options[2].name).press('Escape').click('Boons');
  expect(seat.texts).toEqual(['BOONS', options[2].name, 'Back', options[2].text]);
});

test('the stairs show the figures of the floor, and Enter descends', () => {
  const seat = Seat.playing(game)
    .botPlaysUntil(({ phase }) => phase === 'cleared')
    .wait(1);
  const { kills, damageTaken, roomsExplored } = seat.run.floorFigures;
  expect(seat.texts).toEqual(expect.arrayContaining(['FLOOR CLEARED', 'Press Enter to descend']));
  expect(['Kills', 'Damage taken', 'Rooms explored'].map((label) => Number(figure(seat, label)))).toEqual([
    kills,
    damageTaken,
    roomsExplored,
  ]);
  expect(figure(seat, 'Time')).toMatch(/^\d+:\d\d$/);
  expect(seat.press('Enter').run.floor.number).toBe(2);
});

test("death shows the run's seed, and starts again on floor 1", () => {
  const seat = new Seat(game);
  seat.session.runs.start({ seed: 'deep', floor: 3 });
  seat.die();
  expect([figure(seat, 'Floor'), figure(seat, 'Seed')]).toEqual(['3', 'deep']);
  expect(seat.click('Same seed again').run).toMatchObject({ seed: 'deep', floor: { number: 1 } });
});
