import { Rectangle } from 'cryptfall/plugins/doom';
import type { Content, Random, Rect } from 'cryptfall/sdk';
import { Frame, type Rotation, TILE } from '../elements/frame.ts';
import { Furniture } from '../elements/furniture.ts';
import type { Opening } from '../elements/opening.ts';
import type { Room, RoomStyle } from '../elements/room.ts';
import { Window } from '../elements/window.ts';
import type { FurnitureDocument } from '../schemas.gen.ts';
import { FloorSpace, Use } from './floor-space.ts';

type Order = RoomStyle['furniture'][number];

const ROTATIONS: readonly Rotation[] = [0, 90, 180, 270];
/** Places tried for each piece or monster's spot before it is left out. */
const TRIES = 12;
const TILES_A_SPOT = 24;
const MOST_SPOTS = 10;

/** Furnishes a room as its style asks, and finds spots for monsters. Every door keeps a lane to the middle. */
export function furnish(room: Room, openings: readonly Opening[], content: Content, random: Random): void {
  const furnisher = new Furnisher(room, random);
  for (const opening of openings) furnisher.respect(opening.footprint, opening instanceof Window);
  for (const arm of room.floors.slice(1)) furnisher.respect(arm, false);
  const orders = room.style?.furniture ?? [];
  for (let i = 0; i < orders.length; i++) {
    const order = orders[i];
    if (!random.chance(order.chance)) continue;
    const id = typeof order.piece === 'string' ? order.piece : random.pick(order.piece);
    furnisher.fulfil(order, content.get('furniture', id));
  }
  furnisher.findSpots();
}

/** It works in the room's own tiles. */
class Furnisher {
  readonly #room: Room;
  readonly #random: Random;
  readonly #space: FloorSpace;
  readonly #middleX: number;
  readonly #middleY: number;

