// A WAD reader that shares nothing with the writer.

const nameAt = (bytes: Buffer, at: number) => bytes.toString('latin1', at, at + 8).replace(/\0.*/s, '');

export function readLumps(wad: Uint8Array) {
  const bytes = Buffer.from(wad.buffer, wad.byteOffset, wad.byteLength);
  return Array.from({ length: bytes.readInt32LE(4) }, (_, index) => {
    const entry = bytes.readInt32LE(8) + index * 16;
    const start = bytes.readInt32LE(entry);
    return {
      name: nameAt(bytes, entry + 8),
      data: bytes.subarray(start, start + bytes.readInt32LE(entry + 4)),
    };
  });
}

/** Each field is a 16-bit number, or with `$` an eight-letter name. */
function records(data: Buffer, layout: string) {
  const list = [];
  const fields = layout.split(' ');
  for (let at = 0; at < data.length; ) {
    const record = {};
    for (const field of fields) {
      const isName = field.startsWith('$');
      record[field.replace('$', '')] = isName ? nameAt(data, at) : data.readInt16LE(at);
      at += isName ? 8 : 2;
    }
    list.push(record);
  }
  return list;
}

/** The maps of a binary WAD, in the shape of a `DoomMap` with its tree. */
export function readMaps(wad: Uint8Array) {
  const lumps = readLumps(wad);
  return lumps.flatMap(({ name }, index) => {
    if (!/^MAP\d\d$/.test(name)) return [];
    const lump = (wanted) => lumps.slice(index).find((other) => other.name === wanted).data;
    return {
      name,
      lump,
      things: records(lump('THINGS'), 'x y angle type flags'),
      linedefs: records(lump('LINEDEFS'), 'from to flags special tag front back'),
      sidedefs: records(lump('SIDEDEFS'), 'offsetX offsetY $upper $lower $middle sector'),
      vertexes: records(lump('VERTEXES'), 'x y'),
      segs: records(lump('SEGS'), 'from to angle linedef side offset'),
      subsectors: records(lump('SSECTORS'), 'count first'),
      nodes: records(
        lump('NODES'),
        'x y dx dy rTop rBottom rLeft rRight lTop lBottom lLeft lRight right left',
      ),
      sectors: records(lump('SECTORS'), 'floorHeight ceilingHeight $floor $ceiling light special tag'),
    };
  });
}
