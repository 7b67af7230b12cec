import type { VNode } from 'preact';
import type { Inventory } from '../../calls.ts';
import { type Choice, Choices } from '../controls.tsx';
import { EntryList, modFirst } from '../entry-list.tsx';
import type { Studio } from '../studio.ts';
import { EntryView } from './entry.tsx';
import { Conflicts, conflictsOf, LoadOrder } from './plugins.tsx';

/** The two pages that are not kinds. No kind's name starts with a capital. */
const [LOAD_ORDER, CONFLICTS] = ['Load order', 'Conflicts'];

const page = (value: string, count: number, isOwn = false): Choice => ({
  value,
  content: (
    <>
      <span class={isOwn ? 'name own' : 'name'}>{value}</span> <small>{count}</small>
    </>
  ),
});

export function Inspector({ studio, inventory }: { studio: Studio; inventory: Inventory }): VNode {
  const { address } = studio;
  const params = address.of('inspector');
  const kinds = Object.keys(inventory.entries).sort();
  const isTouched = (kind: string): boolean => inventory.entries[kind].some(({ touched }) => touched);
  const pages = [
    page(LOAD_ORDER, studio.mods.filter(({ order }) => order !== undefined).length),
    page(CONFLICTS, conflictsOf(studio).length, conflictsOf(studio).length > 0),
    ...kinds.map((kind) => page(kind, inventory.entries[kind].length, isTouched(kind))),
  ];
  const opening = ['enemy', 'room', ...kinds].find(isTouched) ?? LOAD_ORDER;
  const kind = pages.find(({ value }) => value === params.kind)?.value ?? opening;
  const entries = modFirst(inventory.entries[kind]);
  const entry = entries.find(({ id }) => id === params.id) ?? entries.at(0);
  return (
    <section class="panel inspector" aria-label="Inspector">
      <nav class="column scroll">
        <Choices
          label="Kind"
          look="list"
          choices={pages}
          value={kind}
          onChange={(value) => address.set('inspector', { kind: value, id: undefined })}
        />
      </nav>
      {kind === LOAD_ORDER && <LoadOrder studio={studio} />}
      {kind === CONFLICTS && <Conflicts studio={studio} />}
      {kinds.includes(kind) && (
        <nav class="column">
          <EntryList
            key={kind}
            {...{ studio, kind, entries }}
            value={entry?.id}
            onChange={(id) => address.set('inspector', { kind, id })}
          />
        </nav>
      )}
      {entry && <EntryView studio={studio} kind={kind} id={entry.id} />}
    </section>
  );
}
