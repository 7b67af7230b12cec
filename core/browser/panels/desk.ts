import { h, render } from 'preact';
import type { NamedFile } from '../../engine/session/host.ts';
import type { SaveReport } from '../../engine/session/saves.ts';
import type { Diagnostic } from '../../kernel/diagnostics/diagnostic.ts';
import { inMib, LIMITS } from '../../kernel/packs/limits.ts';
import { download } from '../page/download.ts';
import type { Breakdown } from '../page/link.ts';
import type { Command, EngineCalls, EngineEvent, ModCard } from '../protocol.ts';
import type { Vault } from '../storage/vault.ts';
import { Notices } from './notices.ts';
import { Overlay } from './overlay.tsx';

/** What the panels need of the game beneath them. */
interface Game {
  command(command: Command): Promise<void>;
  examine(zip: NamedFile): Promise<Awaited<ReturnType<EngineCalls['examine']>> | undefined>;
  reload(): Promise<void>;
  focus(): void;
}

export interface Question {
  readonly title: string;
  readonly lines: readonly string[];
  /** The last is what Escape chooses. */
  readonly answers: readonly string[];
  answer(index: number): void;
}

/** The part of the game that belongs to the page, where no mod can draw or act: panels, questions and notices. */
export class Desk {
  readonly vault: Vault;
  readonly game: Game;
  readonly notices = new Notices(() => this.#render());
  readonly #root = document.createElement('div');
  panel: 'mods' | 'files' | undefined;
  question: Question | undefined;
  mods: readonly ModCard[] = [];
  saves: readonly SaveReport[] = [];
  /** Why the last zip was not taken. */
  refused: readonly Diagnostic[] = [];
  /** The name of the zip that is being read. */
  installing: string | undefined;

  constructor(element: HTMLElement, vault: Vault, signal: AbortSignal, game: Game) {
    this.vault = vault;
    this.game = game;
    element.append(this.#root);
    const drop = (event: DragEvent): void => {
      event.preventDefault();
      if (event.type === 'drop') this.take([...(event.dataTransfer?.files ?? [])]);
    };
    element.addEventListener('dragover', drop, { signal });
    element.addEventListener('drop', drop, { signal });
    element.addEventListener('keydown', ({ code }) => code === 'F2' && this.open('mods'), { signal });
    signal.addEventListener('abort', () => this.#root.remove());
  }

  handle(event: EngineEvent): void {
    const { vault } = this;
    if (event.type === 'save') vault.save(event.id, event.text);
    else if (event.type === 'retire') vault.retire(event.id, event.gold);
    else if (event.type === 'profile') vault.changeProfile(event.change);
    else if (event.type === 'settings') vault.changeSettings(event.change);
    else if (event.type === 'download') download(event.files);
    else if (event.type === 'manage') this.open(event.what);
    else if (event.type === 'incomplete') this.#offerWithout(event.id, event.missing);
    else if (event.type === 'notice') this.notices.show(event.text, event.trouble);
    else this.notices.show(`${event.message}${event.place ? ` (${event.place})` : ''}`, true, 'mods');
  }

  loaded(mods: readonly ModCard[]): void {
    this.mods = mods;
    const left = mods.filter(({ on, order }) => on && order === undefined).map(({ name }) => name);
    const off = mods.filter(({ on, source }) => !on && source === 'given').map(({ name }) => name);
    if (this.panel !== 'mods') {
      if (left.length > 0)
        this.notices.show(`The game runs without ${left.join(', ')}, which could not load.`, true, 'mods');
      if (off.length > 0)
        this.notices.show(`Switched off in the mod manager: ${off.join(', ')}.`, false, 'mods');
    }
    this.#render();
  }

  stored(saves: readonly SaveReport[]): void {
    this.saves = saves;
    const problems = [...this.vault.unreadable, ...saves.filter((save) => 'problem' in save)];
    for (const { problem } of problems) this.notices.once(`Kept as it is: ${problem}`, 'files');
    this.#render();
  }

  storageFailed(error: unknown): void {
    const full = error instanceof DOMException && error.name === 'QuotaExceededError';
    const remedy = full ? 'is full. Remove a mod or a save' : 'is blocked. Allow this site to keep data';
    this.notices.once(
      `The browser's storage ${remedy}, or this visit's progress is lost when the tab closes. You can play on.`,
    );
  }

  /** Resolves to whether the player switched the suspect off. */
  async brokeDown({ suspect, message }: Breakdown): Promise<boolean> {
    if (!suspect) {
      const answer = await this.#ask(
        'The game stopped',
        [`The cause: ${message}.`],
        ['Go on from the last room', 'Open the mod manager'],
      );
      if (answer === 1) this.open('mods');
      return false;
    }
    const { plugin, hook } = suspect;
    const lines = [
      `The mod ${plugin} was stopped in ${hook}: ${message}.`,
      'Your run is saved as of its last room.',
    ];
    const without =
      (await this.#ask('A mod hung the game', lines, [`Go on without ${plugin}`, 'Try again with it'])) === 0;
    if (without) await this.vault.enable(plugin, false);
    return without;
  }

  open(panel: Desk['panel']): void {
    this.panel = panel;
    this.refused = [];
    this.#render();
    if (!panel) this.game.focus();
  }

  /** Installs each zip, and opens any other file as a replay or a save. */
  async take(files: readonly File[]): Promise<void> {
    for (const file of files) {
      try {
        if (file.size > LIMITS.packBytes)
          this.notices.show(`${file.name} is over the limit of ${inMib(LIMITS.packBytes)}.`, true);
        else if (/\.zip$/i.test(file.name))
          await this.#install({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
        else await this.play({ type: 'open', text: await file.text() });
      } catch {
        this.notices.show(`${file.name} could not be read. Give a mod as a zip, not as a folder.`, true);
      }
    }
  }

  /** Closes the panel, and gives the game a command. */
  play(command: Command): Promise<void> {
    this.open(undefined);
    return this.game.command(command);
  }

  async confirm(title: string, line: string, yes: string): Promise<boolean> {
    return (await this.#ask(title, [line], [yes, 'Keep it'])) === 0;
  }

  async #install(zip: NamedFile): Promise<void> {
    if (this.panel !== 'mods') this.open('mods');
    this.installing = zip.name;
    this.#render();
    const { id, diagnostics = [] } = (await this.game.examine(zip)) ?? {};
    this.refused = id ? [] : [...this.refused, ...diagnostics];
    if (id)
      await Promise.all([this.vault.install(id, zip), this.vault.enable(id, true)]).then(this.game.reload);
    this.installing = undefined;
    this.#render();
  }

  async #offerWithout(id: string, missing: readonly string[]): Promise<void> {
    const lines = [
      `It holds ${missing.join(', ')}.`,
      'If you go on without, the original save is kept under Saves and replays.',
    ];
    const answer = await this.#ask('This save needs what is not loaded', lines, [
      'Go on without',
      'Open the mod manager',
      'Cancel',
    ]);
    if (answer === 0) await this.play({ type: 'resume', id, without: true });
    if (answer === 1) this.open('mods');
  }

  #ask(title: string, lines: readonly string[], answers: readonly string[]): Promise<number> {
    return new Promise((resolve) => {
      const answer = (index: number): void => {
        this.question = undefined;
        this.open(this.panel);
        resolve(index);
      };
      this.question = { title, lines, answers, answer };
      this.#render();
    });
  }

  #render(): void {
    render(h(Overlay, { desk: this }), this.#root);
  }
}
