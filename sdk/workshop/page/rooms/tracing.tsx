import type { VNode } from 'preact';
import type { ParsedRoom } from '../../../../core/engine/level/parse-room.ts';
import { MARKER_CHARACTERS } from '../../../../core/engine/level/room-grid.ts';
import type { Point } from '../../../../core/engine/maths/geometry.ts';
import { colorOf } from './brushes.tsx';
import { type Draft, rowsOf } from './draft.ts';

const MARKER_SIGNS = new Set([...'0123456789', ...Object.values(MARKER_CHARACTERS)]);

export const squares = (tiles: readonly Point[]): string =>
  tiles.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join('');

/** What the tileset does not show, drawn over it in tiles: the grid, the void, markers and faults. */
export function Tracing({ draft, parsed }: { draft: Draft; parsed: ParsedRoom }): VNode {
  const rows = rowsOf(draft);
  const [width, height] = [rows[0].length, rows.length];
  const tiles = rows.flatMap((row, y) => row.map((sign, x) => ({ x, y, sign })));
  const markers = tiles.filter(({ sign }) => MARKER_SIGNS.has(sign) || draft.legend[sign]?.marker);
  const across = rows.map((_, y) => `M0 ${y}h${width}`);
  const down = rows[0].map((_, x) => `M${x} 0v${height}`);
  return (
    <>
      <path class="void" d={squares(tiles.filter(({ sign }) => sign === '_'))} />
      <path class="grid" d={`${[...across, ...down].join('')}M${width} 0v${height}H0`} />
      <path class="door" d={squares(tiles.filter(({ sign }) => sign === 'D'))} />
      <path class="cut-off" d={squares(parsed.cutOff ?? [])} />
      {markers.map(({ x, y, sign }) => (
        <g
          key={`${x} ${y}`}
          class="marker"
          transform={`translate(${x + 0.5} ${y + 0.5})`}
          style={{ color: colorOf(sign) }}
        >
          <circle r="0.38" />
          <text>{sign}</text>
        </g>
      ))}
      <path class="fault" d={squares(parsed.faults.map(({ row, column }) => ({ x: column, y: row })))} />
    </>
  );
}
