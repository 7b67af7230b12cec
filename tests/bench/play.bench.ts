import { load } from 'cryptfall';
import { playtest } from '../../core/engine/bot/playtest.ts';
import { Playback } from '../../core/engine/record/replay.ts';
import { readSave, resumeSave, takeSave, writeSave } from '../../core/engine/record/save.ts';
import { TICKS_PER_SECOND } from '../../core/engine/run/time.ts';
import { type Bench, ms, race } from './measure.ts';

const bench: Bench = async (report) => {
  const game = await load();
  for (const [floors, runs] of [
    [3, 40],
    [15, 2],
  ]) {
    const start = performance.now();
    let ticks = 0;
    for (let seed = 0; seed < runs; seed++)
      ticks += playtest(game, { seed: `bench ${seed}`, floors }).report.ticks;
    const seconds = (performance.now() - start) / 1000;
    report({
      name: `the bot on one core, ${runs} runs of ${floors} floors, times real time`,
      measured: `${ticks} ticks in ${seconds.toFixed(2)} s`,
      ratio: ticks / TICKS_PER_SECOND / seconds,
      target: { atLeast: 1000 },
    });
  }

  const { replay } = playtest(game, { seed: 'bench', floors: 3 });
  const playback = new Playback(game, replay);
  playback.finish();
  const save = () => writeSave(takeSave(playback.simulation, replay.inputs));
  const text = save();
  const [saving, loading, verifying] = race(
    [save, () => resumeSave(game, readSave(text)), () => new Playback(game, replay).finish()],
    7,
  );
  report({
    name: 'a save after 3 floors',
    measured: `${text.length} bytes, ${ms(saving)} out, ${ms(loading)} in`,
  });
  report({ name: 'verifying a replay of 3 floors', measured: ms(verifying) });
};

export default bench;
