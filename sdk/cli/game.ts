import type { Game } from '../../core/engine/game.ts';
import { type LoadOptions, load } from '../../core/node/load.ts';
import type { Selection } from '../../core/node/packs.ts';
import { showDiagnostics } from './terminal.ts';

/** The options that every command has. */
export interface SharedOptions {
  readonly mod?: readonly string[];
  readonly without?: readonly string[];
}

export const selectionOf = ({ mod = [], without = [] }: SharedOptions, ...paths: string[]): Selection => ({
  mods: [...paths, ...mod],
  without,
});

/** The game that `--mod` and `--without` ask for. Its warnings go to standard error. */
export async function loadGame(shared: SharedOptions, options: LoadOptions = {}): Promise<Game> {
  const game = await load({ ...selectionOf(shared), harden: true, ...options });
  showDiagnostics(game.warnings, process.stderr);
  return game;
}
