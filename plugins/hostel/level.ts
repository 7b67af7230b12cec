import { Rectangle } from 'cryptfall/plugins/doom';
import {
  type GeneratorContext,
  LevelBuilder,
  OPPOSITE,
  type Point,
  type Rect,
  ROOM_TYPES,
  type RoomType,
  type Side,
} from 'cryptfall/sdk';
import { keyIn } from './decor/populate.ts';
import { Door } from './elements/door.ts';
import { type Rotation, TILE } from './elements/frame.ts';
import type { Furniture } from './elements/furniture.ts';
import type { Hostel, Joint } from './elements/hostel.ts';
import type { Room } from './elements/room.ts';

const AHEAD: Readonly<Record<Rotation, Side>> = { 0: 'north', 90: 'west', 180: 'south', 270: 'east' };

const CENTREPIECE: Readonly<Partial<Record<RoomType, string>>> = {
  start: 'player',
  exit: 'stairs',
  boss: 'boss',
  treasure: 'chest',
  shop: 'shopkeeper',
};

/** A room with no type among its tags is one that the hero just passes through. */
const typeOf = ({ tags }: Room): RoomType =>
  (tags.find((tag) => ROOM_TYPES.includes(tag as RoomType)) as RoomType | undefined) ?? 'corridor';

/** A hostel as a Cryptfall level. Its elements must lie on whole tiles, with walls one tile thick. */
export function levelOf(hostel: Hostel, stage?: GeneratorContext<unknown>['stage']): LevelBuilder {
  const tracing = new Tracing(hostel);
  const { level } = tracing;
  const picture = () => level.picture();
  for (const room of hostel.rooms) tracing.dig(room);
  stage?.('placement', picture);
  for (const joint of hostel.joints) tracing.open(joint);
  stage?.('doors', picture);
  hostel.rooms.forEach((room, index) => {
    tracing.fill(room, index);
  });
  stage?.('furniture', picture);
  level.tileset = hostel.theme.rooms.corridor.tileset;
  return level;
}

/** Copies elements onto tiles. The map's y runs north, and the level's south. */
class Tracing {
  readonly level: LevelBuilder;
  readonly #west: number;
  readonly #north: number;
  readonly #indices = new Map<Room, number>();

  constructor({ rooms }: Hostel) {
    const site = around(rooms.flatMap((room) => room.floors)).grown(TILE);
    this.#west = site.x;
    this.#north = site.y + site.height;
    this.level = new LevelBuilder(site.width / TILE, site.height / TILE);
  }

  dig(room: Room): void {
    const floors = room.floors.map((floor) => this.#tilesOf(floor));
    const { x, y, width, height } = around(floors);
    const plan = { x, y, width, height, type: typeOf(room), tileset: room.style?.tileset };
    const shape = (x: number, y: number): boolean =>
      floors.some((floor) => floor.encloses({ x, y, width: 1, height: 1 }));
    this.#indices.set(room, this.level.addRoom(plan, floors.length > 1 ? shape : undefined));
  }

  open({ opening, near, far }: Joint): void {
    const { x, y, width, height } = this.#tilesOf(opening.footprint);
    const [from, to] = [this.#indices.get(near) ?? -1, this.#indices.get(far) ?? -1];
    const side = AHEAD[opening.frame.rotation];
    if (!(opening instanceof Door)) {
      this.level.mark({ type: 'decor', x, y, room: from, look: `window-${side}` });
      this.level.mark({ type: 'decor', x, y, room: to, look: `window-${OPPOSITE[side]}` });
      return;
    }
    const { kind, key } = opening;
    const style = kind === 'normal' ? 'plain' : kind === 'open' ? 'archway' : 'locked';
    const span = Math.max(width, height);
    this.level.link(from, { x, y, side, width: span, style, key }, to, {
      x,
      y,
      side: OPPOSITE[side],
      width: span,
      style,
      key,
    });
  }

  fill(room: Room, index: number): void {
    const { level } = this;
    const { runner, style, furniture, spots } = room;
    const { type } = level.rooms[index];
    if (runner && style?.runner) this.#lay(this.#tilesOf(runner), index, style.runner.look);
    for (const piece of furniture) this.#stand(piece, index);
    const heart = this.#tileAt(room.heart);
    const [centrepiece, key] = [CENTREPIECE[type], keyIn(room)];
    if (centrepiece) level.mark({ type: centrepiece, x: heart.x, y: heart.y, room: index });
    if (key) level.mark({ type: 'key', x: heart.x, y: heart.y, room: index, key });
    if (type !== 'combat') return;
    spots.forEach((spot, count) => {
      const { x, y } = this.#tileAt(spot);
      level.mark({ type: 'spawn', x, y, room: index, group: count % 2 });
    });
  }

  #stand({ piece, footprint, frame }: Furniture, room: number): void {
    const { level } = this;
    const box = this.#tilesOf(footprint);
    const look = piece.turns ? `${piece.look}-${OPPOSITE[AHEAD[frame.rotation]]}` : piece.look;
    if (!piece.solid) {
      if (piece.look) this.#lay(box, room, look);
      return;
    }
    const foot = box.y + box.height - 1;
    for (let y = box.y; y <= foot; y++) {
      for (let x = box.x; x < box.x + box.width; x++) {
        level.block(x, y);
        if (piece.look)
          level.mark({ type: 'decor', x, y, room, look: x === box.x && y === foot ? look : 'footprint' });
      }
    }
  }

  #lay({ x: left, y: top, width, height }: Rect, room: number, look: string | undefined): void {
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) this.level.mark({ type: 'decor', x, y, room, look });
    }
  }

  #tilesOf({ x, y, width, height }: Rect): Rectangle {
    return new Rectangle(
      (x - this.#west) / TILE,
      (this.#north - y - height) / TILE,
      width / TILE,
      height / TILE,
    );
  }

  /** The tile to the south-east of a corner. */
  #tileAt({ x, y }: Point): Point {
    return { x: (x - this.#west) / TILE, y: (this.#north - y) / TILE };
  }
}

const around = (rectangles: readonly Rectangle[]): Rectangle =>
  rectangles.length === 1 ? rectangles[0] : Rectangle.around(rectangles.flatMap(({ corners }) => corners));
