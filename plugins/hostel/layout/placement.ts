import type { Random } from 'cryptfall/sdk';
import type { CorridorShape } from '../elements/corridor.ts';
import type { DoorPlan } from '../elements/door.ts';
import { Frame, TILE } from '../elements/frame.ts';
import { lengthOfRow } from '../elements/wing.ts';
import type { Sketch } from './blueprint.ts';
import { type Facade, type Frontage, LEAST_GARDEN, layGrounds } from './grounds.ts';
import { Site } from './site.ts';

/** Lengths by which a corridor is drawn out, one after another, until what lies beyond it fits. */
const STRETCHES = [0, 5, 10, 16];
/** Spots tried before a blueprint is given up. */
const PATIENCE = 250;
const ARM = 3;

const isHall = ({ kind }: Sketch): boolean => kind === 'hall' || kind === 'main-hall';

/**
 * Finds each part of a blueprint a spot of its own, and backs up when one does not fit. It works in tiles.
 * An outlet is a frame in the middle of a wall's outer face, looking away from it.
 */
export class Placement {
  readonly site = new Site();
  readonly #random: Random;
  /** Of every bedroom, so that a wing's front can be flush with the lobby's. */
  readonly #depth: number;
  readonly #facades: Facade[] = [];
  #tries = 0;
  #wings = 0;

  constructor(random: Random) {
    this.#random = random;
    this.#depth = random.int(8, 9);
  }

