import type { Rectangle } from '../geometry/rectangle.ts';
import type { DoomMap } from '../map/doom-map.ts';

const BLOCK = 128;
const HEADER = 4;
/** Keeps the edges of blocks off the grid that walls are drawn on. */
const MARGIN = 3;

/** For each 128-unit block, the lines that pass through it. Blocks with equal lists share one. */
export function buildBlockmap({ vertexes, linedefs }: DoomMap, bounds: Rectangle): Int16Array {
  const west = bounds.x - MARGIN;
  const south = bounds.y - MARGIN;
  const columns = Math.floor((bounds.width + MARGIN) / BLOCK) + 1;
  const rows = Math.floor((bounds.height + MARGIN) / BLOCK) + 1;
  // Each block's lines are a linked list: `entries` holds pairs of a line and the place of the next pair.
  const heads = new Int32Array(columns * rows);
  const entries = [0, 0];
  for (let index = linedefs.length - 1; index >= 0; index--) {
    const from = vertexes[linedefs[index].from];
    const to = vertexes[linedefs[index].to];
    const a = from.x <= to.x ? from : to;
    const b = from.x <= to.x ? to : from;
    const slope = a.x === b.x ? 0 : (b.y - a.y) / (b.x - a.x);
    const lastColumn = (b.x - west) >> 7;
    let enters = a.y - south;
    for (let column = (a.x - west) >> 7; column <= lastColumn; column++) {
      const leaves =
        (column === lastColumn ? b.y : a.y + slope * (west + (column + 1) * BLOCK - a.x)) - south;
      for (let row = Math.min(enters, leaves) >> 7; row <= Math.max(enters, leaves) >> 7; row++) {
        heads[row * columns + column] = entries.push(index, heads[row * columns + column]) - 2;
      }
      enters = leaves;
    }
  }

  const words = new Int16Array(HEADER + heads.length + 2 + (entries.length / 2) * 3);
  words.set([west, south, columns, rows]);
  const empty = HEADER + heads.length;
  words[empty + 1] = -1;
  let end = empty + 2;
  // Lists that are equal start with the same line, and come from blocks along it.
  const lastListFrom = new Int32Array(linedefs.length);
  for (let block = 0; block < heads.length; block++) {
    words[HEADER + block] = empty;
    if (heads[block] === 0) continue;
    const firstLine = entries[heads[block]];
    const earlier = lastListFrom[firstLine];
    let same = earlier > 0;
    let length = 1;
    // A list that turned out to be a repeat may have left its lines here.
    words[end] = 0;
    for (let entry = heads[block]; entry > 0; entry = entries[entry + 1], length++) {
      words[end + length] = entries[entry];
      same &&= words[earlier + length] === entries[entry];
    }
    words[end + length] = -1;
    if (!same || words[earlier + length] !== -1) {
      lastListFrom[firstLine] = end;
      end += length + 1;
    }
    words[HEADER + block] = lastListFrom[firstLine];
  }
  return words.subarray(0, end);
}
