import { centreOf, chartFloor, joinBoxes, type Rect, type RunView, TILE_SIZE } from 'cryptfall/sdk';
import type { Ui } from './ui.ts';

/** Pixels for each tile, so that a floor of two known rooms does not fill the frame. */
const LARGEST_SCALE = 1.2;
const ICON_ROOM = 8;

function boundsOf(rects: readonly Rect[]): Rect {
  return rects.reduce((a, b) => {
    const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
    const width = Math.max(a.x + a.width, b.x + b.width) - x;
    return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y };
  });
}

/** All that the player knows of the floor, fitted into a frame. */
export function drawMap({ draw, theme, time }: Ui, run: RunView, frame: Rect): void {
  const { colors } = theme;
  const chart = chartFloor(run);
  const hero = { x: run.hero.x / TILE_SIZE, y: run.hero.y / TILE_SIZE, width: 0, height: 0 };
  const known = boundsOf([hero, ...chart.rooms.map(({ room }) => room)]);
  const scale = Math.min(LARGEST_SCALE, frame.width / known.width, frame.height / known.height);
  const [from, to] = [centreOf(known), centreOf(frame)];
  const boxOf = ({ x, y, width, height }: Rect): Rect => ({
    x: Math.round(to.x + (x - from.x) * scale),
    y: Math.round(to.y + (y - from.y) * scale),
    width: Math.max(2, Math.round(width * scale)),
    height: Math.max(2, Math.round(height * scale)),
  });

  for (const [a, b] of chart.links) {
    for (const line of joinBoxes(boxOf(a), boxOf(b))) draw.rect(line, { fill: colors.faint });
  }
  for (const { room, index, discovered } of chart.rooms) {
    const box = boxOf(room);
    const roomy = box.width >= ICON_ROOM && box.height >= ICON_ROOM;
    const { x, y } = centreOf(box);
    draw.rect(box, { fill: colors.panel, outline: colors.edge });
    if (!discovered) {
      if (roomy) draw.text('?', x, y - 4, { align: 'center', color: colors.faint });
      continue;
    }
    const { color = colors.dim, sprite } = theme.rooms[room.type] ?? {};
    draw.rect(box, { fill: color, opacity: 0.3 });
    draw.rect(box, { outline: index === run.roomIndex ? colors.glow : color });
    if (sprite && roomy) draw.sprite(sprite, x, y);
  }
  const dot = boxOf(hero);
  const fill = time % 0.8 < 0.5 ? colors.glow : colors.text;
  draw.rect({ x: dot.x - 2, y: dot.y - 2, width: 4, height: 4 }, { fill, outline: colors.ink });
}
