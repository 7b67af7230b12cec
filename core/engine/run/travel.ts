// The hero's way through a run: doors, their fades, stairs and new floors.
import { type Level, TILE_SIZE, Tile } from '../level/level.ts';
import { atan2 } from '../maths/elementary.ts';
import { type Passage, tileCentre } from './layout.ts';
import { noFigures } from './state.ts';
import { ticksOf } from './time.ts';
import type { World } from './world.ts';

const SOUTH = { x: 0, y: 1 };

/** Where a hero who has not come through a door stands in a room. */
export function landingIn({ level, layout }: World, room: number): Passage {
  const start = level.markers.find((marker) => marker.type === 'player' && marker.room === room);
  if (start) return { area: room + 1, at: tileCentre(start), heading: SOUTH };
  return layout.passage(layout.doorwaysOf(room + 1)[0], 0);
}

export function beginFloor(world: World): void {
  const { state, level } = world;
  state.floor = level.floor;
  state.discovered = level.rooms.map(() => false);
  state.cleared = level.rooms.map(() => false);
  state.stairsOpen = true;
  state.opened = [];
  state.keys = [];
  state.floorFigures = noFigures();
  world.props.layKeys();
  place(world, landingIn(world, level.markers.find(({ type }) => type === 'player')?.room ?? 0));
}

export function announceFloor(world: World): void {
  world.emit('floorStarted', { floor: world.state.floor });
  announceRoom(world);
}

export function descend(world: World, level: Level): void {
  leave(world);
  world.setLevel(level);
  beginFloor(world);
  announceFloor(world);
}

export function travel(world: World, passage: Passage): void {
  leave(world);
  place(world, passage);
  announceRoom(world);
}

/** Starts a door's fade, or ends the floor, if the hero has stepped onto either. */
export function checkFooting(world: World): void {
  const { state, level, arena, tileset } = world;
  const { hero } = state;
  const tile = level.tiles[Math.floor(hero.y / TILE_SIZE) * level.width + Math.floor(hero.x / TILE_SIZE)];
  const doorway = tile === Tile.Door ? arena.doorwayAt(hero.x, hero.y) : undefined;
  if (doorway) {
    state.doorway = doorway.index;
    world.setPhase('leaving');
    world.cue(tileset.effects.pass, hero);
  } else if (tile === Tile.Stairs && state.stairsOpen) {
    world.setPhase('cleared');
    world.cue(tileset.effects.stairs, hero);
    world.emit('floorCleared', { floor: state.floor });
  } else if (tile === Tile.Stairs) {
    world.emit('stairsBlocked', {});
  }
}

export function fade(world: World): void {
  const { state, layout } = world;
  if (state.phaseTicks < ticksOf(world.heroDocument.fadeTime)) return;
  if (state.phase === 'leaving') travel(world, layout.passage(layout.doorways[state.doorway], state.area));
  else world.setPhase('playing');
}

function leave(world: World): void {
  const { room, roomIndex: index } = world;
  if (room) world.emit('roomLeft', { room, index });
}

function place(world: World, { area, at, heading }: Passage): void {
  const { state, hero } = world;
  for (const enemy of world.enemies) enemy.gone = true;
  world.setEnemies([]);
  state.shots = [];
  state.banner = null;
  state.sealed = false;
  state.area = area;
  Object.assign(hero.state, at, {
    facing: atan2(heading.y, heading.x),
    pushX: 0,
    pushY: 0,
    moving: false,
    invulnerable: Math.max(hero.state.invulnerable, ticksOf(world.heroDocument.arrivalTime)),
  });
  world.rebuildArena();
  if (hero.state.hp <= 0) return;
  hero.enter(hero.ai.start);
  world.setPhase('arriving');
}

function announceRoom(world: World): void {
  const { state, room, roomIndex: index } = world;
  if (!room) return;
  const first = !state.discovered[index];
  state.discovered[index] = true;
  if (first) world.count('roomsExplored', 1);
  world.emit('roomEntered', { room, index, first });
}
