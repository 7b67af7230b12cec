import { UNTOUCHED } from '../../engine/session/devices.ts';
import { Desk } from '../panels/desk.ts';
import type { Catalogue, Command, EngineEvent, Frame, Inspection, Loaded } from '../protocol.ts';
import { Shelf } from '../storage/shelf.ts';
import { Vault } from '../storage/vault.ts';
import { View } from '../view/view.ts';
import { Clock } from './clock.ts';
import { DeviceReader } from './devices.ts';
import { Breakdown, Link } from './link.ts';

interface MountOptions {
  readonly catalogue: Catalogue;
  /** The address of the built worker. */
  readonly worker: URL | string;
  /** The name of the database that holds saves, the profile and mods. */
  readonly storage: string;
  /** Starts with the clock stopped: see `held`. */
  readonly held?: boolean;
  /** Seconds that a mod may keep control before the watchdog ends the worker. */
  readonly patience?: number;
  onEvent?(event: EngineEvent): void;
  onLoad?(loaded: Loaded): void;
  onFrame?(frame: Frame): void;
  /** Takes the place of asking the player what to do. The worker stays down until `reload`. */
  onBreakdown?(breakdown: Breakdown): void;
}

/** The game in one element of a page: its canvas, its worker, its storage and its panels. */
export class Mount {
  readonly #options: MountOptions;
  readonly #stage: HTMLElement;
  readonly #shelf: Shelf;
  readonly #vault: Vault;
  readonly #desk: Desk;
  readonly #devices: DeviceReader;
  readonly #clock = new Clock();
  readonly #life = new AbortController();
  #catalogue: Catalogue;
  #patience: number;
  #link: Link | undefined;
  #renderer: ReturnType<typeof View.prepare> | undefined;
  #view: View | undefined;
  /** Loads and frames take turns, so that a scene is never drawn with another load's art. */
  #turn: Promise<unknown> = Promise.resolve();
  #busy = 0;
  #running = false;
  /** While held, frames come only from `step`, and losing focus does not pause. */
  held: boolean;

