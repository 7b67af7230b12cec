import { Game } from '../../core/engine/game.ts';
import type { Pack, PackSet } from '../../core/kernel/packs/pack.ts';
import { gameOptions, type LoadOptions } from '../../core/node/load.ts';
import { readPacks, type Selection } from '../../core/node/packs.ts';
import { loaded } from './loaded.ts';
import { showDiagnostics } from './terminal.ts';
import type { Watch } from './watchdog/index.ts';

/** The options that every command has. */
export interface SharedOptions {
  readonly mod?: readonly string[];
  readonly without?: readonly string[];
}

export const selectionOf = ({ mod = [], without = [] }: SharedOptions, ...paths: string[]): Selection => ({
  mods: [...paths, ...mod],
  without,
});

/** The ids of the plugins that run in the sandbox. */
export const outsideCode = (packs: readonly Pack[]): string[] =>
  packs.filter(({ code, bundled }) => code && !bundled).map(({ manifest }) => manifest.id);

/** Starts a game, under a watchdog if it has outside code. Unless `quiet`, its warnings go to standard error. */
export async function startGame(
  set: PackSet,
  { settings, quiet }: Pick<LoadOptions, 'settings'> & { quiet?: boolean } = {},
): Promise<{ game: Game; watch?: Watch }> {
  loaded.packs = set.packs;
  const outside = outsideCode(set.packs);
  const watch =
    outside.length > 0
      ? (await import('./watchdog/index.ts')).watchMainThread(set.packs, outside)
      : undefined;
  const game = await Game.create(set, gameOptions({ harden: true, settings, tracer: watch?.tracer }));
  if (!quiet) showDiagnostics(game.warnings, process.stderr);
  return { game, watch };
}

/** The game that `--mod` and `--without` ask for. */
export async function loadGame(
  shared: SharedOptions,
  options?: Pick<LoadOptions, 'settings'>,
): Promise<Game> {
  return (await startGame(await readPacks(selectionOf(shared)), options)).game;
}
