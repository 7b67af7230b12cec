import { basename } from 'node:path';
import { Problems } from '../../../core/kernel/diagnostics/problems.ts';
import { quote } from '../../../core/kernel/diagnostics/wording.ts';
import { tidyRows } from '../../../core/kernel/entries/coerce.ts';
import { tidyPath } from '../../../core/kernel/packs/files.ts';
import { isForbiddenKey } from '../../../core/kernel/packs/limits.ts';
import { type Document, isRecord, own, type Pack } from '../../../core/kernel/packs/pack.ts';
import { parseYaml } from '../../../core/kernel/packs/yaml.ts';
import { Refusal } from '../../../core/kernel/refusal.ts';
import { type FieldEdit, ROOM_NAME, type RoomEdit } from '../wire.ts';
import type { ModFolder } from './mod-folder.ts';
import { withField, withItem } from './splice.ts';

const FIELDS = ['type', 'weight', 'rotate', 'tileset', 'tiles', 'legend'];
const NEW_ROOMS = 'rooms';

const documentsOf = (text: string): Document[] =>
  parseYaml({ file: '', text: text.replace(/^\ufeff/, '').replace(/\r\n/g, '\n') }, new Problems());

const isRoom = ({ data }: Document, id: string): boolean =>
  isRecord(data) && data.kind === 'room' && String(data.id) === id;

const fieldAt = (data: unknown, path: readonly string[]): unknown =>
  path.reduce((inner, key) => (isRecord(inner) ? own(inner, key) : undefined), data);

/** Equal for values that the game cannot tell apart. */
const meaningOf = (value: unknown): string =>
  JSON.stringify(value ?? null, (_, part) => (typeof part === 'string' ? tidyRows(part) : part));

function edited(data: unknown, [key, ...deeper]: readonly string[], value: unknown): unknown {
  return key === undefined
    ? value
    : { ...(data as object), [key]: edited(fieldAt(data, [key]), deeper, value) };
}

function isFieldEdit(edit: unknown): edit is FieldEdit {
  if (!isRecord(edit) || !Array.isArray(edit.path) || edit.value === undefined) return false;
  const { path } = edit;
  const isKey = (key: unknown): boolean => typeof key === 'string' && !isForbiddenKey(key);
  return FIELDS.includes(path[0]) && path.length <= 2 && path.every(isKey);
}

function isRoomEdit(body: unknown): body is RoomEdit {
  if (!isRecord(body) || typeof body.id !== 'string' || !Array.isArray(body.edits)) return false;
  return (body.file === undefined || typeof body.file === 'string') && body.edits.every(isFieldEdit);
}

/** Changes only the edited fields, so whatever else another editor has saved meanwhile is kept. */
function withEdits(text: string, file: string, { id, edits }: RoomEdit): string {
  const documents = documentsOf(text);
  const room = documents.find((document) => isRoom(document, id));
  if (!room) throw new Refusal(`${file} no longer has a room ${quote(id)} that can be read. Mend it first.`);
  let { data } = room;
  let result = text;
  for (const { path, was, value } of edits) {
    const now = meaningOf(fieldAt(room.data, path));
    if (now === meaningOf(value)) continue;
    if (now !== meaningOf(was))
      throw new Refusal(
        `"${path.join('.')}" of this room has been changed in ${file} meanwhile. Nothing was written.`,
      );
    result = withField(result, room.index, path, value);
    data = edited(data, path, value);
  }
  const wanted = documents.map((document) => (document === room ? data : document.data));
  if (meaningOf(documentsOf(result).map((document) => document.data)) === meaningOf(wanted)) return result;
  throw new Refusal(`this room is written in a way that cannot be changed safely. Edit ${file} as text.`);
}

/** A new room gets a file of its own, which the manifest is made to list. */
function addRoom(folder: ModFolder, { manifest, manifestFile, content }: Pack, edit: RoomEdit): void {
  const { id } = edit;
  if (!ROOM_NAME.test(id))
    throw new Refusal(`${quote(id)} cannot name a room. Use small letters, digits and hyphens.`);
  const file = `${NEW_ROOMS}/${id}.yaml`;
  if (folder.has(file) || content.some(({ documents }) => documents.some((one) => isRoom(one, id))))
    throw new Refusal(`the mod has a room or a file named ${quote(id)} already. Choose another name.`);
  const text = withEdits(`kind: room\nid: ${id}\n`, file, edit);
  const isListed = manifest.content.some((path) => ['', NEW_ROOMS, file].includes(tidyPath(path) ?? '?'));
  // Listing a folder that exists would load files that its author has left out.
  const item = folder.has(NEW_ROOMS) ? file : NEW_ROOMS;
  const manifestPath = basename(manifestFile.file);
  const listing = folder.read(manifestPath);
  folder.write(file, undefined, text);
  if (!isListed) folder.write(manifestPath, listing, withItem(listing, 'content', manifest.content, item));
}

/** Writes the room editor's work into the mod, or throws a Refusal and writes nothing. */
export function saveRoom(folder: ModFolder, pack: Pack | undefined, edit: unknown): void {
  if (!isRoomEdit(edit)) throw new Refusal('this is not an edit of a room.');
  if (!pack) throw new Refusal('plugin.yaml cannot be read. Mend it, and save again.');
  const { file } = edit;
  if (file === undefined) addRoom(folder, pack, edit);
  else {
    const text = folder.read(file);
    folder.write(file, text, withEdits(text, file, edit));
  }
}
