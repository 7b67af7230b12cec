import type { Content } from '../kernel/content.ts';
import type { RoomDocument } from './kinds/schemas.gen.ts';
import type { Exporter } from './level/exporter.ts';
import type { Generator } from './level/generator.ts';
import type { Ai } from './run/ai.ts';
import type { LevelView, Run } from './run/api.ts';
import type { RunEvents, RunWaterfalls } from './run/events.ts';
import type { Screen, Widget } from './scene/widget.ts';

/** What each registering hook collects. Every name added must be listed under the manifest's `provides`. */
export interface Registries {
  /** Rooms made by code, with the fields of a `room` document. */
  roomTemplates: Pick<RoomDocument, 'type' | 'tiles'> & Partial<Omit<RoomDocument, 'id'>>;
  /** Algorithms that make a floor, for a `floor` document or `--generator` to name. */
  generators: Generator<never>;
  /** State machines that turn the controls into moves, for a `hero` document to name. */
  heroAis: AnyAi;
  /** State machines for an `enemy` document to name. */
  enemyAis: AnyAi;
  /** The same, but an enemy with one of these is a boss, and has the boss bar. */
  bossAis: AnyAi;
  /** Things drawn on each frame of a run, and whole screens. */
  hudWidgets: Widget | Screen;
  /** Formats that a level can be written in. */
  exporters: Exporter;
}

type AnyAi = Omit<Ai<never, never>, 'memory'> & { readonly memory?: () => unknown };

/** Events outside any run. A plugin adds its own by declaration merging, and calls them with `emit`. */
export interface GameEvents {
  /** A level has passed the engine's checks. */
  levelGenerated: { readonly level: LevelView };
}

export interface Registrar<T> {
  add(name: string, value: T): void;
}

interface Hook<Tap> {
  /** Taps run in load order. They can be added only while the plugin is being set up. */
  tap(tap: Tap): void;
}

export type PluginHooks = {
  readonly [K in keyof Registries]: Hook<(registry: Registrar<Registries[K]>) => void>;
} & { readonly [K in keyof GameEvents]: Hook<(event: GameEvents[K]) => void> } & {
  readonly [K in keyof RunEvents]: Hook<(event: RunEvents[K], run: Run) => void>;
} & { readonly [K in keyof RunWaterfalls]: Hook<(event: RunWaterfalls[K], run: Run) => number | undefined> };

/** A plugin's own window on the game. */
export interface PluginContext {
  readonly id: string;
  readonly hooks: PluginHooks;
  readonly content: Content;
  /** The player's values for the `settings` in the manifest. */
  readonly settings: Readonly<Record<string, string | number | boolean>>;
  /** Whether a plugin is loaded: ask before tapping the hooks of an `optional` one. */
  has(plugin: string): boolean;
  /** Calls a hook, declared in a manifest, that belongs to no run. */
  emit<K extends keyof GameEvents>(hook: K, event: GameEvents[K]): void;
}

export type Plugin = (context: PluginContext) => void;

/** The default export of a plugin's `main`. */
export const definePlugin = (plugin: Plugin): Plugin => plugin;
