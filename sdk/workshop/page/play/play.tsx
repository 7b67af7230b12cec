import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../../../core/engine/run/time.ts';
import { Toggle } from '../controls.tsx';
import { useSignal } from '../signal.ts';
import type { Studio } from '../studio.ts';
import { Actors, Timings } from './gauges.tsx';
import { Places } from './places.tsx';
import { focusGame, gameElement, type Player } from './player.ts';

/** The game takes every key but the function keys, Tab among them. These are the ways round it. */
function obey(player: Player, event: KeyboardEvent): void {
  const ticks = event.shiftKey ? TICKS_PER_SECOND : 1;
  const isInGame = document.activeElement === gameElement();
  const leaveGame = (): void => document.querySelector<HTMLElement>('.transport button')?.focus();
  const deeds: Readonly<Record<string, () => unknown>> = {
    F4: () => player.go(player.visit),
    F6: isInGame ? leaveGame : focusGame,
    F7: () => player.step(-ticks),
    F8: () => player.pause(!player.paused),
    F9: () => player.step(ticks),
  };
  const deed = deeds[event.code];
  if (!deed || event.altKey || event.ctrlKey) return;
  event.preventDefault();
  deed();
}

function Clock({ player }: { player: Player }): VNode {
  useSignal(player.ticked);
  return (
    <p class="clock">
      tick <b>{player.run?.tick ?? 0}</b>
    </p>
  );
}

function Transport({ player }: { player: Player }): VNode {
  const { aids, paused } = player;
  const stepper = (ticks: number, text: string, label: string, key: string): VNode => (
    <button type="button" aria-label={label} title={`${label} (${key})`} onClick={() => player.step(ticks)}>
      {text}
    </button>
  );
  return (
    <div class="bar transport">
      <button type="button" class={paused ? 'pause primary' : 'pause'} onClick={() => player.pause(!paused)}>
        {paused ? 'Go on' : 'Pause'} <kbd>F8</kbd>
      </button>
      {stepper(-TICKS_PER_SECOND, '−60', 'Back a second', 'Shift+F7')}
      {stepper(-1, '−1', 'Back a tick', 'F7')}
      {stepper(1, '+1', 'Forward a tick', 'F9')}
      {stepper(TICKS_PER_SECOND, '+60', 'Forward a second', 'Shift+F9')}
      <Clock player={player} />
      <button type="button" onClick={() => player.go(player.visit)}>
        Restart <kbd>F4</kbd>
      </button>
      <Toggle label="Hitboxes" value={aids.hitboxes} onChange={(hitboxes) => player.aid({ hitboxes })} />
      <Toggle label="AI states" value={aids.states} onChange={(states) => player.aid({ states })} />
      <Toggle
        label="Hero takes no damage"
        value={aids.shield}
        onChange={(shield) => player.aid({ shield })}
      />
      <p class="hint">
        <kbd>F6</kbd> game or tools
      </p>
    </div>
  );
}

/** It stays in the page under the other panels, so that the run keeps its place. */
export function Play({ studio }: { studio: Studio }): VNode {
  const { player } = studio;
  const isOpen = studio.address.panel === 'play';
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => studio.start(stage.current as HTMLElement), []);
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => obey(player, event);
    if (isOpen) addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [isOpen]);
  return (
    <section class="panel play" inert={!isOpen} aria-label="Play">
      <div class="stage" ref={stage} />
      <Transport player={player} />
      <aside class="column">
        {isOpen && studio.inventory && <Places studio={studio} inventory={studio.inventory} />}
        <Actors studio={studio} />
      </aside>
      <Timings studio={studio} />
    </section>
  );
}
