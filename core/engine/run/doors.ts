import { type Door, type Link, TILE_SIZE } from '../level/level.ts';
import { ahead, type Point } from '../maths/geometry.ts';
import { clearance, type Shape } from '../maths/shapes.ts';
import type { DoorState } from './api.ts';
import { type Doorway, doorTiles, tileCentre } from './layout.ts';
import type { World } from './world.ts';

/** How far ahead of the hero's centre a lock or a secret door feels their push. */
const TOUCH = 5;

const isBarrier = ({ style }: Door): boolean => style === 'locked' || style === 'secret';

function middleOf(door: Door): Point {
  const tiles = doorTiles(door);
  return tileCentre(tiles[tiles.length >> 1]);
}

/** Seals, locks and secrets. */
export class Doors {
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  /** The door whose style counts: across an unwalked link, a lock or a secret at either end holds both. */
  faceOf(doorway: Doorway): Door {
    const twin = this.#world.layout.twinOf(doorway)?.door;
    if (!twin || isBarrier(doorway.door) || !isBarrier(twin)) return doorway.door;
    return { ...doorway.door, style: twin.style, key: twin.key };
  }

  stateOf(doorway: Doorway): DoorState {
    const { opened, sealed } = this.#world.state;
    const face = this.faceOf(doorway);
    if (isBarrier(face) && !opened.includes(doorway.index))
      return face.style === 'locked' ? 'locked' : 'hidden';
    return sealed ? 'closed' : 'open';
  }

  isHidden(link: Link): boolean {
    return this.#world.layout.endsOf(link).some((end) => this.stateOf(end) === 'hidden');
  }

  setSealed(sealed: boolean): void {
    const world = this.#world;
    const { state, layout } = world;
    if (state.sealed === sealed) return;
    state.sealed = sealed;
    state.doorsMovedAt = state.tick;
    world.rebuildArena();
    for (const doorway of layout.doorwaysOf(state.area)) {
      if (this.stateOf(doorway) === (sealed ? 'closed' : 'open')) {
        world.cue(world.tileset.effects[sealed ? 'seal' : 'open'], middleOf(doorway.door));
      }
    }
  }

  /** The hero walks that way: a lock that they have the key to, or a secret door, gives way. */
  push(angle: number): void {
    const { arena, hero } = this.#world;
    const { x, y } = ahead(hero.state, angle, TOUCH);
    const doorway = arena.isSolid(x, y) ? arena.doorwayAt(x, y) : undefined;
    if (doorway) this.#force(doorway);
  }

  strike(zone: Shape): void {
    const { layout, state } = this.#world;
    for (const doorway of layout.doorwaysOf(state.area)) {
      const hidden = this.stateOf(doorway) === 'hidden';
      if (hidden && clearance(zone, middleOf(doorway.door)) < TILE_SIZE / 2) this.#force(doorway);
    }
  }

  /** Whether the hero could pass it now, or after a push. */
  yields(doorway: Doorway): boolean {
    const { keys } = this.#world.state;
    return this.stateOf(doorway) !== 'locked' || keys.includes(this.faceOf(doorway).key ?? '');
  }

  #force(doorway: Doorway): void {
    const world = this.#world;
    if (world.state.sealed) return;
    const face = this.faceOf(doorway);
    if (!this.yields(doorway)) {
      world.announce('It is locked. Find its key.', { style: 'hint' });
      return;
    }
    const alike = world.layout
      .endsOf(doorway.link)
      .filter((end) => this.faceOf(end).style === face.style && this.faceOf(end).key === face.key);
    world.state.opened.push(...alike.map((end) => end.index));
    world.rebuildArena();
    world.cue(world.tileset.effects.unlock, middleOf(doorway.door));
  }
}
