import { type Content, type Random, Refusal } from 'cryptfall/sdk';
import { Corridor } from '../elements/corridor.ts';
import { Door } from '../elements/door.ts';
import type { Element } from '../elements/element.ts';
import { Gate } from '../elements/gate.ts';
import { Hall } from '../elements/hall.ts';
import { Hostel } from '../elements/hostel.ts';
import { Lawn } from '../elements/lawn.ts';
import { Window } from '../elements/window.ts';
import { Wing } from '../elements/wing.ts';
import type { HostelOptions } from '../schemas.gen.ts';
import { drawBlueprint, type Sketch } from './blueprint.ts';
import { LAYOUT_VERSION, type Layout, type Part } from './layout.ts';
import { Placement } from './placement.ts';

/** Blueprints drawn before giving up. The largest hostel needs a handful. */
const ATTEMPTS = 500;

/** Designs hostels: first what connects to what, then where each part goes, and last the elements. */
export class LayoutEngine {
  readonly #content: Content;

  constructor(content: Content) {
    this.#content = content;
  }

  blueprint(options: Partial<HostelOptions>, random: Random): Sketch {
    return drawBlueprint(options, random);
  }

  /** The parts of a blueprint in their places, or nothing if they got in each other's way. */
  place(blueprint: Sketch, random: Random): readonly Part[] | undefined {
    const placement = new Placement(random);
    return placement.place(blueprint) ? placement.site.parts : undefined;
  }

  /** Draws blueprints until one can be placed. */
  design(options: Partial<HostelOptions>, random: Random): { blueprint: Sketch; layout: Layout } {
    // These are drawn whatever the options, so that naming a theme does not change the plan.
    const usual = random.weighted(this.#content.all('hostel-theme'), ({ weight }) => weight).id;
    const seed = random.bits();
    const { theme = usual, monsters = 1 } = options;
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const blueprint = this.blueprint(options, random);
      const parts = this.place(blueprint, random);
      if (parts) return { blueprint, layout: { version: LAYOUT_VERSION, theme, seed, monsters, parts } };
    }
    throw new Refusal('the parts of this hostel do not fit together. Try another seed, or fewer wings.');
  }

  elements({ version, theme, seed, monsters, parts }: Layout, floor = 1): Hostel {
    if (version !== LAYOUT_VERSION) {
      throw new Refusal(
        `this hostel's layout has version ${version}, not ${LAYOUT_VERSION}. Generate it again.`,
      );
    }
    return new Hostel({ parts: parts.map(elementOf), content: this.#content, theme, seed, monsters, floor });
  }
}

function elementOf([kind, plan]: Part): Element {
  switch (kind) {
    case 'hall':
      return new Hall(plan);
    case 'wing':
      return new Wing(plan);
    case 'corridor':
      return new Corridor(plan);
    case 'lawn':
      return new Lawn(plan);
    case 'door':
      return new Door(plan);
    case 'gate':
      return new Gate(plan);
    case 'window':
      return new Window(plan);
  }
}
