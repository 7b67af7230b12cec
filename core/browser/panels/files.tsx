import type { VNode } from 'preact';
import { downloadText } from '../page/download.ts';
import type { Desk } from './desk.ts';
import { Picker } from './picker.tsx';

interface RowProps {
  readonly desk: Desk;
  /** In storage. */
  readonly place: string;
  readonly title: string;
  readonly trouble?: string;
  text(): string;
  resume?(): void;
}

/** Every save, and every record that could not be read, to go on from, download or delete. */
export function Files({ desk }: { desk: Desk }): VNode {
  const { vault, saves } = desk;
  const { unreadable } = vault;
  const textOf = (id: string): string => vault.stored.saves.find((save) => save.id === id)?.text ?? '';
  return (
    <main>
      <Picker desk={desk} accept=".json" text="Drop a replay or a save here, or click to choose one" />
      <h2>Saved runs</h2>
      {saves.length === 0 && <p class="aside">There are none.</p>}
      <ul>
        {saves.map((save) => {
          const shared = { desk, place: `save/${save.id}`, text: () => textOf(save.id) };
          if ('problem' in save)
            return (
              <Row key={save.id} {...shared} title="A save that cannot be read" trouble={save.problem} />
            );
          const { floor, gold, seed } = save.run;
          return (
            <Row
              key={save.id}
              {...shared}
              title={`Floor ${floor}, ${gold} gold, seed ${seed}`}
              trouble={save.missing.length > 0 ? `Not loaded: ${save.missing.join(', ')}.` : undefined}
              resume={() => desk.play({ type: 'resume', id: save.id })}
            />
          );
        })}
      </ul>
      {unreadable.length > 0 && <h2>Kept as they are</h2>}
      <ul>
        {unreadable.map(({ key, problem, record }) => (
          <Row
            key={key}
            desk={desk}
            place={key}
            title={key}
            trouble={problem}
            text={() => JSON.stringify(record)}
          />
        ))}
      </ul>
    </main>
  );
}

function Row({ desk, place, title, trouble, text, resume }: RowProps): VNode {
  const discard = async (): Promise<void> => {
    if (await desk.confirm('Delete this for good?', title, 'Delete it')) await desk.vault.discard(place);
  };
  return (
    <li>
      <header>
        <b>{title}</b>
        <span />
        {resume && (
          <button type="button" onClick={resume}>
            Continue
          </button>
        )}
        <button
          type="button"
          onClick={() => downloadText(`cryptfall-${place.replace('/', '-')}.json`, text())}
        >
          Download
        </button>
        <button type="button" onClick={discard}>
          Delete
        </button>
      </header>
      {trouble && <p class="diagnostic warning">{trouble}</p>}
    </li>
  );
}
