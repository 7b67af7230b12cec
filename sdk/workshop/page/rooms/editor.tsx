import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { ROOM_TYPES, type RoomType } from '../../../../core/engine/level/level.ts';
import { type ParsedRoom, parseRoom } from '../../../../core/engine/level/parse-room.ts';
import { MAX_ROOM_SIDE } from '../../../../core/engine/level/room-grid.ts';
import { Choices, capitalised, Input, Problem, Select, Toggle } from '../controls.tsx';
import { counted } from '../problems.tsx';
import type { Studio } from '../studio.ts';
import { Brushes, brushesOf, WALL } from './brushes.tsx';
import { Canvas, TOOLS, type Tool } from './canvas.tsx';
import { type Brush, type Draft, resized, rowsOf } from './draft.ts';
import type { Drawing } from './drawing.ts';

const SIDE = { min: 3, max: MAX_ROOM_SIDE };

function Verdict({ parsed: { faults, cutOff = [], doors = [] } }: { parsed: ParsedRoom }): VNode {
  return (
    <ul class="verdict scroll" aria-label="Faults" aria-live="polite">
      {faults.map(({ code, row, column, message }) => (
        <li key={`${code} ${row} ${column}`} class="error">
          <code>{`${column}, ${row}`}</code> {message}
        </li>
      ))}
      {cutOff.length > 0 && (
        <li class="warning">
          {counted(cutOff.length, 'tile')} of floor cannot be reached, and would become wall.
        </li>
      )}
      {faults.length === 0 && (
        <li class="good">This room can be played. It has {counted(doors.length, 'door')}.</li>
      )}
    </ul>
  );
}

function Fields({ draft, onChange }: { draft: Draft; onChange(draft: Draft): void }): VNode {
  const rows = rowsOf(draft);
  const [width, height] = [rows[0].length, rows.length];
  const resize = (across: number, down: number): void =>
    onChange(resized(draft, across || width, down || height));
  return (
    <>
      <div class="pair">
        <Input
          label="Width"
          value={`${width}`}
          range={SIDE}
          onChange={(text) => resize(Number(text), height)}
        />
        <Input
          label="Height"
          value={`${height}`}
          range={SIDE}
          onChange={(text) => resize(width, Number(text))}
        />
      </div>
      <div class="pair">
        <Select
          label="Type"
          value={draft.type}
          options={ROOM_TYPES}
          onChange={(type) => onChange({ ...draft, type: type as RoomType })}
        />
        <Input
          label="Weight"
          value={`${draft.weight}`}
          range={{ min: 0, step: 'any' }}
          onChange={(text) => onChange({ ...draft, weight: Math.max(0, Number(text || draft.weight)) })}
        />
      </div>
      <Toggle
        label="May be turned and mirrored"
        value={draft.rotate}
        onChange={(rotate) => onChange({ ...draft, rotate })}
      />
    </>
  );
}

