import { existsSync, readFileSync } from 'node:fs';
import { choosePacks } from '../kernel/packs/choose.ts';
import type { PackSet } from '../kernel/packs/pack.ts';
import { distPath } from './paths.ts';
import type { PackSource } from './source.ts';

export interface Selection {
  /** Folders and zips, or the ids of bundled packs that are off by default. */
  readonly mods?: readonly string[];
  /** The ids of plugins to leave out. */
  readonly without?: readonly string[];
}

export const SNAPSHOT = distPath('packs.json');

let snapshot: PackSet | undefined;

/** Every pack that comes with the game, those that are off by default included, as the build read them. */
export function bundledPacks(): PackSet {
  snapshot ??= JSON.parse(readFileSync(SNAPSHOT, 'utf8')) as PackSet;
  return snapshot;
}

/** Reads the packs of a selection, as often as is wanted. A watcher tells `sources` what has changed. */
export class PackLoader {
  private constructor(
    readonly sources: readonly PackSource[],
    private readonly enable: readonly string[],
    private readonly without: readonly string[],
  ) {}

  static async open({ mods = [], without = [] }: Selection): Promise<PackLoader> {
    const isBundled = (mod: string): boolean =>
      bundledPacks().packs.some(({ manifest }) => manifest.id === mod) && !existsSync(mod);
    const paths = mods.filter((mod) => !isBundled(mod));
    if (paths.length === 0) return new PackLoader([], mods, without);
    const { distinctSources } = await import('./source.ts');
    return new PackLoader(distinctSources(paths), mods.filter(isBundled), without);
  }

  async read(): Promise<PackSet> {
    const bundled = bundledPacks();
    const readings = await Promise.all(this.sources.map((source) => source.read(bundled.schemas)));
    return choosePacks(bundled, { readings, enable: this.enable, without: this.without });
  }
}

/** The packs of one game, as JSON that `Game.create` takes anywhere. Their faults are in `diagnostics`. */
export const readPacks = async (selection: Selection): Promise<PackSet> =>
  (await PackLoader.open(selection)).read();
