import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Pixels } from '../../../../core/engine/art/pixels.ts';
import type { ParsedRoom } from '../../../../core/engine/level/parse-room.ts';
import { clamp, type Point } from '../../../../core/engine/maths/geometry.ts';
import { Picture } from '../controls.tsx';
import { type Brush, type Draft, line, mirrored, painted, patchAt, rectangle, rowsOf } from './draft.ts';
import { squares, Tracing } from './tracing.tsx';

export const TOOLS = ['pencil', 'rectangle', 'fill'] as const;
export type Tool = (typeof TOOLS)[number];

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** A drag under way, or a rectangle begun from the keyboard. */
interface Stroke {
  /** The draft from before it. */
  readonly from: Draft;
  readonly start: Point;
  /** Where the pencil has been. */
  readonly trail: Point[];
}

interface Props {
  readonly draft: Draft;
  readonly parsed: ParsedRoom;
  readonly pixels: Pixels | undefined;
  readonly brush: Brush;
  readonly tool: Tool;
  readonly mirror: boolean;
  /** Takes up the brush of a character, if there is one. */
  pick(sign: string): Brush | undefined;
  onChange(draft: Draft, from: Draft): void;
}

/** The room, to paint on with the mouse or the keyboard. */
export function Canvas({ draft, parsed, pixels, brush, tool, mirror, pick, onChange }: Props): VNode {
  const rows = rowsOf(draft);
  const [width, height] = [rows[0].length, rows.length];
  const inside = ({ x, y }: Point): Point => ({ x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) });
  const [wanted, setCursor] = useState<Point>({ x: 1, y: 1 });
  const cursor = inside(wanted);
  const stroke = useRef<Stroke | undefined>(undefined);

  const paint = (from: Draft, tiles: readonly Point[], paintWith = brush): void =>
    onChange(painted(from, mirror ? mirrored(from, tiles) : tiles, paintWith), from);
  const moveTo = (tile: Point): void => {
    if (tile.x !== wanted.x || tile.y !== wanted.y) setCursor(tile);
    if (!stroke.current) return;
    const { from, start, trail } = stroke.current;
    trail.push(...line(trail.at(-1) ?? start, tile));
    paint(
      from,
      tool === 'pencil' ? trail : tool === 'rectangle' ? rectangle(start, tile) : patchAt(from, start),
    );
  };
  const begin = (tile: Point): void => {
    stroke.current = { from: draft, start: tile, trail: [] };
    moveTo(tile);
  };
  const end = (): void => {
    stroke.current = undefined;
  };

  const tileUnder = ({ clientX, clientY, currentTarget }: PointerEvent): Point => {
    const toTiles = (currentTarget as HTMLElement).querySelector('svg')?.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toTiles);
    return { x: Math.floor(x), y: Math.floor(y) };
  };
  const press = (event: PointerEvent): void => {
    const tile = tileUnder(event);
    const sign = rows[tile.y]?.[tile.x];
    if (!sign) return;
    if (event.button !== 0) return void pick(sign);
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    begin(tile);
  };
  const type = (event: KeyboardEvent): void => {
    const { key, shiftKey } = event;
    const isAltGr = event.getModifierState('AltGraph');
    if (!isAltGr && (event.ctrlKey || event.metaKey || event.altKey)) {
      end();
      return;
    }
    const step = ARROWS[key];
    const typed = key.length === 1 ? (pick(key) ?? pick(key.toUpperCase())) : undefined;
    if (step) {
      const next = inside({ x: cursor.x + step.x, y: cursor.y + step.y });
      if (shiftKey && !stroke.current) paint(draft, [cursor, next]);
      moveTo(next);
    } else if (key === ' ' || key === 'Enter') {
      const isBeginning = !stroke.current;
      if (isBeginning) begin(cursor);
      if (!isBeginning || tool !== 'rectangle') end();
    } else if (typed) {
      end();
      paint(draft, [cursor], typed);
    } else return;
    event.preventDefault();
  };

  return (
    <div
      class="easel canvas"
      role="application"
      aria-label={`Tiles. Column ${cursor.x}, row ${cursor.y}: ${rows[cursor.y][cursor.x]}`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes keys
      tabIndex={0}
      onPointerDown={press}
      onPointerMove={(event) => moveTo(inside(tileUnder(event)))}
      onLostPointerCapture={end}
      onBlur={end}
      onContextMenu={(event) => event.preventDefault()}
      onKeyDown={type}
    >
      <Picture pixels={pixels} />
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <Tracing draft={draft} parsed={parsed} />
        <path class="cursor" d={squares(mirror ? mirrored(draft, [cursor]) : [cursor])} />
      </svg>
      <p class="caption">{`${cursor.x}, ${cursor.y}`}</p>
    </div>
  );
}
