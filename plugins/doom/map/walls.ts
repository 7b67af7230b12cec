import { distance, type Point as Position, Refusal } from 'cryptfall/sdk';
import type { BorderVisitor, Trim } from './borders.ts';
import {
  KEYS,
  type Linedef,
  LineFlag,
  NO_TEXTURE,
  type Sector,
  type Sidedef,
  SKY,
  Special,
} from './doom-map.ts';
import type { Region } from './region.ts';
import type { Texture } from './textures.ts';

/** Doom repeats every wall texture at this height. */
const COURSE = 128;

/** A sidedef with a texture that should run on from the wall before it. */
interface Run {
  readonly sidedef: { offsetX: number };
  readonly texture: Texture;
  readonly length: number;
  readonly to: number;
  /** Another that starts at the same vertex. */
  readonly sibling: Run | undefined;
  next: Run | undefined;
  led: boolean;
  aligned: boolean;
}

type OpenRegion = Region & { readonly solid: false };

const isOpen = (region: Region | undefined): region is OpenRegion => region !== undefined && !region.solid;

function actionOf({ properties: { door, action } }: Region): number {
  if (!door) return action ?? 0;
  return door.key ? KEYS[door.key].door : Special.door;
}

/** Turns borders into linedefs and textured sidedefs. */
export class Walls {
  readonly vertexes: Position[] = [];
  readonly linedefs: Linedef[] = [];
  readonly sidedefs: Sidedef[] = [];
  readonly sectors: Sector[] = [];
  readonly #slots: Int32Array;
  readonly #runs: Run[] = [];
  readonly #runFrom: (Run | undefined)[] = [];

  /** `corners` is how many the regions and trims have between them. */
  constructor(corners: number) {
    this.#slots = new Int32Array(1 << (33 - Math.clz32(corners))).fill(-1);
  }

  readonly add: BorderVisitor = (from, to, right, left, trim) => {
    if (!isOpen(left)) {
      if (isOpen(right)) this.#addLine(from, to, right, left, trim);
    } else if (!isOpen(right) || (!trim?.special && actionOf(right) !== 0)) {
      this.#addLine(to, from, left, right, trim);
    } else this.#addLine(from, to, right, left, trim);
  };

  /** Shifts each texture to go on from where the wall before it left off, round corners too. */
  align(): void {
    for (const run of this.#runs) {
      let next = this.#runFrom[run.to];
      while (next && (next.texture !== run.texture || next.led)) next = next.sibling;
      run.next = next;
      if (next) next.led = true;
    }
    for (const run of this.#runs) if (!run.led) alignFrom(run);
    for (const run of this.#runs) alignFrom(run);
  }

  #addLine(
    start: Position,
    end: Position,
    front: Region,
    behind: Region | undefined,
    trim: Trim | undefined,
  ): void {
    const from = this.#vertex(start);
    const to = this.#vertex(end);
    // Nearly all lines are level or upright, and a whole number takes no memory of its own in a run.
    const isSquare = start.x === end.x || start.y === end.y;
    const length = isSquare ? Math.abs(end.x - start.x + end.y - start.y) : distance(start, end);
    let special = trim?.special ?? 0;
    let flags: number = trim?.blocking ? LineFlag.blocking : 0;
    let back = -1;
    const first = this.sidedefs.length;
    if (isOpen(behind)) {
      if (trim?.middle && !trim.middle.onePatch) {
        throw new Refusal(
          `${trim.name} hangs "${trim.middle.name}" in an opening, where Doom can draw only a texture of one patch. Try MIDGRATE or MIDBARS3.`,
        );
      }
      flags |= LineFlag.twoSided | this.#addOpening(from, to, length, front, behind, trim?.middle);
      flags |= this.#addOpening(to, from, length, behind, front, trim?.middle);
      if (behind.properties.door?.secret) flags |= LineFlag.secret;
      special ||= actionOf(behind);
      back = first + 1;
    } else {
      const texture = trim?.middle ?? (behind?.properties.wall ? behind.wall : front.wall);
      // A jamb hangs from the floor, so that it stands still as its door rises.
      const jamb = front.properties.door !== undefined;
      flags |= LineFlag.blocking | (jamb ? LineFlag.lowerUnpegged : 0);
      this.#addRun(this.#addSide(front, !jamb, undefined, undefined, texture), texture, from, to, length);
    }
    this.linedefs.push({ from, to, flags, special, tag: trim?.tag ?? 0, front: first, back });
  }

  /** The side of a two-sided line that is seen from `near`. Returns the flags that its textures need. */
  #addOpening(from: number, to: number, length: number, near: Region, far: Region, middle?: Texture): number {
    const bothSky = near.sector.ceiling === SKY && far.sector.ceiling === SKY;
    const upper =
      far.sector.ceilingHeight < near.sector.ceilingHeight && !bothSky
        ? (far.lintel ?? near.wall)
        : undefined;
    const lower = far.sector.floorHeight > near.sector.floorHeight ? (far.riser ?? near.wall) : undefined;
    const flags =
      (upper && !far.lintel ? LineFlag.upperUnpegged : 0) |
      (lower && !far.riser ? LineFlag.lowerUnpegged : 0);
    const sidedef = this.#addSide(near, flags !== 0, upper, lower, middle);
    const texture = lower ?? upper ?? middle;
    if (texture && actionOf(far) !== 0)
      sidedef.offsetX = Math.max(0, Math.round((texture.width - length) / 2));
    else if (texture) this.#addRun(sidedef, texture, from, to, length);
    return flags;
  }

  /** A `level` side has its courses at the same heights as every other, whatever its ceiling. */
  #addSide(
    region: Region,
    level: boolean,
    upper?: Texture,
    lower?: Texture,
    middle?: Texture,
  ): { offsetX: number } {
    if (region.index < 0) region.index = this.sectors.push(region.sector) - 1;
    const sidedef = {
      offsetX: 0,
      offsetY: level ? -region.sector.ceilingHeight & (COURSE - 1) : 0,
      upper: upper?.name ?? NO_TEXTURE,
      lower: lower?.name ?? NO_TEXTURE,
      middle: middle?.name ?? NO_TEXTURE,
      sector: region.index,
    };
    this.sidedefs.push(sidedef);
    return sidedef;
  }

  #addRun(sidedef: Run['sidedef'], texture: Texture, from: number, to: number, length: number): void {
    const sibling = this.#runFrom[from];
    const run = { sidedef, texture, length, to, sibling, next: undefined, led: false, aligned: false };
    this.#runFrom[from] = run;
    this.#runs.push(run);
  }

  /** The index of the vertex at a point, by way of an open-addressed hash table. */
  #vertex(point: Position): number {
    const slots = this.#slots;
    const { x, y } = point;
    let slot = Math.imul(Math.imul(x, 0x9e3779b1) + y, 0x85ebca6b) >>> (Math.clz32(slots.length) + 1);
    for (; slots[slot] >= 0; slot = (slot + 1) & (slots.length - 1)) {
      const known = this.vertexes[slots[slot]];
      if (known.x === x && known.y === y) return slots[slot];
    }
    this.#runFrom.push(undefined);
    slots[slot] = this.vertexes.push(point) - 1;
    return slots[slot];
  }
}

function alignFrom(first: Run): void {
  let travelled = 0;
  for (let run: Run | undefined = first; run && !run.aligned; run = run.next) {
    run.aligned = true;
    run.sidedef.offsetX = Math.round(travelled) % run.texture.width;
    travelled += run.length;
  }
}
