import type { WadBuilder } from 'cryptfall/plugins/doom';
import { type Point, Refusal } from 'cryptfall/sdk';
import { Frame, type Rotation } from './frame.ts';

export interface ElementPlan {
  /** In map units, within the element that holds it. */
  readonly position?: Point;
  /** About its position. */
  readonly rotation?: Rotation;
  readonly tags?: readonly string[];
  /** What errors call it. */
  readonly name?: string;
}

const ORIGIN: Point = Object.freeze({ x: 0, y: 0 });
/** Half the span of a Doom map. */
const LONGEST = 32767;
const NO_TAGS: readonly string[] = Object.freeze([]);

/** A part of a place. It may hold other parts, which move and turn with it. */
export abstract class Element {
  // Declared only: a field initialiser that serves this many classes is several times slower.
  declare readonly position: Point;
  declare readonly rotation: Rotation;
  declare readonly tags: readonly string[];
  declare readonly name: string;
  declare readonly parts: Element[];
  /** Where it is on the map. */
  declare frame: Frame;

  /** `kind` names it unless its plan does. */
  constructor(plan: ElementPlan = {}, kind = 'an element') {
    const { position = ORIGIN, rotation = 0, tags = NO_TAGS, name = kind } = plan;
    if (rotation !== 0 && rotation !== 90 && rotation !== 180 && rotation !== 270) {
      throw new Refusal(`${name} has a rotation of ${rotation}. Use 0, 90, 180 or 270.`);
    }
    this.position = position;
    this.rotation = rotation;
    this.tags = tags;
    this.name = name;
    this.parts = [];
    this.frame = new Frame(position.x, position.y, rotation);
  }

  add<Part extends Element>(part: Part): Part {
    this.parts.push(part);
    part.placeIn(this.frame);
    return part;
  }

  /** Itself and its parts, however deep, that are of a class. */
  all<Found extends Element>(kind: abstract new (...plan: never[]) => Found, found: Found[] = []): Found[] {
    if (this instanceof kind) found.push(this);
    for (const part of this.parts) part.all(kind, found);
    return found;
  }

  /** Writes itself and its parts into a map. */
  build(builder: WadBuilder): void {
    for (const part of this.parts) part.build(builder);
  }

  /** A mod's code is bundled without its types being checked, so a plan may hold anything. */
  protected choice<Value>(field: string, value: Value, choices: readonly Value[]): Value {
    if (choices.includes(value)) return value;
    throw new Refusal(`${this.name} has the ${field} "${value}". Use one of ${choices.join(', ')}.`);
  }

  protected size(field: string, value: number): number {
    if (Number.isInteger(value) && value > 0 && value <= LONGEST) return value;
    throw new Refusal(`${this.name} has a ${field} of ${value}. Give whole map units, from 1 to ${LONGEST}.`);
  }

  private placeIn(holder: Frame): void {
    this.frame = holder.at(this.position.x, this.position.y, this.rotation);
    for (const part of this.parts) part.placeIn(this.frame);
  }
}
