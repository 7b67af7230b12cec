import { shelter } from '../../support/gameplay.ts';

const ARENA = `
  WWWWWWWWWWWWWWWWWWWWWWWWWW
  W........................W
  W........................W
  W.................s......W
  W........................W
  W........................W
  Df......P........h.B.b...W
  W........................W
  W........................W
  W........................W
  WWWWWWWWWWWWWWWWWWWWWWWWWW`;

export function meetKing(room, options = {}) {
  room.draw(ARENA, {}, { type: 'boss', ...options });
  room.putHero(room.at('h'));
  shelter(room);
  return room.enemies[0];
}

export const reach = (room, state) => room.until(() => room.enemies[0].state === state);

/** His next states, each with the ticks that it lasts. */
export function timeline(room, count) {
  const [king] = room.enemies;
  return Array.from({ length: count }, () => {
    const { state } = king;
    return `${state} ${Math.round(room.until(() => king.state !== state) * 60)}`;
  });
}

export function wound(room, amount) {
  room.until(() => room.enemies[0].state !== 'wake' && !room.enemies[0].guarded);
  room.run.damage(room.enemies[0], amount);
}

export function enrage(room) {
  wound(room, 11);
  room.tick();
}
