import type { Skill } from '../../../core/engine/bot/bot.ts';
import { playtest } from '../../../core/engine/bot/playtest.ts';
import type { Game } from '../../../core/engine/game.ts';
import { Playback, type Replay } from '../../../core/engine/record/replay.ts';
import { Fault } from '../../../core/kernel/guard.ts';
import { Refusal } from '../../../core/kernel/refusal.ts';
import { faultText } from '../faults.ts';

/** Who is at the controls. Without some of its mods a run drifts from its inputs, so the bot tries too. */
export type Player = 'recording' | Skill;

export interface Trial {
  /** Which of the packs to load, by index. */
  readonly plugins: readonly number[];
  readonly player: Player;
  /** How many floors the bot goes on for. */
  readonly floors: number;
}

export interface Trouble {
  /** The same for two runs that went wrong in the same way. */
  readonly sign: string;
  readonly text: string;
}

export interface Verdict {
  readonly troubles: readonly Trouble[];
  /** How many floors the run set foot on. */
  readonly floors?: number;
}

export function troubleOf(error: unknown, packs: Game['packs']): Trouble {
  if (error instanceof Fault) return { sign: error.part.key, text: faultText(error, packs) };
  if (error instanceof Refusal) return { sign: error.message.replace(/\d+/g, ''), text: error.message };
  throw error;
}

/** Plays a recording's run again, and says what went wrong in it. */
export function play(game: Game, replay: Replay, { player, floors }: Trial): Verdict {
  if (player === 'recording') return playBack(game, replay);
  const { report, error } = playtest(game, { ...replay.setup, floors, skill: player });
  if (error) return { troubles: [troubleOf(error, game.packs)] };
  return { troubles: report.trouble ? [{ sign: 'stuck', text: report.trouble }] : [] };
}

function playBack(game: Game, replay: Replay): Verdict {
  const playback = new Playback(game, replay, { anyPlugins: true });
  const { faults, state } = playback.simulation;
  const thrown: unknown[] = [];
  try {
    playback.finish();
    playback.simulation.hash();
  } catch (error) {
    thrown.push(error);
  }
  const troubles = [...faults, ...thrown].map((error) => troubleOf(error, game.packs));
  return { troubles, floors: state.floor - (replay.setup.floor ?? 1) + 1 };
}
