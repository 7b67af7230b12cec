import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { PANELS, type Panel } from './address.ts';
import { Choices } from './controls.tsx';
import { Inspector } from './inspector/inspector.tsx';
import { Lab } from './lab/lab.tsx';
import { Play } from './play/play.tsx';
import { healthOf, Problems } from './problems.tsx';
import { Rooms } from './rooms/rooms.tsx';
import { useSignal } from './signal.ts';
import type { Studio } from './studio.ts';

const TITLES: Readonly<Record<Panel, string>> = {
  play: 'Play',
  rooms: 'Rooms',
  lab: 'Generator lab',
  inspector: 'Inspector',
};

const TABS = PANELS.map((panel, index) => ({
  value: panel,
  content: (
    <>
      {TITLES[panel]} <kbd>Alt {index + 1}</kbd>
    </>
  ),
}));

export function App({ studio }: { studio: Studio }): VNode {
  useSignal(studio.changed);
  const { address, inventory } = studio;
  const { panel } = address;
  const { mood, words } = healthOf(studio);
  // Errors open the list by themselves. The author's own choice lasts until the next load.
  const [wish, setWish] = useState<{ during: string; open: boolean }>();
  const during = `${studio.version} ${words}`;
  const isOpen = wish?.during === during ? wish.open : mood === 'error';
  useEffect(() => {
    const switchPanel = (event: KeyboardEvent): void => {
      const index = Number(event.code.replace('Digit', '')) - 1;
      if (!event.altKey || event.ctrlKey || !PANELS[index]) return;
      event.preventDefault();
      address.open(PANELS[index]);
      document.querySelectorAll<HTMLElement>('.tabs input')[index].focus();
    };
    addEventListener('keydown', switchPanel);
    return () => removeEventListener('keydown', switchPanel);
  }, []);
  return (
    <>
      <header class="masthead">
        <h1>
          Cryptfall <span>workshop</span>
        </h1>
        <Choices
          label="Panel"
          look="tabs"
          choices={TABS}
          value={panel}
          onChange={(to) => address.open(to as Panel)}
        />
        <p class="mod">
          {inventory?.mod?.name} <small>{inventory?.mod?.version}</small>
        </p>
        <button
          type="button"
          class={`health ${mood}`}
          aria-expanded={isOpen}
          onClick={() => setWish({ during, open: !isOpen })}
        >
          {words}
        </button>
      </header>
      <main>
        <Play studio={studio} />
        {inventory && panel === 'rooms' && <Rooms studio={studio} inventory={inventory} />}
        {inventory && panel === 'lab' && <Lab studio={studio} inventory={inventory} />}
        {inventory && panel === 'inspector' && <Inspector studio={studio} inventory={inventory} />}
        {isOpen && <Problems studio={studio} onClose={() => setWish({ during, open: false })} />}
      </main>
    </>
  );
}
