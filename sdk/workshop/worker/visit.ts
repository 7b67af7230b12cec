import type { Game } from '../../../core/engine/game.ts';
import type { Level } from '../../../core/engine/level/level.ts';
import { Simulation } from '../../../core/engine/run/simulation.ts';
import type { World } from '../../../core/engine/run/world.ts';
import { Refusal } from '../../../core/kernel/refusal.ts';
import type { Visit } from '../calls.ts';
import { loneRoom } from './lone-room.ts';

/** The hook by which a plugin that runs fights takes requests. */
const REQUEST = 'encounterRequested';
/** A fade is over long before this many ticks, unless a plugin keeps starting it again. */
const LONGEST_FADE = 600;

export const levelFor = (game: Game, visit: Visit): Level =>
  visit.template === undefined ? game.generate(visit) : loneRoom(game, visit.template, visit);

export const isBoss = (game: Game, enemy: string): boolean =>
  game.registries.bossAis.find(game.content.get('enemy', enemy).ai) !== undefined;

/** A boss is met in the boss room, and anything else in the largest combat room. */
function arenaFor(game: Game, { rooms }: Level, { enemy, encounter }: Visit): number {
  const { grade } = (encounter ? game.assembly.catalog.entries('encounter').get(encounter) : {}) as {
    grade?: string;
  };
  const wanted = grade === 'boss' || (enemy && isBoss(game, enemy)) ? 'boss' : 'combat';
  const largest = rooms
    .filter(({ type }) => type === wanted)
    .sort((a, b) => b.width * b.height - a.width * a.height);
  return Math.max(0, rooms.indexOf(largest[0]));
}

function startFight(game: Game, world: World, { encounter, enemy }: Visit): void {
  const run = world.handleFor('workshop');
  const id = enemy && game.content.get('enemy', enemy).id;
  if (game.hooks.names.includes(REQUEST)) game.hooks.emit(REQUEST, id ? { enemy: id } : { encounter }, world);
  else if (id) run.spawn(id, run.nearestFree(run.centre));
  else throw new Refusal('no loaded plugin runs encounters.');
}

/** A new run, at the end of its first fade, in the place that the visit names. */
export function startVisit(game: Game, visit: Visit, level = levelFor(game, visit)): Simulation {
  const { seed, floor, generator, options, template } = visit;
  const fights = Boolean(visit.encounter || visit.enemy);
  const room =
    template === undefined ? (visit.room ?? (fights ? arenaFor(game, level, visit) : undefined)) : 0;
  // While the room counts as cleared, its own fight does not start.
  const markCleared = ({ state }: World, cleared: boolean): void => {
    if (fights && room !== undefined) state.cleared[room] = cleared;
  };
  const setup = { seed, floor, generator, options };
  const simulation = Simulation.start(game, setup, level, (world) => markCleared(world, true));
  const { world } = simulation;
  if (room !== undefined && room !== world.roomIndex) simulation.jumpTo(room);
  markCleared(world, false);
  if (fights) startFight(game, world, visit);
  for (let tick = 0; tick < LONGEST_FADE && simulation.state.phase === 'arriving'; tick++) simulation.step(0);
  return simulation;
}
