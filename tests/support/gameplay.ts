import { load } from 'cryptfall';
import { TestRoom } from 'cryptfall/testing';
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
