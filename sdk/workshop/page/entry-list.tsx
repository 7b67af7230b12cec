import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Pixels } from '../../../core/engine/art/pixels.ts';
import type { RoomSource } from '../../../core/engine/level/room-grid.ts';
import { nameOf, pluginOf } from '../../../core/kernel/entries/names.ts';
import type { EntryName } from '../calls.ts';
import { Choices, Picture, useAnswer } from './controls.tsx';
import type { Studio } from './studio.ts';

const PAGE = 60;

export function pictureOf(
  { gallery, inventory }: Studio,
  likeness: string | RoomSource | undefined,
): Pixels | undefined {
  if (typeof likeness === 'string') return gallery?.portrait(likeness);
  return likeness && gallery?.room(likeness, inventory?.tileset);
}

function Thumbnail({
  studio,
  likeness,
}: {
  studio: Studio;
  likeness: string | RoomSource | undefined;
}): VNode {
  const pixels = useMemo(() => pictureOf(studio, likeness), [studio.gallery, JSON.stringify(likeness)]);
  return <Picture pixels={pixels} />;
}

/** `caves:caves` is just `caves`. */
export const shortId = (id: string): string => (pluginOf(id) === nameOf(id) ? nameOf(id) : id);

/** Those that the mod under work has a hand in come first. */
export const modFirst = (entries: readonly EntryName[] = []): EntryName[] =>
  entries.toSorted((a, b) => Number(b.touched) - Number(a.touched));

interface Props {
  readonly studio: Studio;
  readonly kind: string;
  readonly entries: readonly EntryName[];
  readonly value: string | undefined;
  /** A word to show beside an entry. */
  noteOn?(id: string): string | undefined;
  onChange(id: string): void;
}

/** The entries of a kind with their pictures, and a box that narrows them. */
export function EntryList({ studio, kind, entries, value, noteOn, onChange }: Props): VNode {
  const [search, setSearch] = useState('');
  const [most, setMost] = useState(PAGE);
  const found = entries.filter(({ id }) => id.toLowerCase().includes(search.trim().toLowerCase()));
  const shown = found.slice(0, most);
  const ids = shown.map(({ id }) => id);
  const likenesses = useAnswer(async () => {
    const { value = [] } = await studio.ask('likenesses', kind, ids);
    return new Map(ids.map((id, index) => [id, value[index]]));
  }, [kind, ids.join(), studio.version]);
  const choices = shown.map(({ id, touched }) => ({
    value: id,
    title: id,
    content: (
      <>
        <Thumbnail studio={studio} likeness={likenesses?.get(id)} />
        <span class="name">
          {nameOf(id)}
          <small class={touched ? 'own' : ''}>{pluginOf(id)}</small>
        </span>
        <em>{noteOn?.(id)}</em>
      </>
    ),
  }));
  return (
    <>
      <input
        type="search"
        aria-label="Search"
        placeholder={`Search ${entries.length}`}
        value={search}
        onInput={({ currentTarget }) => setSearch(currentTarget.value)}
      />
      <div class="scroll">
        <Choices label={kind} look="list" choices={choices} value={value} onChange={onChange} />
        {found.length > most && (
          <button type="button" class="wide" onClick={() => setMost(most + PAGE)}>
            Show more of {found.length}
          </button>
        )}
      </div>
    </>
  );
}
