import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { placeText } from '../../../../core/kernel/diagnostics/diagnostic.ts';
import type { Change } from '../../../../core/kernel/entries/explain.ts';
import type { Visit } from '../../calls.ts';
import { Picture, Problem, useAnswer } from '../controls.tsx';
import { pictureOf } from '../entry-list.tsx';
import type { Studio } from '../studio.ts';

const MOST_FRAMES = 48;

/** The field of a visit that takes an entry of each kind. */
const PLAYED_AS = new Map<string, keyof Visit>([
  ['room', 'template'],
  ['encounter', 'encounter'],
  ['enemy', 'enemy'],
]);

function Value({ value }: { value: unknown }): VNode {
  if (value === null) return <em>removed</em>;
  if (typeof value !== 'string') return <code>{JSON.stringify(value, null, 1).replace(/\n */g, ' ')}</code>;
  if (value.includes('\n')) return <pre>{value}</pre>;
  return (
    <code>
      {/^#[0-9a-f]{6,8}$/i.test(value) && <i class="color" style={{ background: value }} />}
      {value || '""'}
    </code>
  );
}

function History({ changes, mod }: { changes: readonly Change[]; mod: string | undefined }): VNode {
  return (
    <ol>
      {changes.map((change, index) => (
        <li key={index} class={change.plugin === mod ? 'own' : ''}>
          <b>{change.operation}</b> {changes.length > 1 && <Value value={change.value} />}{' '}
          {change.operation !== 'default' && <small>{placeText(change)}</small>}
        </li>
      ))}
    </ol>
  );
}

/** One entry as the game has it: its picture, each field's final value, and every step that led there. */
export function EntryView({ studio, kind, id }: { studio: Studio; kind: string; id: string }): VNode {
  const { address, player, gallery } = studio;
  const answer = useAnswer(async () => {
    const [explained, likenesses] = await Promise.all([
      studio.ask('explain', kind, id),
      studio.ask('likenesses', kind, [id]),
    ]);
    return { ...explained, likeness: likenesses.value?.[0] };
  }, [kind, id, studio.version]);
  const likeness = answer?.likeness;
  const pictures = useMemo(() => {
    const frames = typeof likeness === 'string' ? (gallery?.frames(likeness) ?? []) : [];
    return {
      portrait: pictureOf(studio, likeness),
      frames: frames.length > 1 ? frames.slice(0, MOST_FRAMES) : [],
    };
  }, [likeness, gallery]);
  const playedAs = PLAYED_AS.get(kind);
  const { seed, floor } = player.visit;
  return (
    <div class="work scroll entry">
      <header>
        {pictures.portrait && <Picture pixels={pictures.portrait} />}
        <div>
          <h2>
            {kind}/<b>{id}</b>
          </h2>
          <div class="frames">
            {pictures.frames.map((frame, index) => (
              <Picture key={index} pixels={frame} />
            ))}
          </div>
        </div>
        {kind === 'room' && (
          <button type="button" onClick={() => address.open('rooms', { room: id })}>
            Edit
          </button>
        )}
        {playedAs && (
          <button type="button" class="primary" onClick={() => player.show({ seed, floor, [playedAs]: id })}>
            Play
          </button>
        )}
      </header>
      <Problem text={answer?.problem} />
      <table class="ledger" aria-label="Fields">
        <thead>
          <tr>
            <th>Field</th>
            <th>Final value</th>
            <th>History</th>
          </tr>
        </thead>
        <tbody>
          {Object.entries(answer?.value?.history ?? {}).map(([path, changes]) => (
            <tr key={path}>
              <th>{path}</th>
              <td>
                <Value value={changes.at(-1)?.value ?? null} />
              </td>
              <td>
                <History changes={changes} mod={studio.inventory?.mod?.id} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
