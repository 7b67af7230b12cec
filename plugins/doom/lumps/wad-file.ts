import { Refusal } from 'cryptfall/sdk';
import { type DoomMap, PLAYER_START } from '../map/doom-map.ts';
import { WadBuilder } from '../map/wad-builder.ts';

export type Lump = readonly [name: string, data?: Int16Array | Uint8Array];

const HEADER = 12;
const ENTRY = 16;

/** For text that is all ASCII. */
export function asciiBytes(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** A PWAD of maps named from MAP01 on, each followed by the lumps that `lumpsOf` makes for it. */
export function packMaps(
  maps: readonly DoomMap[],
  lumpsOf: (map: DoomMap, name: string) => Lump[],
): Uint8Array {
  return packLumps(
    maps.flatMap((map, index): Lump[] => {
      const name = `MAP${String(index + 1).padStart(2, '0')}`;
      if (map instanceof WadBuilder) map.joinSectors();
      if (map.sectors.length === 0) throw new Refusal(`${name} has no sector. Draw one.`);
      if (!map.things.some(({ type }) => type === PLAYER_START)) {
        throw new Refusal(`${name} has no player start. Add a thing of type ${PLAYER_START}.`);
      }
      return [[name], ...lumpsOf(map, name)];
    }),
  );
}

export function packLumps(lumps: readonly Lump[]): Uint8Array {
  const directory = lumps.reduce((size, [, data]) => size + (data?.byteLength ?? 0), HEADER);
  const bytes = new Uint8Array(directory + lumps.length * ENTRY);
  const view = new DataView(bytes.buffer);
  bytes.set(asciiBytes('PWAD'));
  view.setInt32(4, lumps.length, true);
  view.setInt32(8, directory, true);
  let at = HEADER;
  lumps.forEach(([name, data = new Uint8Array()], index) => {
    const entry = directory + index * ENTRY;
    view.setInt32(entry, at, true);
    view.setInt32(entry + 4, data.byteLength, true);
    bytes.set(asciiBytes(name), entry + 8);
    bytes.set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength), at);
    at += data.byteLength;
  });
  return bytes;
}
