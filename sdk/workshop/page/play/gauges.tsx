import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { nameOf } from '../../../../core/kernel/entries/names.ts';
import type { Timing } from '../../calls.ts';
import { useSignal } from '../signal.ts';
import type { Studio } from '../studio.ts';

const TIMING_MS = 1000;

const rounded = (value: number): number => Math.round(value * 10) / 10;

const microseconds = (time: number): string => `${Math.round(time * 1000)} µs`;

export function Actors({ studio: { player } }: { studio: Studio }): VNode {
  useSignal(player.ticked);
  return (
    <>
      <h2>In the room</h2>
      <div class="scroll">
        <table class="actors" aria-label="Actors">
          <thead>
            <tr>
              <th>Actor</th>
              <th>HP</th>
              <th>AI state</th>
              <th>Ticks</th>
            </tr>
          </thead>
          <tbody>
            {player.run?.actors.map(({ id, type, hp, maxHp, state, stateTicks }) => (
              <tr key={id}>
                <td title={type}>{nameOf(type)}</td>
                <td>{`${rounded(hp)}/${rounded(maxHp)}`}</td>
                <td class="own">{state}</td>
                <td>{stateTicks}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

/** What a tick costs in each plugin, over the last second of play. */
export function Timings({ studio }: { studio: Studio }): VNode {
  const [timings, setTimings] = useState<readonly Timing[]>([]);
  useEffect(() => {
    const timer = setInterval(async () => {
      const { value } = await studio.ask('timings');
      if (value) setTimings(value);
    }, TIMING_MS);
    return () => clearInterval(timer);
  }, []);
  const own = studio.inventory?.mod?.id;
  const total = timings.reduce((sum, { time }) => sum + time, 0);
  // In load order, so that the gauges stay where they are.
  const place = ({ plugin }: Timing): number =>
    plugin === own ? -1 : (studio.mods.find(({ id }) => id === plugin)?.order ?? studio.mods.length);
  return (
    <div class="timings">
      <h2>
        A tick <b>{microseconds(total)}</b>
      </h2>
      <ul aria-label="Time a tick">
        {timings
          .toSorted((a, b) => place(a) - place(b))
          .map(({ plugin, time, part }) => (
            <li key={plugin} class={plugin === own ? 'own' : ''} title={part && `Most in ${part}`}>
              <span>{plugin || 'the engine'}</span> <b>{microseconds(time)}</b>
              <i style={{ width: `${(100 * time) / total}%` }} />
            </li>
          ))}
      </ul>
    </div>
  );
}
