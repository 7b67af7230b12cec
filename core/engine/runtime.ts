import type { Content } from '../kernel/content.ts';
import type { Guard } from '../kernel/guard.ts';
import type { Hooks } from '../kernel/hooks.ts';
import type { Registry } from '../kernel/registry.ts';
import type { Level } from './level/level.ts';
import type { Registries } from './plugin.ts';

export interface GenerateRequest {
  readonly generator?: string;
  /** `7` and `"7"` are the same seed. */
  readonly seed?: string | number;
  readonly floor?: number;
  readonly options?: Readonly<Record<string, unknown>>;
}

/** All that a run, a save or a replay depends on, for one plugin. */
export interface PluginStamp {
  readonly id: string;
  readonly version: string;
  /** Of its documents, assets and code; not of its path, its comments or the order of its files. */
  readonly hash: string;
  readonly settings: Readonly<Record<string, string | number | boolean>>;
}

/** What a run needs from a loaded game. */
export interface Runtime {
  /** In load order. */
  readonly stamps: readonly PluginStamp[];
  readonly content: Content;
  readonly hooks: Hooks;
  readonly guard: Guard;
  readonly registries: { readonly [K in keyof Registries]: Registry<Registries[K]> };
  /** Content as one plugin sees it: a bare name means its own. */
  contentFor(plugin: string): Content;
  generate(request: GenerateRequest): Level;
}
