import * as sdk from '../../sdk/index.ts';
import { Game, type GameOptions } from '../engine/game.ts';
import { readPacks, type Selection } from './packs.ts';

export interface LoadOptions extends Selection, Pick<GameOptions, 'settings' | 'tracer'> {
  /** Allows outside code. Its sandbox freezes the built-ins of this process, for good. */
  readonly harden?: boolean;
  /** Runs the bundled plugins in the sandbox too. It implies `harden`. */
  readonly sandbox?: 'all';
}

/** What Node lends to a game. */
export const gameOptions = ({ harden, sandbox, settings, tracer }: LoadOptions): GameOptions => ({
  sdk,
  settings,
  tracer,
  sandbox: sandbox ?? (harden ? 'outside' : undefined),
});

/** The bundled plugins with the given mods. Throws a `PackRefusal` that lists every error in them. */
export async function load(options: LoadOptions = {}): Promise<Game> {
  return Game.create(await readPacks(options), gameOptions(options));
}
