import { nameOf } from '../../../../core/kernel/entries/names.ts';
import type { OpenedRoom } from '../../calls.ts';
import type { FieldEdit, RoomEdit } from '../../wire.ts';
import { BLANK, type Draft, draftOf } from './draft.ts';

const MOST_UNDOS = 500;
const PLAIN_FIELDS = ['type', 'weight', 'rotate', 'tileset', 'tiles'] as const;

/** What a room's document means by leaving a field out. */
const UNWRITTEN = { weight: BLANK.weight, rotate: BLANK.rotate, legend: {} };

function editsBetween(
  saved: Partial<Draft>,
  draft: Draft,
  written: Readonly<Record<string, unknown>> = {},
): FieldEdit[] {
  const fields = PLAIN_FIELDS.filter((field) => draft[field] !== saved[field] && draft[field] !== undefined);
  const signs = Object.keys(draft.legend).filter(
    (sign) => !saved.legend?.[sign] && draft.tiles.includes(sign),
  );
  return [
    ...fields.map((field) => ({ path: [field], was: written[field], value: draft[field] })),
    ...signs.map((sign) => ({ path: ['legend', sign], value: draft.legend[sign] })),
  ];
}

/** The work on one room: its draft, its past and future, and the version on disk that it started from. */
export class Drawing {
  readonly id: string;
  draft: Draft;
  /** Undefined for a room that has never been saved. */
  #base: OpenedRoom | undefined;
  /** What the disk has now, if that has changed under unsaved work. */
  #newer: OpenedRoom | undefined;
  /** What was last saved. More may have been drawn by the time that it comes back from the disk. */
  #sent: Draft | undefined;
  #past: Draft[] = [];
  #future: Draft[] = [];

  constructor(id: string, draft: Draft, base?: OpenedRoom) {
    this.id = id;
    this.draft = draftOf(draft);
    this.#base = base;
  }

  get isNew(): boolean {
    return !this.#base;
  }

  /** Undefined for a new room, and for one that is not in a YAML file of the mod. */
  get file(): string | undefined {
    return this.#base?.source?.file;
  }

  get isUnsaved(): boolean {
    return this.edit.edits.length > 0;
  }

  get isOvertaken(): boolean {
    return this.#newer !== undefined;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** What saving asks of the server. */
  get edit(): RoomEdit {
    const { room, source } = this.#base ?? {};
    const edits = editsBetween(room ? draftOf(room) : UNWRITTEN, this.draft, source?.data);
    return { id: String(source?.data.id ?? nameOf(this.id)), file: source?.file, edits };
  }

  /** Changes that start `from` the same draft, such as those of one drag, are undone as one. */
  change(draft: Draft, from = this.draft): void {
    if (JSON.stringify(draft) === JSON.stringify(this.draft)) return;
    if (this.#past.at(-1) !== from) this.#past = [...this.#past.slice(-MOST_UNDOS), from];
    this.#future = [];
    this.draft = draft;
  }

  undo(): void {
    this.#move(this.#past, this.#future);
  }

  redo(): void {
    this.#move(this.#future, this.#past);
  }

  /** After each load. Unsaved work is never replaced unasked. */
  seeOnDisk(opened: OpenedRoom): void {
    const fieldsOf = (one?: OpenedRoom): string => JSON.stringify([one?.room, one?.source]);
    const holds = (draft?: Draft): boolean =>
      !!draft && editsBetween(draftOf(opened.room), draft).length === 0;
    this.#newer = fieldsOf(opened) === fieldsOf(this.#base) ? undefined : opened;
    if (holds(this.draft) || !this.isUnsaved) this.takeDisk();
    else if (holds(this.#sent)) [this.#base, this.#newer] = [opened, undefined];
  }

  /** It can be undone, and saving then writes the earlier draft over the disk's version. */
  takeDisk(): void {
    const newer = this.#newer;
    if (!newer) return;
    const draft = draftOf(newer.room);
    if (editsBetween(draft, this.draft).length > 0) this.change(draft);
    else this.draft = draft;
    this.#base = newer;
    this.#newer = undefined;
  }

  /** Sends the draft to the server. Resolves to the reason if it was not written. */
  async save(): Promise<string | undefined> {
    this.#sent = this.draft;
    const request = {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(this.edit),
    };
    const answer = fetch('api/room', request).then((response) => response.json());
    return (await answer.catch(() => ({ problem: 'the server does not answer. Your work is still here.' })))
      .problem;
  }

  #move(from: Draft[], to: Draft[]): void {
    const draft = from.pop();
    if (!draft) return;
    to.push(this.draft);
    this.draft = draft;
  }
}
