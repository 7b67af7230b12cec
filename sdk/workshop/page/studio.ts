import type { Breakdown } from '../../../core/browser/page/link.ts';
import { Mount } from '../../../core/browser/page/mount.ts';
import type { Catalogue, EngineEvent, ModCard } from '../../../core/browser/protocol.ts';
import { byPlace, type Diagnostic, diagnosticText } from '../../../core/kernel/diagnostics/diagnostic.ts';
import type { Inventory, Outcome, Reloaded, ToolCalls, WatchedFrame } from '../calls.ts';
import type { News } from '../wire.ts';
import { Address } from './address.ts';
import { Gallery } from './gallery.ts';
import { Player } from './play/player.ts';
import type { Drawing } from './rooms/drawing.ts';
import { Signal } from './signal.ts';

/** The workshop's worker fetches the packs itself, a changed file at a time. */
const NO_PACKS = {} as Catalogue;

/** The page's hold on the server and the worker, and all that the panels share. */
export class Studio {
  readonly changed = new Signal();
  readonly address: Address = new Address(
    () => this.#addressChanged(),
    () => this.player.follow(),
  );
  readonly player: Player = new Player(this);
  /** The room editor's work, by room id. It outlives the panel. */
  readonly drawings = new Map<string, Drawing>();
  mount: Mount | undefined;
  gallery: Gallery | undefined;
  inventory: Inventory | undefined;
  mods: readonly ModCard[] = [];
  /** Counts loads, once their first frame is drawn. */
  version = 0;
  broken = false;
  connected = true;
  /** What has gone wrong in running the mod since the last load. */
  troubles: readonly string[] = [];
  #found: readonly Diagnostic[] = [];
  #checked: readonly Diagnostic[] = [];
  #mark = '';
  #stopped = false;
  #waiting = false;
  #queue = Promise.resolve();

  /** Those of the last load, and those of the server's fuller check once it is done. */
  get diagnostics(): Diagnostic[] {
    const all = [...this.#found, ...this.#checked];
    return [...new Map(all.map((one) => [diagnosticText({ ...one, severity: 'error' }), one])).values()].sort(
      byPlace,
    );
  }

  /** Whether a mod has hung the worker, which stays down until the next load. */
  get stopped(): boolean {
    return this.#stopped;
  }

  start(stage: HTMLElement): void {
    const events = new EventSource('api/events');
    events.onmessage = ({ data }) => this.#hear(JSON.parse(data), stage);
    events.onerror = () => {
      this.connected = false;
      this.changed.raise();
    };
    addEventListener('beforeunload', (event) => {
      if ([...this.drawings.values()].some((drawing) => drawing.isUnsaved)) event.preventDefault();
    });
  }

  async ask<M extends keyof ToolCalls>(
    method: M,
    ...args: Parameters<ToolCalls[M]>
  ): Promise<Outcome<ReturnType<ToolCalls[M]>>> {
    const outcome = await this.mount?.ask('tool', method, ...args);
    return (outcome as Outcome<never>) ?? { problem: 'the game has stopped.' };
  }

  report(trouble: string): void {
    this.troubles = [...new Set([...this.troubles, trouble])];
    this.changed.raise();
  }

  /** Saves that come while a load is under way share the next one. */
  reload(stage?: HTMLElement): void {
    if (this.#waiting) return;
    this.#waiting = true;
    this.#queue = this.#queue
      .then(() => this.#load(stage))
      .catch((error) => this.report(`The workshop could not load: ${error.message}`));
  }

  #hear(news: News, stage: HTMLElement): void {
    const wasConnected = this.connected;
    this.connected = true;
    if (news.type === 'changed' && news.mark !== this.#mark) {
      this.#mark = news.mark;
      this.#checked = [];
      this.reload(stage);
    } else if (news.type === 'checked') this.#checked = news.diagnostics;
    if (news.type === 'checked' || !wasConnected) this.changed.raise();
  }

  async #load(stage: HTMLElement | undefined): Promise<void> {
    const isFresh = !this.mount || this.#stopped;
    this.#waiting = false;
    this.#stopped = false;
    if (this.mount) await this.mount.reload(NO_PACKS);
    else if (stage) this.mount = await this.#mountIn(stage);
    if (isFresh || !this.player.run) await this.player.begin();
  }

  #mountIn(stage: HTMLElement): Promise<Mount> {
    return Mount.create(stage, {
      catalogue: NO_PACKS,
      worker: new URL('worker.js', location.href),
      storage: 'cryptfall-workshop',
      held: true,
      onLoad: (loaded) => this.#loaded(loaded as Reloaded),
      onFrame: (frame) => this.player.watch(frame as WatchedFrame),
      onEvent: (event) => this.#noteFault(event),
      onBreakdown: (breakdown) => this.#brokeDown(breakdown),
    });
  }

  #loaded({ art, mods, diagnostics, broken }: Reloaded): void {
    if (art) this.gallery = new Gallery(art);
    this.mods = mods;
    this.broken = broken;
    this.troubles = [];
    this.#found = diagnostics;
    // Once the load is over, so that the changed frame comes first.
    this.#queue.then(() => this.#takeStock());
  }

  async #takeStock(): Promise<void> {
    const [inventory] = await Promise.all([this.ask('inventory'), this.player.survey()]);
    this.inventory = inventory.value ?? this.inventory;
    this.version++;
    this.changed.raise();
  }

  #noteFault(event: EngineEvent): void {
    if (event.type === 'fault') this.report(event.place ? `${event.place} ${event.message}` : event.message);
  }

  #brokeDown({ suspect, message }: Breakdown): void {
    this.#stopped = true;
    this.report(
      suspect
        ? `${suspect.plugin} was stopped in ${suspect.hook}: ${message}.`
        : `The game stopped: ${message}.`,
    );
  }

  #addressChanged(): void {
    this.player.keepTime();
    this.changed.raise();
  }
}