  constructor(room: Room, random: Random) {
    const space = new FloorSpace(Math.floor(room.width / TILE), Math.floor(room.height / TILE));
    this.#room = room;
    this.#random = random;
    this.#space = space;
    this.#middleX = Math.floor(room.aisle / TILE);
    this.#middleY = space.height >> 1;
    const reach = room.tags.length > 0 ? 2 : 1;
    space.reserve(this.#middleX - reach, this.#middleY - reach, 2 * reach, 2 * reach, Use.lane);
    space.reserve(this.#middleX - 1, this.#middleY - 1, 2, 2, Use.stood);
    const { runner } = room;
    if (runner) this.#reserve(this.#tilesOf(runner), Use.lane);
    for (const { footprint, piece } of room.furniture) this.#occupy(this.#tilesOf(footprint), piece);
  }

  /** Keeps tall pieces from an opening, and the way clear from a door to the middle. */
  respect(opening: Rect, isWindow: boolean): void {
    const space = this.#space;
    const { x, y, width, height } = this.#tilesOf(opening);
    space.reserve(x - 1, y - 1, width + 2, height + 2, Use.opening);
    if (isWindow) return;
    space.reserve(x - 2, y - 2, width + 4, height + 4, Use.stood);
    const inSideWall = x < 0 || x >= space.width;
    const turn = inSideWall
      ? { x: this.#middleX - 1, y, width: 2, height }
      : { x, y: this.#middleY - 1, width, height: 2 };
    const middle = { x: this.#middleX - 1, y: this.#middleY - 1, width: 2, height: 2 };
    this.#reserve(spanning({ x, y, width, height }, turn), Use.lane);
    this.#reserve(spanning(turn, middle), Use.lane);
  }

  fulfil({ place, count, per, gap }: Order, piece: FurnitureDocument): void {
    const { width, height } = this.#space;
    const centred = this.#middleX - (piece.width >> 1);
    if (place === 'middle') this.#stand(piece, centred, this.#middleY - (piece.depth >> 1), 0);
    else if (place === 'aisle' || place === 'rows') {
      for (const x of place === 'aisle' ? [centred] : spaced(width, piece.width, gap)) {
        for (const y of spaced(height, piece.depth, gap)) this.#stand(piece, x, y, 0);
      }
    } else {
      let wanted = per ? Math.round((width * height) / per) : count;
      for (let tries = wanted * TRIES; wanted > 0 && tries > 0; tries--) {
        if (this.#standByChance(piece, place)) wanted--;
      }
    }
  }

  findSpots(): void {
    const space = this.#space;
    const { spots, frame } = this.#room;
    const wanted = Math.min(MOST_SPOTS, Math.ceil((space.width * space.height) / TILES_A_SPOT));
    for (let tries = wanted * TRIES; spots.length < wanted && tries > 0; tries--) {
      const x = this.#random.int(0, space.width - 2);
      const y = this.#random.int(0, space.height - 2);
      if (!space.isFree(x, y, 2, 2, Use.solid | Use.stood)) continue;
      space.reserve(x, y, 2, 2, Use.stood);
      spots.push(frame.point((x + 1) * TILE, (y + 1) * TILE));
    }
  }

  #standByChance(piece: FurnitureDocument, place: Order['place']): boolean {
    const random = this.#random;
    const rotation = random.pick(ROTATIONS);
    const turned = rotation % 180 !== 0;
    const lastX = this.#space.width - (turned ? piece.depth : piece.width);
    const lastY = this.#space.height - (turned ? piece.width : piece.depth);
    let x = place === 'corner' ? random.int(0, 1) * lastX : random.int(0, lastX);
    let y = place === 'corner' ? random.int(0, 1) * lastY : random.int(0, lastY);
    if (place !== 'anywhere') {
      if (turned) x = rotation === 90 ? lastX : 0;
      else y = rotation === 0 ? 0 : lastY;
    }
    return this.#stand(piece, x, y, rotation);
  }

  /** Tries the piece with the corner of its footprint that is nearest the room's origin at (x, y). */
  #stand(piece: FurnitureDocument, x: number, y: number, rotation: Rotation): boolean {
    const space = this.#space;
    const turned = rotation % 180 !== 0;
    const width = turned ? piece.depth : piece.width;
    const height = turned ? piece.width : piece.depth;
    const shunned = Use.furnished | (piece.solid ? Use.lane : 0) | (piece.tall ? Use.opening : 0);
    if (!space.isFree(x, y, width, height, shunned)) return false;
    const box = { x, y, width, height };
    if (piece.solid && !space.staysWhole(box)) return false;
    const position = {
      x: (rotation === 90 || rotation === 180 ? x + width : x) * TILE,
      y: (rotation >= 180 ? y + height : y) * TILE,
    };
    if (piece.turns) {
      const front = new Frame(position.x / TILE, position.y / TILE, rotation).rectangle(
        0,
        piece.depth,
        piece.width,
        1,
      );
      if (!space.isFree(front.x, front.y, front.width, front.height, Use.solid)) return false;
      this.#reserve(front, Use.lane);
    }
    this.#occupy(box, piece);
    this.#room.furnish(new Furniture({ piece, position, rotation }));
    return true;
  }

  #occupy(box: Rect, { solid }: FurnitureDocument): void {
    this.#reserve(box, solid ? Use.furnished | Use.solid : Use.furnished);
  }

  #reserve({ x, y, width, height }: Rect, use: number): void {
    this.#space.reserve(x, y, width, height, use);
  }

  /** The room's tiles that a rectangle of the map touches. */
  #tilesOf(rectangle: Rect): Rect {
    const { x, y, width, height } = this.#room.frame.measure(rectangle);
    const [left, near] = [Math.floor(x / TILE), Math.floor(y / TILE)];
    const [right, far] = [Math.ceil((x + width) / TILE), Math.ceil((y + height) / TILE)];
    return { x: left, y: near, width: right - left, height: far - near };
  }
}

const spanning = (a: Rect, b: Rect): Rect =>
  Rectangle.between(
    { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y) },
    { x: Math.max(a.x + a.width, b.x + b.width), y: Math.max(a.y + a.height, b.y + b.height) },
  );

/** Where pieces of a size start, when as many as fit are spread about the middle of a length. */
function spaced(length: number, size: number, gap: number): number[] {
  const count = Math.max(1, Math.floor((length - 2 + gap) / (size + gap)));
  const starts: number[] = [];
  for (let at = (length - count * (size + gap) + gap) >> 1; starts.length < count; at += size + gap)
    starts.push(at);
  return starts;
}
