import { Bot } from '../../core/engine/bot/bot.ts';
import type { Game } from '../../core/engine/game.ts';
import type { Scene } from '../../core/engine/scene/scene.ts';
import type { RunRequest } from '../../core/engine/session/app.ts';
import { type Devices, UNTOUCHED } from '../../core/engine/session/devices.ts';
import type { Request, Stored } from '../../core/engine/session/host.ts';
import { changeProfile, NEW_PROFILE } from '../../core/engine/session/profile.ts';
import { Session } from '../../core/engine/session/session.ts';
import { DEFAULT_SETTINGS } from '../../core/engine/session/settings.ts';
import type { Fault } from '../../core/kernel/guard.ts';

let made = 0;

function stored(before: Stored, request: Request): Stored {
  const others = before.saves.filter(({ id }) => !('id' in request) || id !== request.id);
  switch (request.type) {
    case 'save':
      return { ...before, saves: [{ id: request.id, text: request.text }, ...others] };
    case 'retire':
      return {
        ...before,
        saves: others,
        profile: changeProfile(before.profile, { ...request, type: 'earn' }),
      };
    case 'profile':
      return { ...before, profile: changeProfile(before.profile, request.change) };
    case 'settings':
      return { ...before, settings: { ...before.settings, ...request.change } };
    default:
      return before;
  }
}

/** A player at the whole game, menus and all, with no browser. What they store is kept in `stored`. */
export class Seat {
  readonly session: Session;
  readonly requests: Request[] = [];
  readonly faults: Fault[] = [];
  stored: Stored;
  scene!: Scene;

  constructor(game: Game, kept: Partial<Stored> = {}, asked: RunRequest = { seed: '7' }) {
    this.stored = { profile: NEW_PROFILE, settings: DEFAULT_SETTINGS, saves: [], ...kept };
    const host = {
      request: (request: Request) => {
        this.requests.push(request);
        this.stored = stored(this.stored, request);
      },
      fault: (fault: Fault) => void this.faults.push(fault),
      unique: () => `unique-${++made}`,
    };
    this.session = new Session(game, host, this.stored, asked);
    this.session.skipAbsentTitle();
    this.frame();
  }

  /** In the first room of seed 7, after its fade. */
  static playing(game: Game, kept: Partial<Stored> = {}): Seat {
    const seat = new Seat(game, kept);
    seat.session.runs.start({ seed: '7' });
    return seat.wait(0.5);
  }

  get screen() {
    return this.session.screen;
  }

  get simulation() {
    const { simulation } = this.session.runs;
    if (!simulation) throw new Error('no run is under way');
    return simulation;
  }

  /** The run, as a plugin would act on it. */
  get run() {
    return this.simulation.world.handleFor('screens');
  }

  get texts(): string[] {
    return this.drawn('text').map(({ text }) => text);
  }

  get notices(): string[] {
    return this.asked('notice').map(({ text }) => text);
  }

  drawn<T extends Scene['hud'][number]['type']>(type: T) {
    return this.scene.hud.filter((command) => command.type === type) as Extract<
      Scene['hud'][number],
      { type: T }
    >[];
  }

  asked<T extends Request['type']>(type: T) {
    return this.requests.filter((request) => request.type === type) as Extract<Request, { type: T }>[];
  }

  frame(devices: Partial<Devices> = {}, ticks = 1): this {
    this.session.setStored(this.stored);
    this.scene = this.session.frame({ ...UNTOUCHED, ...devices }, ticks);
    return this;
  }

  wait(seconds: number, devices: Partial<Devices> = {}): this {
    return this.frame(devices, Math.round(seconds * 60)).frame({}, 0);
  }

  press(...keys: string[]): this {
    for (const key of keys) this.frame({ pressed: [key], held: [key] }).frame();
    return this;
  }

  type(typed: string): this {
    return this.frame({ typed }).frame();
  }

  /** Clicks on a text that is on the screen. */
  click(label: string): this {
    const text = this.drawn('text').findLast(({ text }) => text === label);
    if (!text) throw new Error(`"${label}" is not among: ${this.texts.join(' | ')}`);
    const pointer = { x: text.x + (text.align === 'right' ? -1 : 1), y: text.y + 4 };
    return this.frame({ pointer, pressed: ['Mouse0'] }).frame({ pointer });
  }

  /** The bot plays, straight into the run. */
  botPlaysUntil(condition: (state: Seat['simulation']['state']) => boolean): this {
    const bot = new Bot(this.simulation);
    for (let tick = 0; !condition(this.simulation.state); tick++) {
      if (tick > 60_000) throw new Error('the bot never got there');
      this.session.runs.step(bot.next());
    }
    return this.frame({}, 0);
  }

  jumpTo(type: string): this {
    this.session.runs.live.jumpTo(this.simulation.level.rooms.findIndex((room) => room.type === type));
    return this.frame();
  }

  /** Waits until the death screen takes input. */
  die(): this {
    this.simulation.world.hero.state.hp = 0.1;
    this.jumpTo('boss');
    for (let second = 0; this.screen !== 'death' && second < 60; second++) this.wait(1);
    return this.wait(2);
  }
}
