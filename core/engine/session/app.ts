import type { Profile } from './profile.ts';
import type { Action, Settings } from './settings.ts';

/** The game round a run, to read. */
export interface AppView {
  readonly settings: Settings;
  readonly profile: Profile;
  /** The name of the open screen. */
  readonly screen: string | undefined;
  /** What the player touched last. */
  readonly device: 'keyboard' | 'gamepad';
  /** While a recording plays: how much of it has, from 0 to 1. */
  readonly playback: number | undefined;
  /** The key or button to show in a prompt, such as `E`. */
  keyFor(action: Action): string;
}

/** The run that Continue would resume. */
export interface SavedRun {
  readonly seed: string;
  readonly floor: number;
  readonly gold: number;
  /** False if it holds something of a mod that is not loaded. A new run then leaves it as it is. */
  readonly whole: boolean;
}

export interface RunRequest {
  /** Empty for a random one. */
  readonly seed?: string;
  /** Undefined for each floor's own. */
  readonly generator?: string;
}

export interface ExportFormat {
  readonly id: string;
  readonly extension: string;
  readonly description: string;
}

/** A row of a menu that opens a plugin's own screen. */
export interface ScreenLink {
  readonly from: 'title' | 'pause';
  readonly label: string;
  readonly screen: string;
}

/** What a screen can do for the player. It works only in a frame in which they pressed something. */
export interface AppActions {
  /** Opens a screen over this one. */
  open(screen: string): void;
  /** Goes back to the screen beneath, or to the run. */
  close(): void;
  /** Ends the saved run, whose gold is kept, and starts another. */
  newRun(request?: RunRequest): void;
  continueRun(): void;
  /** Goes to the title. A living run can be continued from the door of its last room. */
  quit(): void;
  /** Takes an option of the open choice, counting from 0. */
  pick(option: number): void;
  descend(): void;
  /** Buys the next level of an upgrade, if the kept gold covers it. */
  buy(upgrade: string): void;
  change(settings: Partial<Settings>): void;
  downloadReplay(): void;
  exportFloor(format: string): void;
  /** The mod manager, or the list of saves and replays. Both belong to the page, out of any mod's reach. */
  manage(what: 'mods' | 'files'): void;
}

/** The game round a run, to read and to act on. Screens get this. */
export interface App extends AppView, AppActions {
  readonly saved: SavedRun | undefined;
  /** The seed that the game was opened with, and the generator that was chosen last. */
  readonly asked: RunRequest;
  readonly generators: readonly string[];
  readonly formats: readonly ExportFormat[];
  readonly languages: readonly string[];
  readonly links: readonly ScreenLink[];
  /** Plays an effect, such as a menu's sound. */
  play(effect: string): void;
}