  /** Whether it all fitted. */
  place(lobby: Sketch): boolean {
    const width = this.#random.int(8, 11) * 2;
    const height = this.#depth + this.#random.int(6, 8);
    if (!this.#placeHall(lobby, new Frame(), width, height, this.#depth + 3)) return false;
    layGrounds(this.site, this.#facades, width, this.#random);
    return true;
  }

  #placeAt(sketch: Sketch, outlet: Frame, parent: Sketch): boolean {
    const { site } = this;
    const [progress, facades, wings] = [site.progress, this.#facades.length, this.#wings];
    for (const stretch of isHall(sketch) ? [0] : STRETCHES) {
      if (++this.#tries > PATIENCE) return false;
      if (this.#tryAt(sketch, outlet, stretch)) {
        const { kind, width } = this.#doorBetween(parent, sketch);
        site.add('door', outlet.at(-width / 2, -1), { kind, width: width * TILE });
        return true;
      }
      site.undo(progress);
      this.#facades.length = facades;
      this.#wings = wings;
    }
    return false;
  }

  #tryAt(sketch: Sketch, outlet: Frame, stretch: number): boolean {
    if (sketch.kind === 'wing') return this.#placeWing(sketch, outlet, stretch);
    if (!isHall(sketch)) return this.#placeCorridor(sketch, outlet, stretch);
    const grand = sketch.kind === 'main-hall';
    const width = (grand ? this.#random.int(12, 14) : this.#random.int(9, 12)) * 2;
    const height = (grand ? this.#random.int(9, 10) : this.#random.int(7, 10)) * 2;
    return this.#placeHall(sketch, outlet, width, height, height / 2);
  }

  #doorBetween(parent: Sketch, child: Sketch): { kind: DoorPlan['kind']; width: number } {
    if (child.kind === 'main-hall') return { kind: 'locked', width: 4 };
    if (child.kind === 'hall') return { kind: 'normal', width: 4 };
    if (child.kind === 'wing' || parent.kind === 'wing') return { kind: 'normal', width: 2 };
    return { kind: 'open', width: 4 };
  }

  /** Gives each branch an outlet. Returns those left over, or nothing if a branch found none. */
  #branch(parent: Sketch, outlets: readonly Frame[]): Frame[] | undefined {
    const free = this.#random.shuffled(outlets);
    for (const branch of parent.branches) {
      const index = free.findIndex((outlet) => this.#placeAt(branch, outlet, parent));
      if (index < 0) return undefined;
      free.splice(index, 1);
    }
    return free;
  }

  /** `doorsAt` is how far ahead its side doors are. */
  #placeHall(hall: Sketch, at: Frame, width: number, height: number, doorsAt: number): boolean {
    const { site } = this;
    const half = width / 2;
    if (!site.claim(at.rectangle(-half, 0, width, height))) return false;
    const grand = hall.kind === 'main-hall';
    const tags = grand ? ['boss'] : ['combat'];
    site.add('hall', at.at(-half, 0), {
      width: width * TILE,
      height: height * TILE,
      purpose: hall.kind,
      tags,
    });

    const ahead = at.at(0, height + 1);
    const sides = [at.at(-half - 1, doorsAt, 90), at.at(half + 1, doorsAt, 270)];
    if (grand && !this.#claimGarden({ frame: ahead.at(-half, 0), width, hall: 'exit' })) return false;
    const spare = this.#branch(hall, grand ? sides : [ahead, ...sides]);
    for (const outlet of spare ?? []) {
      const frame =
        outlet === ahead
          ? ahead.at(-half, 0)
          : outlet.at(outlet === sides[0] ? -doorsAt : doorsAt - height, 0);
      this.#facades.push({ frame, width: outlet === ahead ? width : height, hall: 'view' });
    }
    return spare !== undefined;
  }

  #placeCorridor(corridor: Sketch, at: Frame, stretch: number): boolean {
    const length = this.#random.int(7, 10) + stretch;
    let shape: CorridorShape = 'straight';
    if (corridor.kind === 'bend')
      shape = corridor.branches.length > 1 ? 'tee' : this.#random.pick(['left', 'right']);
    const left = shape === 'left' || shape === 'tee' ? ARM : 0;
    const right = shape === 'right' || shape === 'tee' ? ARM : 0;
    const floors = [at.rectangle(-2, 0, 4, length), at.rectangle(-2 - left, length - 4, 4 + left + right, 4)];
    if (!this.site.claim(...floors)) return false;
    this.site.add('corridor', at.at(-2, 0), { length: length * TILE, shape, arm: ARM * TILE });
    const outlets = shape === 'straight' ? [at.at(0, length + 1)] : [];
    if (left) outlets.push(at.at(-3 - ARM, length - 2, 90));
    if (right) outlets.push(at.at(3 + ARM, length - 2, 270));
    return this.#branch(corridor, outlets) !== undefined;
  }

  #placeWing(wing: Sketch, at: Frame, neck: number): boolean {
    const { site } = this;
    const depth = this.#depth;
    const rows = wing.rows;
    const [leftLength, rightLength] = rows.map((row) => lengthOfRow(row) / TILE - 2);
    const length = neck + Math.max(leftLength, rightLength);
    const floors = [at.rectangle(-2, 0, 4, length)];
    if (leftLength > 0) floors.push(at.rectangle(-3 - depth, neck, depth, leftLength));
    if (rightLength > 0) floors.push(at.rectangle(3, neck, depth, rightLength));
    if (!site.claim(...floors)) return false;
    const facades = [
      { frame: at.at(-4 - depth, neck, 90), width: leftLength },
      { frame: at.at(4 + depth, neck + rightLength, 270), width: rightLength },
    ];
    if (!facades.every((facade) => facade.width <= 0 || this.#claimGarden(facade))) return false;
    const name = `wing ${++this.#wings}`;
    const [left, right] = rows;
    site.add('wing', at.at(-2, 0), { name, left, right, depth: depth * TILE, neck: neck * TILE });
    return this.#branch(wing, [at.at(0, length + 1)]) !== undefined;
  }

  /** Keeps a strip of land before a wall, unless the wall is part of the house front. */
  #claimGarden({ frame, width, hall }: Frontage): boolean {
    const onFront = !hall && frame.rotation === 180 && frame.y === -1;
    const plot = onFront ? undefined : frame.rectangle(0, 0, width, hall ? 2 * LEAST_GARDEN : LEAST_GARDEN);
    if (plot && !this.site.claim(plot)) return false;
    this.#facades.push({ frame, width, hall, plot });
    return true;
  }
}
