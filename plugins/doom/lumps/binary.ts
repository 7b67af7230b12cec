import { Rectangle } from '../geometry/rectangle.ts';
import { type DoomMap, NO_TEXTURE } from '../map/doom-map.ts';
import { buildBlockmap } from './blockmap.ts';
import { checkLimit } from './limits.ts';
import { buildNodes, SEG_WORDS, SUBSECTOR_WORDS } from './nodes.ts';
import { buildReject } from './reject.ts';
import { type Lump, packMaps } from './wad-file.ts';

/** A WAD that vanilla Doom II plays as it is, with the maps as MAP01 onward. */
export function writeWad(maps: readonly DoomMap[]): Uint8Array {
  checkLimit('the WAD', 'maps', maps.length);
  return packMaps(maps, binaryLumps);
}

function binaryLumps(map: DoomMap, name: string): Lump[] {
  const { linedefs, sidedefs, sectors, things } = map;
  const bounds = Rectangle.around(map.vertexes);
  const { x, y, width, height } = bounds;
  checkLimit(name, 'units across', Math.max(width, height));
  checkLimit(name, 'units from the origin', Math.max(-x, -y, x + width, y + height));
  checkLimit(name, 'linedefs', linedefs.length);
  checkLimit(name, 'sidedefs', sidedefs.length);
  checkLimit(name, 'sectors', sectors.length);
  const blockmap = buildBlockmap(map, bounds);
  checkLimit(name, 'BLOCKMAP bytes', blockmap.byteLength);
  const tree = buildNodes(map);
  checkLimit(name, 'vertexes', tree.vertexes.length);
  checkLimit(name, 'segs', tree.segs.length / SEG_WORDS);
  checkLimit(name, 'subsectors', tree.subsectors.length / SUBSECTOR_WORDS);
  return [
    ['THINGS', thingWords(things)],
    ['LINEDEFS', linedefWords(linedefs)],
    ['SIDEDEFS', sidedefWords(sidedefs)],
    ['VERTEXES', vertexWords(tree.vertexes)],
    ['SEGS', tree.segs],
    ['SSECTORS', tree.subsectors],
    ['NODES', tree.nodes],
    ['SECTORS', sectorWords(sectors)],
    ['REJECT', buildReject(map)],
    ['BLOCKMAP', blockmap],
  ];
}

/** A name fills four words, two letters to each, padded with zeros. */
function writeName(words: Int16Array, at: number, name: string): void {
  if (name === NO_TEXTURE) words[at] = 45;
  else for (let i = 0; i < name.length; i++) words[at + (i >> 1)] |= name.charCodeAt(i) << ((i & 1) * 8);
}

function thingWords(things: DoomMap['things']): Int16Array {
  const words = new Int16Array(things.length * 5);
  let at = 0;
  for (const { x, y, angle, type, flags } of things) {
    words[at++] = x;
    words[at++] = y;
    words[at++] = angle;
    words[at++] = type;
    words[at++] = flags;
  }
  return words;
}

function linedefWords(linedefs: DoomMap['linedefs']): Int16Array {
  const words = new Int16Array(linedefs.length * 7);
  let at = 0;
  for (const { from, to, flags, special, tag, front, back } of linedefs) {
    words[at++] = from;
    words[at++] = to;
    words[at++] = flags;
    words[at++] = special;
    words[at++] = tag;
    words[at++] = front;
    words[at++] = back;
  }
  return words;
}

function sidedefWords(sidedefs: DoomMap['sidedefs']): Int16Array {
  const words = new Int16Array(sidedefs.length * 15);
  let at = 0;
  for (const { offsetX, offsetY, upper, lower, middle, sector } of sidedefs) {
    words[at] = offsetX;
    words[at + 1] = offsetY;
    writeName(words, at + 2, upper);
    writeName(words, at + 6, lower);
    writeName(words, at + 10, middle);
    words[at + 14] = sector;
    at += 15;
  }
  return words;
}

function vertexWords(vertexes: DoomMap['vertexes']): Int16Array {
  const words = new Int16Array(vertexes.length * 2);
  let at = 0;
  for (const { x, y } of vertexes) {
    words[at++] = x;
    words[at++] = y;
  }
  return words;
}

function sectorWords(sectors: DoomMap['sectors']): Int16Array {
  const words = new Int16Array(sectors.length * 13);
  let at = 0;
  for (const { floorHeight, ceilingHeight, floor, ceiling, light, special, tag } of sectors) {
    words[at] = floorHeight;
    words[at + 1] = ceilingHeight;
    writeName(words, at + 2, floor);
    writeName(words, at + 6, ceiling);
    words[at + 10] = light;
    words[at + 11] = special;
    words[at + 12] = tag;
    at += 13;
  }
  return words;
}
