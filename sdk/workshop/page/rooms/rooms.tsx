import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Inventory } from '../../calls.ts';
import { ROOM_NAME } from '../../wire.ts';
import { Problem, useAnswer } from '../controls.tsx';
import { EntryList, modFirst } from '../entry-list.tsx';
import type { Studio } from '../studio.ts';
import { BLANK, type Draft } from './draft.ts';
import { Drawing } from './drawing.ts';
import { Editor } from './editor.tsx';

interface Props {
  readonly studio: Studio;
  readonly inventory: Inventory;
}

/** Names a new room, which is blank or a copy of the open one. */
function NewRoom({ studio, inventory: { mod, entries }, open }: Props & { open: Draft | undefined }): VNode {
  const [name, setName] = useState('');
  const id = `${mod?.id}:${name}`;
  const isTaken = studio.drawings.has(id) || entries.room.some((room) => room.id === id);
  const isGood = mod !== undefined && ROOM_NAME.test(name) && !isTaken;
  const add = (draft: Draft): void => {
    if (!isGood) return;
    studio.drawings.set(id, new Drawing(id, draft));
    studio.address.set('rooms', { room: id });
    setName('');
  };
  const problem = !mod
    ? 'Mend the mod first.'
    : isTaken
      ? 'That name is taken.'
      : 'Use small letters, digits and hyphens.';
  return (
    <form
      class="new-room"
      onSubmit={(event) => {
        event.preventDefault();
        add(BLANK);
      }}
    >
      <input
        aria-label="Name of a new room"
        placeholder="Name of a new room"
        value={name}
        onInput={({ currentTarget }) => setName(currentTarget.value)}
      />
      {name && !isGood && <Problem text={problem} />}
      <div class="pair">
        <button type="submit" disabled={!isGood}>
          Blank
        </button>
        <button type="button" disabled={!isGood || !open} onClick={() => open && add(open)}>
          Copy of this
        </button>
      </div>
    </form>
  );
}

export function Rooms({ studio, inventory }: Props): VNode {
  const { address, drawings } = studio;
  const loaded = modFirst(inventory.entries.room);
  // Work on a room that has gone from the disk is kept too.
  const unlisted = [...drawings.values()].filter(
    ({ id, isUnsaved }) => isUnsaved && !loaded.some((one) => one.id === id),
  );
  const entries = [...unlisted.map(({ id }) => ({ id, touched: true })), ...loaded];
  const { id } = entries.find((entry) => entry.id === address.of('rooms').room) ?? entries.at(0) ?? {};
  const last = useAnswer(async () => {
    const opened = id === undefined ? undefined : (await studio.ask('room', id)).value;
    if (!id || !opened) return undefined;
    const drawing = drawings.get(id) ?? new Drawing(id, opened.room, opened);
    drawings.set(id, drawing);
    drawing.seeOnDisk(opened);
    return { drawing };
  }, [id, studio.version]);
  const drawing = drawings.get(id ?? '') ?? last?.drawing;
  return (
    <section class="panel rooms" aria-label="Rooms">
      <nav class="column">
        <EntryList
          studio={studio}
          kind="room"
          entries={entries}
          value={id}
          noteOn={(room) => (drawings.get(room)?.isUnsaved ? 'unsaved' : undefined)}
          onChange={(room) => address.set('rooms', { room })}
        />
        <NewRoom studio={studio} inventory={inventory} open={drawing?.draft} />
      </nav>
      {drawing && <Editor studio={studio} drawing={drawing} />}
    </section>
  );
}
