import {
  centreOf,
  chartFloor,
  clamp,
  defineWidget,
  grown,
  joinBoxes,
  lerp,
  type Rect,
  type Room,
  TILE_SIZE,
  type Widget,
} from 'cryptfall/sdk';
import type { HudDocument } from './schemas.gen.ts';

/** The share of the way to the hero's room that the map scrolls in a second. */
const SCROLL = 10;

export const minimap = ({ minimap: look, panel, edge }: HudDocument): Widget =>
  defineWidget({
    draw({ draw, run, app, time, state }) {
      if (!app.settings.minimap || app.screen) return;
      const hero = { x: run.hero.x / TILE_SIZE, y: run.hero.y / TILE_SIZE };
      const goal = run.room ? centreOf(run.room) : hero;
      const focus = state(() => ({ ...goal, time, floor: run.floor.number }));
      const share = focus.floor === run.floor.number ? Math.min(1, (time - focus.time) * SCROLL) : 1;
      const [x, y] = [lerp(focus.x, goal.x, share), lerp(focus.y, goal.y, share)];
      Object.assign(focus, { x, y, time, floor: run.floor.number });

      const middle = centreOf(look);
      const left = Math.round(middle.x - x * look.scale);
      const top = Math.round(middle.y - y * look.scale);
      const boxOf = (room: Room): Rect => {
        const width = clamp(Math.round(room.width * look.scale), look.smallest[0], look.largest[0]);
        const height = clamp(Math.round(room.height * look.scale), look.smallest[1], look.largest[1]);
        const centre = centreOf(room);
        return {
          x: left + Math.round(centre.x * look.scale - width / 2),
          y: top + Math.round(centre.y * look.scale - height / 2),
          width,
          height,
        };
      };
      const pane = grown(look, -1);
      const paint = (rect: Rect, fill: string): void => {
        const [x, y] = [Math.max(rect.x, pane.x), Math.max(rect.y, pane.y)];
        const width = Math.min(rect.x + rect.width, pane.x + pane.width) - x;
        const height = Math.min(rect.y + rect.height, pane.y + pane.height) - y;
        if (width > 0 && height > 0) draw.rect({ x, y, width, height }, { fill });
      };

      draw.rect(look, { fill: panel, outline: edge });
      const chart = chartFloor(run);
      for (const [from, to] of chart.links) {
        for (const line of joinBoxes(boxOf(from), boxOf(to))) paint(line, look.link);
      }
      for (const { room, index, discovered } of chart.rooms) {
        const box = boxOf(room);
        if (index === run.roomIndex) paint(grown(box, 1), look.current);
        paint(box, discovered ? (look.rooms[room.type] ?? look.link) : look.unknown);
        if (!discovered) paint(grown(box, -1), panel);
      }
      if (!run.room)
        paint({ x: Math.floor(middle.x), y: Math.floor(middle.y), width: 1, height: 1 }, look.current);
    },
  });
