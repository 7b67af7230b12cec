import { readFileSync } from 'node:fs';
import type { GameOptions } from '../../core/engine/game.ts';
import { Playback, type Replay, readReplay } from '../../core/engine/record/replay.ts';
import { Refusal } from '../../core/kernel/refusal.ts';
import { loadGame, type SharedOptions } from './game.ts';
import { explained } from './loaded.ts';
import { note, print } from './terminal.ts';

export function readReplayFile(path: string): Replay {
  try {
    return readReplay(new TextDecoder().decode(readFileSync(path)));
  } catch (thrown) {
    const { code, message } = thrown as NodeJS.ErrnoException;
    throw new Refusal(`${path}: ${code === 'ENOENT' ? 'there is no such file.' : message}`);
  }
}

/** The settings that each plugin had when the run was recorded. */
export const settingsIn = ({ plugins }: Replay): GameOptions['settings'] =>
  Object.fromEntries(plugins.map(({ id, settings }) => [id, settings]));

export default async function replay(path: string, options: SharedOptions): Promise<number> {
  const recording = readReplayFile(path);
  const playback = new Playback(await loadGame(options, { settings: settingsIn(recording) }), recording);
  playback.finish();
  const { simulation, length } = playback;
  for (const fault of simulation.faults) note(`error: ${await explained(fault)}`);
  const hash = simulation.hash();
  if (length === 0 && recording.hash === '')
    throw new Refusal(
      `${path} holds no inputs, as its run was stopped. "cryptfall bisect" plays its seed again.`,
    );
  if (hash !== recording.hash)
    throw new Refusal(`${path} ends on the hash ${hash}, but ${recording.hash} was recorded.`);
  const { seed } = recording.setup;
  print(
    `Verified: seed ${seed}, ${length} ticks, floor ${simulation.state.floor}, ${recording.outcome}, hash ${hash}`,
  );
  return simulation.faults.length > 0 ? 1 : 0;
}
