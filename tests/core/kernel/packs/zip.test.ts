import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../../core/kernel/packs/limits.ts';
import { faultsIn, loadWith, manifest, room } from '../../../support/packs.ts';

const FILES = { 'plugin.yaml': manifest('frost', 'content: [rooms]'), 'rooms/cell.yaml': room() };

const under = (folder: string) =>
  Object.fromEntries(Object.entries(FILES).map(([path, text]) => [folder + path, text]));
const zip = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));

test.each(
  Object.entries({
    'nothing else': FILES,
    'an enclosing folder': under('frost-main/'),
    "the Finder's clutter": {
      ...under('frost/'),
      '__MACOSX/frost/._plugin.yaml': '\0\x05',
      '__MACOSX/frost/rooms/._cell.yaml': '\0\x05',
      'frost/rooms/.DS_Store': '\0',
    },
    backslashes: {
      'frost\\plugin.yaml': FILES['plugin.yaml'],
      'frost\\rooms\\': '',
      'frost\\rooms\\cell.yaml': room(),
    },
  }),
)('a zip with %s loads as the folder does', async (_, files) => {
  const [folder, zipped] = [await loadWith(under('frost/')), await loadWith({ 'frost.zip': zip(files) })];
  expect(zipped.warnings).toEqual([]);
  expect(zipped.content.get('room', 'frost:cell').type).toBe('combat');
  expect(zipped.stamps).toEqual(folder.stamps);
});

test('an entry that leaves the pack is refused', async () => {
  expect(await faultsIn({ 'frost.zip': zip({ ...FILES, '../note.txt': '' }) })).toEqual([
    'frost.zip:1:1 error outside-pack: the zip\'s entry "../note.txt" leaves the pack. Make the zip again.',
  ]);
});

test('two packs in one zip are refused', async () => {
  expect(await faultsIn({ 'both.zip': zip({ ...under('a/'), ...under('b/') }) })).toEqual([
    'both.zip:1:1 error bad-zip: this zip holds two packs, "a/" and "b/". Zip each by itself.',
  ]);
});

test('a zip that would unpack past the limits is refused from its table', async () => {
  const bytes = zipSync({ 'big.yaml': new Uint8Array(LIMITS.fileBytes + 1) }, { level: 1 });
  expect(await faultsIn({ 'frost.zip': bytes })).toEqual([
    'frost.zip:1:1 error too-large: unpacked, this zip passes the limits (50000 files, 32 MiB a file and 256 MiB in all) at "big.yaml".',
  ]);
});

test('a zip whose table understates a size is refused', async () => {
  const bytes = Buffer.from(
    zip({ 'rooms/big.yaml': `${room()}${' '.repeat(4_000_000)}`, 'plugin.yaml': FILES['plugin.yaml'] }),
  );
  bytes.writeUInt32LE(room().length, bytes.indexOf('PK\x01\x02') + 24);
  expect(await faultsIn({ 'frost.zip': bytes })).toEqual([expect.stringContaining('error bad-zip')]);
});
