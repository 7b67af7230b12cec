import type { Level } from '../../../../core/engine/level/level.ts';
import { type Aids, LONE_ROOM, type Visit, type WatchedFrame } from '../../calls.ts';
import type { Params } from '../address.ts';
import { Signal } from '../signal.ts';
import type { Studio } from '../studio.ts';

/** While the game runs, the figures beside it are redrawn this seldom. */
const GLANCE_MS = 100;

function parsed(json: string | undefined): Visit['options'] {
  try {
    return json === undefined ? undefined : JSON.parse(json);
  } catch {
    return undefined;
  }
}

function visitOf({
  seed = '1',
  floor = '1',
  room,
  options,
  generator,
  template,
  encounter,
  enemy,
}: Params): Visit {
  const place = {
    generator,
    template,
    encounter,
    enemy,
    room: room === undefined ? undefined : Number(room),
  };
  return { seed, floor: Number(floor), options: parsed(options), ...place };
}

function paramsOf({ seed, floor, generator, options, room, template, encounter, enemy }: Visit): Params {
  const numbers = { floor: String(floor), room: room?.toString() };
  return { seed, ...numbers, generator, options: JSON.stringify(options), template, encounter, enemy };
}

/** The run in the Play panel: where it is, and whether its clock goes. */
export class Player {
  /** Raised as frames come, for what changes with them. */
  readonly ticked = new Signal();
  readonly #studio: Studio;
  visit: Visit = { seed: '1', floor: 1 };
  aids: Aids = { hitboxes: false, states: false, shield: true };
  paused = false;
  level: Level | undefined;
  run: WatchedFrame['run'];
  /** Why the last jump was not made. */
  problem: string | undefined;
  #place = '';
  #glanced = 0;

  constructor(studio: Studio) {
    this.#studio = studio;
  }

  /** With a new worker. A place that the mod no longer has gives way to the start of a floor. */
  async begin(): Promise<void> {
    await this.#studio.ask('aid', this.aids);
    await this.follow();
    const { problem } = this;
    if (problem && !this.#studio.stopped) await this.go({ seed: this.visit.seed, floor: 1 });
    this.problem = problem;
    this.keepTime();
  }

  /** Goes where the address says. */
  follow(): Promise<void> {
    return this.go(visitOf(this.#studio.address.of('play')));
  }

  async go(visit: Visit): Promise<void> {
    this.problem = (await this.#studio.ask('go', visit)).problem;
    if (this.problem) return this.#studio.changed.raise();
    this.#place = '';
    this.#remember(visit);
    await Promise.all([this.#studio.mount?.step(0), this.survey()]);
  }

  /** From another panel. */
  async show(visit: Visit): Promise<void> {
    await this.go(visit);
    this.#studio.address.open('play');
    requestAnimationFrame(focusGame);
  }

  async survey(): Promise<void> {
    this.level = (await this.#studio.ask('level')).value;
    this.#studio.changed.raise();
  }

  async aid(change: Partial<Aids>): Promise<void> {
    this.aids = { ...this.aids, ...change };
    this.#studio.changed.raise();
    await this.#studio.ask('aid', this.aids);
    await this.#studio.mount?.step(0);
  }

  pause(paused = true): void {
    this.paused = paused;
    this.keepTime();
    this.#studio.changed.raise();
  }

  /** Goes forward, or back if `ticks` is negative, and stays there. */
  async step(ticks: number): Promise<void> {
    this.pause();
    const { mount } = this.#studio;
    await (ticks < 0 ? mount?.command({ type: 'rewind', ticks: -ticks }) : mount?.step(ticks));
  }

  keepTime(): void {
    const { mount, address } = this.#studio;
    if (mount) mount.held = this.paused || address.panel !== 'play';
  }

  watch({ run }: WatchedFrame): void {
    const place = run ? `${run.seed} ${run.floor} ${run.room}` : '';
    const hasWalked = this.#place !== '' && place !== this.#place;
    this.run = run;
    this.#place = place;
    if (hasWalked) this.#keepUp();
    if (!this.paused && performance.now() - this.#glanced < GLANCE_MS) return;
    this.#glanced = performance.now();
    this.ticked.raise();
  }

  /** The address follows the hero, so that loading the page again returns to the room. */
  async #keepUp(): Promise<void> {
    await this.survey();
    const { level, run, visit } = this;
    if (!level || !run || run.room < 0 || level.generator === LONE_ROOM) return;
    const { generator, options } = visit;
    this.#remember({ seed: run.seed, floor: run.floor, generator, options, room: run.room });
  }

  #remember(visit: Visit): void {
    this.visit = visit;
    this.#studio.address.set('play', paramsOf(visit));
  }
}

export const gameElement = (): HTMLElement | null => document.querySelector('.cryptfall-stage');

export const focusGame = (): void => gameElement()?.focus();
