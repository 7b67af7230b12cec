import { type Doorway, type GridSize, OPPOSITE, type Rect, type Route } from 'cryptfall/sdk';
import { BOSS, type Corridor, doorwayAt, type Layout, runsAcross, wallSpan } from './layout.ts';
import type { Site } from './negotiation.ts';
import { mirrorsAcross, mirrorsDown } from './sowing.ts';

/** The edge of the field that a mirror stands on. */
type Edge = 'east' | 'south';

/** A door with a straight run to a mirror, which will join its room to its own reflection. */
interface Crossing {
  readonly room: number;
  readonly doorway: Doorway;
}

/** Reflects the field into the rest of the level. Undefined if no corridor can reach one of the mirrors. */
export function unfold(field: Layout, site: Site): Layout | undefined {
  const { options } = site;
  const edges: Edge[] = [];
  if (mirrorsAcross(options)) edges.push('east');
  if (mirrorsDown(options)) edges.push('south');
  let crossings = edges.flatMap((edge) => findCrossings(field, edge, site));
  let { rooms, corridors } = field;
  for (const edge of edges) {
    const mirror = new Mirror(edge, options, options.corridorWidth, rooms.length);
    const bridges = crossings
      .filter(({ doorway }) => doorway.side === edge)
      .map((door) => mirror.bridge(door));
    if (bridges.length === 0) return undefined;
    crossings = crossings.flatMap((door) =>
      door.doorway.side === edge ? [] : [door, mirror.crossing(door)],
    );
    corridors = [...corridors, ...corridors.map((corridor) => mirror.corridor(corridor)), ...bridges];
    rooms = [...rooms, ...rooms.map((room) => mirror.rect(room))];
  }
  return { width: options.width, height: options.height, rooms, corridors };
}

/** The rooms nearest the mirror get the crossings, each as close to the centre of its wall as it can be. */
function findCrossings(field: Layout, edge: Edge, { router, options }: Site): Crossing[] {
  const wanted = 1 + Math.floor(options.loops * Math.sqrt(field.rooms.length));
  const reach = ({ x, y, width, height }: Rect): number => (edge === 'east' ? x + width : y + height);
  const inside = { x: 1, y: 1, width: field.width - 2, height: field.height - 2 };
  const nearestFirst = [...field.rooms.keys()].sort((a, b) => reach(field.rooms[b]) - reach(field.rooms[a]));
  const crossings: Crossing[] = [];
  for (const room of nearestFirst) {
    if (crossings.length === wanted) break;
    if (room === BOSS) continue;
    const { first, last } = wallSpan(field.rooms[room], edge, options.corridorWidth);
    const offCentre = (place: number): number => Math.abs(2 * place - first - last);
    let best: { doorway: Doorway; run: Route; strain: number } | undefined;
    for (let place = first; place <= last; place++) {
      const doorway = doorwayAt(field.rooms[room], edge, place);
      const run = router.straight(doorway, { ...doorwayAt(inside, edge, place), side: OPPOSITE[edge] });
      const strain = (run?.cost ?? Infinity) + offCentre(place);
      if (run && (!best || strain < best.strain)) best = { doorway, run, strain };
    }
    if (!best) continue;
    router.reserve(best.run);
    crossings.push({ room, doorway: best.doorway });
  }
  return crossings;
}

class Mirror {
  readonly #edge: Edge;
  readonly #level: GridSize;
  readonly #doorWidth: number;
  /** Added to a room's number to give that of its reflection. */
  readonly #twin: number;

  constructor(edge: Edge, level: GridSize, doorWidth: number, twin: number) {
    this.#edge = edge;
    this.#level = level;
    this.#doorWidth = doorWidth;
    this.#twin = twin;
  }

  rect({ x, y, width, height }: Rect): Rect {
    return this.#edge === 'east'
      ? { x: this.#level.width - x - width, y, width, height }
      : { x, y: this.#level.height - y - height, width, height };
  }

  crossing({ room, doorway }: Crossing): Crossing {
    return { room: room + this.#twin, doorway: this.#doorway(doorway) };
  }

  corridor({ from, to, doorways, yielded, route }: Corridor): Corridor {
    return {
      from: from + this.#twin,
      to: to + this.#twin,
      doorways: [this.#doorway(doorways[0]), this.#doorway(doorways[1])],
      yielded,
      route: { ...route, strokes: route.strokes.map((stroke) => this.rect(stroke)) },
    };
  }

  /** The corridor from a crossing to its reflection. Its doors had no part in the negotiation. */
  bridge({ room, doorway: near }: Crossing): Corridor {
    const far = this.#doorway(near);
    const apart = far.x - near.x + far.y - near.y;
    const length = Math.max(0, apart - 1);
    const stroke =
      this.#edge === 'east'
        ? { x: near.x + 1, y: near.y, width: length, height: this.#doorWidth }
        : { x: near.x, y: near.y + 1, width: this.#doorWidth, height: length };
    const kind = apart === 0 ? 'shared' : 'straight';
    const route: Route = { kind, cost: 0, turns: 0, length, strokes: length > 0 ? [stroke] : [] };
    return { from: room, to: room + this.#twin, doorways: [near, far], yielded: [true, true], route };
  }

  #doorway({ x, y, side }: Doorway): Doorway {
    const [width, height] = runsAcross(side) ? [this.#doorWidth, 1] : [1, this.#doorWidth];
    const image = this.rect({ x, y, width, height });
    return {
      x: image.x,
      y: image.y,
      side: runsAcross(side) === runsAcross(this.#edge) ? OPPOSITE[side] : side,
    };
  }
}
