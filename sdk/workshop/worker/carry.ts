// How a run goes on after a reload: at the same tick if its floor is as it was, or else in the same room.
import type { Game } from '../../../core/engine/game.ts';
import type { Level } from '../../../core/engine/level/level.ts';
import type { Simulation } from '../../../core/engine/run/simulation.ts';
import type { Kinds } from '../../../core/kernel/content.ts';
import { LONE_ROOM, type Visit } from '../calls.ts';
import { levelFor, startVisit } from './visit.ts';

/** Kinds that no bundled generator reads. A mod's may read anything. */
const UNREAD = new Set(['enemy', 'hero', 'shot', 'sprite', 'effect', 'sound', 'text', 'upgrade']);

export const sameItems = (a: ArrayLike<unknown>, b: ArrayLike<unknown>): boolean =>
  a.length === b.length && Array.prototype.every.call(a, (item, index) => item === b[index]);

/** An entry is made anew when its file is saved, even if the edit was to another document there. */
export function sameEntries(before: Game, after: Game, kind: keyof Kinds): boolean {
  const [was, now] = [before, after].map(({ content }) => content.all(kind));
  const isSame = (entry: object, index: number): boolean =>
    entry === now[index] || JSON.stringify(entry) === JSON.stringify(now[index]);
  return was.length === now.length && was.every(isSame);
}

const planOf = ({ width, rooms, links, markers, tileset }: Level): string =>
  JSON.stringify([width, rooms, links, markers, tileset]);

/** Generating a floor again is slow among many rooms, so it is spared after an edit that no generator reads. */
function mayReshape(before: Game, after: Game): boolean {
  const shapesLevels = after.packs.some(
    ({ bundled, manifest: { provides } }) => !bundled && (provides.generators || provides.roomTemplates),
  );
  const kinds = [...after.assembly.kinds.keys()] as (keyof Kinds)[];
  return shapesLevels || !kinds.every((kind) => UNREAD.has(kind) || sameEntries(before, after, kind));
}

/** The room of the new level that is most like the one that the hero was in. */
function counterpart({ rooms }: Level, { room, roomIndex }: Simulation['world']): number | undefined {
  const alike = rooms.flatMap(({ template, type }, index) =>
    template === room?.template && type === room?.type ? index : [],
  );
  if (alike.includes(roomIndex)) return roomIndex;
  return alike[0] ?? (rooms[roomIndex] ? roomIndex : undefined);
}

/** Once a room has been saved, its file is played instead of the room editor's draft. */
export function withoutStaleDraft(before: Game, after: Game, visit: Visit): Visit {
  const [was, now] = [before, after].map(({ content }) => content.find('room', visit.template ?? ''));
  return JSON.stringify(was) === JSON.stringify(now) ? visit : { ...visit, draft: undefined };
}

/** Undefined if the seed still gives the same floor. Throws if it gives none. */
export function restartedIfReshaped(
  before: Game,
  after: Game,
  run: Simulation,
  visit: Visit,
): Simulation | undefined {
  if (!mayReshape(before, after)) return undefined;
  const { setup, level: old, world } = run;
  const isLone = old.generator === LONE_ROOM;
  if (isLone && !visit.draft && !after.templates.some(({ id }) => id === visit.template)) return undefined;
  const generator = setup.generator && after.registries.generators.find(setup.generator)?.id;
  const options = generator || !setup.generator ? setup.options : undefined;
  const place: Visit = isLone ? visit : { seed: setup.seed, floor: old.floor, generator, options };
  const level = levelFor(after, place);
  if (sameItems(level.tiles, old.tiles) && planOf(level) === planOf(old)) return undefined;
  return startVisit(after, isLone ? place : { ...place, room: counterpart(level, world) }, level);
}

/** Hit points are part of a run's state, so those who are alive take an edit of them in proportion. */
export function rescaleHealth(before: Game, after: Game, { state }: Simulation): void {
  const rescale = (actor: { hp: number; maxHp: number }, was?: number, now?: number): void => {
    if (!was || !now || was === now) return;
    actor.hp = (actor.hp * now) / was;
    actor.maxHp = (actor.maxHp * now) / was;
  };
  for (const enemy of state.enemies) {
    const [was, now] = [before, after].map(({ content }) => content.find('enemy', enemy.type)?.hp);
    rescale(enemy, was, now);
  }
  const [was, now] = [before, after].map(({ content }) => content.find('hero', state.hero.type)?.stats.maxHp);
  rescale(state.hero, was, now);
}
