// What passes between a page and its worker. All of it is plain data.

import type { Art } from '../engine/art/art.ts';
import type { Level } from '../engine/level/level.ts';
import type { RunSetup, RunState } from '../engine/run/state.ts';
import type { Scene } from '../engine/scene/scene.ts';
import type { RunRequest } from '../engine/session/app.ts';
import type { Devices } from '../engine/session/devices.ts';
import type { NamedFile, Request, Stored } from '../engine/session/host.ts';
import type { SaveReport } from '../engine/session/saves.ts';
import type { Diagnostic } from '../kernel/diagnostics/diagnostic.ts';
import type { Part } from '../kernel/guard.ts';
import type { Manifest, PackSet, Settings } from '../kernel/packs/pack.ts';
import type { Reading } from '../kernel/packs/read-pack.ts';

/** The packs that come with a page: its game.json. */
export interface Catalogue {
  /** Those that are off by default too. */
  readonly bundled: PackSet;
  /** Outside packs. */
  readonly readings: readonly Reading[];
  /** The ids of bundled packs that start on here, although they are off by default. */
  readonly enable: readonly string[];
  /** What the title's seed and generator start as. */
  readonly asked: RunRequest;
}

/** What the player has chosen in the mod manager, by plugin id. */
export interface ModChoices {
  readonly enabled: Readonly<Record<string, boolean>>;
  readonly settings: Readonly<Record<string, Settings>>;
}

export interface Loadout {
  readonly catalogue: Catalogue;
  readonly zips: readonly (NamedFile & { readonly id: string })[];
  readonly choices: ModChoices;
}

/** One plugin, as the mod manager shows it. */
export interface ModCard
  extends Pick<Manifest, 'id' | 'name' | 'version' | 'description' | 'requires' | 'conflicts' | 'settings'> {
  /** `given` is a mod that came with the page, and `zip` one that the player added. */
  readonly source: 'bundled' | 'given' | 'zip';
  readonly on: boolean;
  /** It is off until the player asks for it. */
  readonly extra: boolean;
  /** Its place in the load order. Undefined if it is off, or could not load. */
  readonly order: number | undefined;
  readonly values: Settings;
  readonly diagnostics: readonly Diagnostic[];
}

export interface Loaded {
  /** A worker may leave it out when it is the same as at its last load. */
  readonly art?: Art;
  readonly mods: readonly ModCard[];
}

export interface Frame {
  readonly scene: Scene;
  readonly screen: string | undefined;
  /** Whether a run or a replay is under way. */
  readonly running: boolean;
}

export interface Inspection {
  readonly screen: string | undefined;
  readonly run?: {
    readonly setup: RunSetup;
    readonly state: RunState;
    readonly level: Level;
    readonly hash: string;
  };
}

export type Command =
  | { readonly type: 'pause' }
  | { readonly type: 'newRun'; readonly setup: Partial<RunSetup> }
  /** The newest save, unless given. */
  | { readonly type: 'resume'; readonly id?: string; readonly without?: boolean }
  /** The text of a replay, to watch, or of a save, to store and go on from. */
  | { readonly type: 'open'; readonly text: string }
  | { readonly type: 'jumpTo'; readonly room: number }
  /** As far back as the door of the room. */
  | { readonly type: 'rewind'; readonly ticks: number };

/** What a page can ask of its worker. Calls are answered one at a time, in order. */
export interface EngineCalls {
  /** With `keepRun`, a run under way goes on from the same tick under the new packs. */
  load(loadout: Loadout, stored: Stored, keepRun: boolean): Promise<Loaded>;
  /** Reads a zip without running or keeping it. The id is undefined if it has errors. */
  examine(zip: NamedFile): Promise<{ id: string | undefined; diagnostics: readonly Diagnostic[] }>;
  store(stored: Stored): SaveReport[];
  frame(devices: Devices, ticks: number): Frame;
  command(command: Command): void;
  inspect(): Inspection;
}

export interface FaultReport {
  readonly type: 'fault';
  readonly part: Part;
  readonly message: string;
  /** `file:line:column` in the mod's own source. */
  readonly place: string | undefined;
}

/** What a worker says unasked. */
export type EngineEvent = Request | FaultReport;

export interface ToWorker {
  readonly method: keyof EngineCalls;
  readonly args: readonly unknown[];
}

export type FromWorker =
  | { readonly type: 'answer'; readonly value: unknown }
  | { readonly type: 'failure'; readonly message: string }
  /** Control has passed to this part of an outside mod. */
  | { readonly type: 'running'; readonly part: Part }
  | EngineEvent;
