import { readFileSync } from 'node:fs';
import { Playback, type Replay, readReplay } from '../../core/engine/record/replay.ts';
import { Refusal } from '../../core/kernel/refusal.ts';
import { loadGame, type SharedOptions } from './game.ts';
import { note, print } from './terminal.ts';

export function readReplayFile(path: string): Replay {
  try {
    return readReplay(new TextDecoder().decode(readFileSync(path)));
  } catch (thrown) {
    const { code, message } = thrown as NodeJS.ErrnoException;
    throw new Refusal(`${path}: ${code === 'ENOENT' ? 'there is no such file.' : message}`);
  }
}

export default async function replay(path: string, options: SharedOptions): Promise<number> {
  const recording = readReplayFile(path);
  const playback = new Playback(await loadGame(options), recording);
  playback.finish();
  const { simulation, length } = playback;
  for (const fault of simulation.faults) note(`error: ${fault.message}`);
  const hash = simulation.hash();
  if (hash !== recording.hash)
    throw new Refusal(`${path} ends on the hash ${hash}, but ${recording.hash} was recorded.`);
  const { seed } = recording.setup;
  print(
    `Verified: seed ${seed}, ${length} ticks, floor ${simulation.state.floor}, ${recording.outcome}, hash ${hash}`,
  );
  return simulation.faults.length > 0 ? 1 : 0;
}