export function Editor({ studio, drawing }: { studio: Studio; drawing: Drawing }): VNode {
  const { gallery, inventory, player } = studio;
  const { draft } = drawing;
  const [held, setBrush] = useState(WALL);
  const [tool, setTool] = useState<Tool>('pencil');
  const [mirror, setMirror] = useState(false);
  const [preview, setPreview] = useState('');
  const [refusal, setRefusal] = useState<{ draft: Draft; text: string | undefined }>();
  const tilesetId = preview || draft.tileset || inventory?.tileset;
  const tileset = gallery?.tilesets.find(({ id }) => id === tilesetId);
  const parsed = useMemo(() => parseRoom(draft), [draft]);
  const pixels = useMemo(() => gallery?.room({ ...draft, tileset: tilesetId }), [draft, gallery, tilesetId]);
  const groups = brushesOf(draft.legend, tileset);
  const brushes = Object.values(groups).flat();
  // The same decor may have another character in another room.
  const named = brushes.filter(({ name }) => name === held.name);
  const brush = named.find(({ sign }) => sign === held.sign) ?? named[0] ?? WALL;
  const isSound = parsed.faults.length === 0;
  const isOurs = drawing.isNew || drawing.file !== undefined;

  const redrawAfter = (work: () => void) => (): void => {
    work();
    studio.changed.raise();
  };
  const change = (next: Draft, from?: Draft): void => redrawAfter(() => drawing.change(next, from))();
  const pick = (sign: string): Brush | undefined => {
    const found = brushes.find((one) => one.sign === sign);
    if (found) setBrush(found);
    return found;
  };
  const undo = redrawAfter(() => drawing.undo());
  const redo = redrawAfter(() => drawing.redo());
  const save = async (): Promise<void> => {
    const { draft } = drawing;
    const [fault] = parseRoom(draft).faults;
    if (!isOurs || !drawing.isUnsaved) return;
    setRefusal({
      draft,
      text: fault ? 'a room with faults would stop the whole mod from loading.' : await drawing.save(),
    });
  };
  const play = (): void => {
    const { seed, floor, encounter } = player.visit;
    const unsaved = drawing.isUnsaved ? drawing.draft : undefined;
    if (parseRoom(drawing.draft).shape)
      player.show({ seed, floor, encounter, template: drawing.id, draft: unsaved });
  };
  useLayoutEffect(() => {
    const obey = (event: KeyboardEvent): void => {
      const isTyping = event.target instanceof HTMLInputElement && /text|search/.test(event.target.type);
      const history: Record<string, () => void> = isTyping
        ? {}
        : { z: event.shiftKey ? redo : undo, y: redo };
      const deeds: typeof history = { ...history, s: save, enter: play };
      const deed = deeds[event.key.toLowerCase()];
      if (!deed || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      deed();
    };
    addEventListener('keydown', obey);
    return () => removeEventListener('keydown', obey);
  });

  return (
    <>
      <div class="work">
        <div class="bar">
          <Choices
            label="Tool"
            look="segments"
            choices={TOOLS.map((value) => ({ value, content: capitalised(value) }))}
            value={tool}
            onChange={(value) => setTool(value as Tool)}
          />
          <Toggle label="Mirror" title="Paints in all four quarters." value={mirror} onChange={setMirror} />
          <button type="button" title="Ctrl+Z" disabled={!drawing.canUndo} onClick={undo}>
            Undo
          </button>
          <button type="button" title="Ctrl+Y" disabled={!drawing.canRedo} onClick={redo}>
            Redo
          </button>
          <span class="spacer" />
          <button
            type="button"
            title="Ctrl+S"
            disabled={!isOurs || !isSound || !drawing.isUnsaved}
            onClick={save}
          >
            Save
          </button>
          <button type="button" class="primary" title="Ctrl+Enter" disabled={!isSound} onClick={play}>
            Play this room
          </button>
        </div>
        {refusal?.draft === draft && <Problem text={refusal.text && `Not saved: ${refusal.text}`} />}
        {drawing.isOvertaken && (
          <p class="problem">
            This room has changed on disk since you began.{' '}
            <button type="button" onClick={redrawAfter(() => drawing.takeDisk())}>
              Load that version
            </button>{' '}
            Undo then brings yours back.
          </p>
        )}
        <Canvas {...{ draft, parsed, pixels, brush, tool, mirror, pick }} onChange={change} />
        <Verdict parsed={parsed} />
      </div>
      <aside class="column scroll">
        <h2>{drawing.id}</h2>
        <p class="hint" role="status">
          {!isOurs && 'Not in a YAML file of this mod. Copy it to keep changes.'}
          {isOurs && (drawing.isUnsaved ? 'Not saved yet.' : `Saved in ${drawing.file}.`)}
        </p>
        <Fields draft={draft} onChange={change} />
        <Select
          label="Preview in"
          value={preview}
          none="its own tileset"
          options={gallery?.tilesets.map(({ id }) => id) ?? []}
          onChange={setPreview}
        />
        <h2>
          Brush <b>{brush.name}</b>
        </h2>
        <Brushes {...{ groups, gallery, tileset, brush }} onChange={setBrush} />
        <p class="hint">
          Arrows move, Space paints, and typing a character paints it. Right-click picks a brush up.
        </p>
      </aside>
    </>
  );
}
