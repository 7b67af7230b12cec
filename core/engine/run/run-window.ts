import { freezeClasses } from '../../kernel/freeze.ts';
import { own } from '../../kernel/packs/pack.ts';
import type { FloorPlan } from '../level/floors.ts';
import { type Link, type Marker, type Room, TILE_SIZE } from '../level/level.ts';
import type { Point } from '../maths/geometry.ts';
import type { Actor } from './ai.ts';
import type { DoorView, LevelView, RunView } from './api.ts';
import { point } from './arguments.ts';
import { tileCentre } from './layout.ts';
import { completed } from './slot.ts';
import type { Banner, Choice, Figures, Phase, Prop, ShotState } from './state.ts';
import { TICKS_PER_SECOND } from './time.ts';
import type { World } from './world.ts';

/** One plugin's window on a run. What it hands out is frozen or a copy. */
export class RunWindow implements RunView {
  readonly #world: World;
  readonly #plugin: string;

  constructor(world: World, plugin: string) {
    this.#world = world;
    this.#plugin = plugin;
  }

  get seed(): string {
    return this.#world.setup.seed;
  }
  get tick(): number {
    return this.#world.state.tick;
  }
  get phase(): Phase {
    return this.#world.state.phase;
  }
  get phaseTime(): number {
    return this.#world.state.phaseTicks / TICKS_PER_SECOND;
  }
  get floor(): FloorPlan {
    return this.#world.plan;
  }
  get level(): LevelView {
    return this.#world.levelView;
  }
  get room(): Room | undefined {
    return this.#world.room;
  }
  get roomIndex(): number {
    return this.#world.roomIndex;
  }
  get sealed(): boolean {
    return this.#world.state.sealed;
  }
  get stairsOpen(): boolean {
    return this.#world.state.stairsOpen;
  }
  get hero(): Actor {
    return this.#world.hero.view;
  }
  get enemies(): readonly Actor[] {
    return this.#world.enemyViews;
  }
  get shots(): readonly ShotState[] {
    return this.#world.state.shots.map((shot) => ({ ...shot }));
  }
  get props(): readonly Prop[] {
    return this.#world.props.here;
  }
  get usable(): Prop | undefined {
    return this.#world.props.usable;
  }
  get gold(): number {
    return this.#world.state.gold;
  }
  get keys(): readonly string[] {
    return [...this.#world.state.keys];
  }
  get choice(): Choice | undefined {
    return this.phase === 'choosing' ? this.#world.state.choices[0] : undefined;
  }
  get banner(): Banner | undefined {
    return this.#world.state.banner ?? undefined;
  }
  get figures(): Figures {
    return { ...this.#world.state.figures };
  }
  get floorFigures(): Figures {
    return { ...this.#world.state.floorFigures };
  }

  get doors(): readonly DoorView[] {
    const { layout, doors, state } = this.#world;
    return layout
      .doorwaysOf(state.area)
      .map((doorway) => ({ ...doors.faceOf(doorway), state: doors.stateOf(doorway) }));
  }

  get centre(): Point {
    const { x, y, width, height } = this.#world.arena.bounds;
    return { x: (x + width / 2) * TILE_SIZE, y: (y + height / 2) * TILE_SIZE };
  }

  isDiscovered(room: number): boolean {
    return this.#world.state.discovered[room] === true;
  }

  isCleared(room: number): boolean {
    return this.#world.state.cleared[room] === true;
  }

  isHidden(link: Link): boolean {
    return this.#world.doors.isHidden(link);
  }

  stat(name: string): number {
    const value = this.#world.stat(name);
    return value === 0 && !name.includes(':') ? this.#world.stat(`${this.#plugin}:${name}`) : value;
  }

  markers(type: string): readonly Marker[] {
    const { level, roomIndex } = this.#world;
    return level.markers
      .filter((marker) => marker.room === roomIndex && marker.type === type)
      .map((marker) => ({ ...marker, ...tileCentre(marker) }));
  }

  isFree({ x, y }: Point): boolean {
    return this.#world.arena.isFree(x, y);
  }

  canSee(from: Point, to: Point): boolean {
    return this.#world.arena.canSee(point(from, 'from'), point(to, 'to'));
  }

  nearestFree(near: Point, accept?: (centre: Point) => boolean): Point {
    return this.#world.arena.nearestFree(point(near, 'the point'), accept);
  }

  slot<T extends object>(fresh: () => T): T {
    const kept = own(this.#world.state.slots, this.#plugin);
    return completed(kept && JSON.parse(JSON.stringify(kept)), fresh());
  }
}

freezeClasses(RunWindow);