  private constructor(element: HTMLElement, options: MountOptions) {
    const { signal } = this.#life;
    this.#options = options;
    this.#catalogue = options.catalogue;
    this.#patience = options.patience ?? 4;
    this.held = options.held ?? false;
    this.#stage = Object.assign(document.createElement('div'), { className: 'cryptfall-stage', tabIndex: 0 });
    element.classList.add('cryptfall');
    element.append(this.#stage);
    this.#devices = new DeviceReader(this.#stage, (x, y) => this.#view?.toGame(x, y), signal);
    this.#stage.addEventListener(
      'blur',
      () => this.held || this.#call((link) => link.call('command', { type: 'pause' })),
      { signal },
    );
    this.#shelf = new Shelf(options.storage);
    this.#vault = new Vault(this.#shelf);
    this.#desk = new Desk(element, this.#vault, signal, {
      command: (command) => this.command(command),
      examine: (zip) => this.#call((link) => link.call('examine', zip)),
      reload: () => this.#load(false),
      focus: () => this.#stage.focus(),
    });
    this.#shelf.onChange = () => this.#sendStored();
    this.#shelf.onFailure = (error) => this.#desk.storageFailed(error);
  }

  /** The element must have a size of its own. */
  static async create(element: HTMLElement, options: MountOptions): Promise<Mount> {
    const mount = new Mount(element, options);
    await mount.#shelf.refresh();
    mount.#stage.focus();
    await mount.#start();
    requestAnimationFrame((now) => mount.#animate(now));
    return mount;
  }

  /** Takes new packs. A run under way goes on from the same tick, in the same room. */
  reload(catalogue: Catalogue): Promise<void> {
    this.#catalogue = catalogue;
    return this.#link ? this.#load(true) : this.#start();
  }

  /** Plays that many ticks with the keys that are down, and draws the last. */
  async step(ticks = 1): Promise<void> {
    const devices = this.#devices.take();
    await this.#call(async (link) => this.#show(await link.call('frame', devices, ticks)));
  }

  async command(command: Command): Promise<void> {
    await this.#call(async (link) => {
      await link.call('command', command);
      this.#show(await link.call('frame', UNTOUCHED, 0));
    });
  }

  /** Undefined while the worker is down. */
  inspect(): Promise<Inspection | undefined> {
    return this.#call((link) => link.call('inspect'));
  }

  /** For a tool whose worker answers more calls than the game's. Undefined while the worker is down. */
  ask(method: string, ...args: unknown[]): Promise<unknown> {
    return this.#call((link) => Reflect.apply(link.call, link, [method, ...args]));
  }

  destroy(): void {
    const link = this.#link;
    this.#link = undefined;
    link?.end(new Breakdown('it was closed'));
    this.#life.abort();
    this.#shelf.close();
    this.#view?.destroy();
    this.#stage.remove();
  }

  #start(): Promise<void> {
    this.#link = new Link(this.#options.worker, this.#patience, (event) => {
      this.#desk.handle(event);
      this.#options.onEvent?.(event);
    });
    return this.#load(false);
  }

  async #load(keepRun: boolean): Promise<void> {
    await this.#call(async (link) => {
      const { zips, choices, stored } = this.#vault;
      const loading = link.call('load', { catalogue: this.#catalogue, zips, choices }, stored, keepRun);
      this.#renderer ??= View.prepare();
      const [loaded] = await Promise.all([loading, this.#renderer]);
      if (loaded.art && this.#view) this.#view.setArt(loaded.art);
      else if (loaded.art) this.#view = await View.create(this.#stage, loaded.art, this.#renderer);
      this.#desk.loaded(loaded.mods);
      this.#options.onLoad?.(loaded);
      this.#sendStored();
      this.#show(await link.call('frame', UNTOUCHED, 0));
    });
  }

  #animate(now: number): void {
    if (this.#life.signal.aborted) return;
    requestAnimationFrame((next) => this.#animate(next));
    if (this.#busy > 0) return;
    const ticks = this.#clock.ticksAt(now);
    if (ticks > 0 && !this.held) this.step(ticks);
  }

  #show(frame: Frame): void {
    this.#running = frame.running;
    this.#stage.dataset.screen = frame.screen ?? '';
    this.#view?.draw(frame.scene);
    this.#options.onFrame?.(frame);
  }

  #sendStored(): void {
    const { stored } = this.#vault;
    const { volume, lessShake, lessFlash } = stored.settings;
    if (this.#view) this.#view.settings = { volume, shake: lessShake ? 0.2 : 1, flash: lessFlash ? 0.2 : 1 };
    this.#call(async (link) => this.#desk.stored(await link.call('store', this.#vault.stored)));
  }

  /** Resolves to undefined if the worker is down, or breaks down. */
  #call<T>(work: (link: Link) => Promise<T>): Promise<T | undefined> {
    this.#busy++;
    const result = this.#turn.then(async () => {
      const link = this.#link;
      try {
        return link && (await work(link));
      } catch (error) {
        if (link === this.#link)
          this.#recover(error instanceof Breakdown ? error : new Breakdown(String(error)));
        return undefined;
      } finally {
        this.#busy--;
      }
    });
    this.#turn = result;
    return result;
  }

  async #recover(breakdown: Breakdown): Promise<void> {
    const wasRunning = this.#running;
    this.#link?.end(breakdown);
    this.#link = undefined;
    if (this.#options.onBreakdown) return this.#options.onBreakdown(breakdown);
    const without = await this.#desk.brokeDown(breakdown);
    if (this.#link || this.#life.signal.aborted) return;
    if (!without) this.#patience *= 2;
    await this.#start();
    if (wasRunning && this.#vault.stored.saves.length > 0) await this.command({ type: 'resume', without });
  }
}
