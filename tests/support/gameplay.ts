import { load } from 'cryptfall';
import { TestRoom } from 'cryptfall/testing';
import { playtest } from '../../core/engine/bot/playtest.ts';
import { SceneComposer } from '../../core/engine/scene/composer.ts';
import { scratch } from './scratch.ts';

/** Wide enough that nothing at the spawn points notices the hero at P. */
export const HALL = `
  WWWWWWWWWWWWWWWWWWWWWWWW
  W...................0..W
  W......................W
  W...................0..W
  W......................W
  DP.a................0..W
  W......................W
  W...................1..W
  W......................W
  W...................1..W
  WWWWWWWWWWWWWWWWWWWWWWWW`;

/** A content pack called `mine`, in a folder that lasts as long as the test. */
export const packOf = (documents: string) =>
  scratch({
    'plugin.yaml': `id: mine
version: 1.0.0
api: 1
requires: { crypt: "*", undead: "*", encounters: "*", pickups: "*", boons: "*", shop: "*", bone-king: "*" }
content: [all.yaml]
`,
    'all.yaml': documents,
  });

export const roomWith = async (documents: string) => new TestRoom(await load({ mods: [packOf(documents)] }));

/** Makes the hero proof against everything, so that a test can wait among enemies. */
export function shelter(room: TestRoom) {
  room.simulation.world.hero.state.invulnerable = 1e6;
}

/** Kills whatever comes, until the doors open. */
export function winFight(room: TestRoom) {
  room.until(() => {
    room.killAll();
    return room.run.isCleared(room.run.roomIndex);
  });
}

/** How many of each pickup lie in the room. */
export function lying(room: TestRoom) {
  const counts: Record<string, number> = {};
  for (const { data } of room.run.props) {
    if (data?.pickup) counts[String(data.pickup)] = (counts[String(data.pickup)] ?? 0) + Number(data.count);
  }
  return counts;
}

/** The documents of the effects that play while something is done. */
export function effectsDuring(room: TestRoom, act: () => unknown) {
  const before = room.effects.length;
  act();
  return room.effects.slice(before).map((id) => room.game.content.get('effect', id));
}

export const sceneOf = (room: TestRoom, time = 0) =>
  new SceneComposer(room.game).compose(room.simulation, { time });

/** What the widgets of the ground layer draw, and then the engine's danger zones. */
export function drawnOnGround({ game, simulation }: TestRoom) {
  const composer = new SceneComposer(game);
  for (const { part, value } of game.registries.hudWidgets.all) {
    if (value.layer !== 'ground') continue;
    value.draw({
      draw: composer.drawFor(part.plugin, 'ground'),
      run: simulation.viewFor(part.plugin),
      time: 0,
    });
  }
  return composer.compose(simulation, { time: 0 }).ground;
}

/** The reports of the bot's runs on the first seeds. */
export const botRuns = (game, seeds: number, request) =>
  Array.from({ length: seeds }, (_, seed) => playtest(game, { seed: String(seed + 1), ...request }).report);
