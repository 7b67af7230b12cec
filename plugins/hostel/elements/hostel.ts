import type { WadBuilder } from 'cryptfall/plugins/doom';
import { type Content, Random, Refusal } from 'cryptfall/sdk';
import { furnish } from '../decor/furnish.ts';
import { populate } from '../decor/populate.ts';
import type { HostelThemeDocument } from '../schemas.gen.ts';
import { Element, type ElementPlan } from './element.ts';
import { Opening } from './opening.ts';
import { Room } from './room.ts';
import { Window } from './window.ts';

export interface HostelPlan extends ElementPlan {
  readonly parts: readonly Element[];
  readonly content: Content;
  /** The id of a `hostel-theme`. */
  readonly theme: string;
  /** Settles finishes, furniture and monsters. */
  readonly seed?: number | string;
  /** Multiplies the monsters. */
  readonly monsters?: number;
  /** Deeper floors have worse monsters. */
  readonly floor?: number;
}

/**
 * The whole site. It finishes and furnishes the rooms that it is given, and fills them by their tags:
 * `start`, `exit`, `boss`, `combat`, and `blue-key` and its like.
 */
export class Hostel extends Element {
  readonly theme: HostelThemeDocument;
  readonly rooms: readonly Room[];
  /** Each door and window, with the rooms on its near and far sides. */
  readonly joints: readonly Joint[];
  readonly #plan: HostelPlan;

  constructor(plan: HostelPlan) {
    super(plan, 'the hostel');
    const { parts, content, seed = 0 } = plan;
    for (const part of parts) this.add(part);
    this.#plan = plan;
    this.theme = content.get('hostel-theme', plan.theme);
    this.rooms = this.all(Room);
    this.joints = findJoints(this.rooms, this.all(Opening));

    const openings = new Map(this.rooms.map((room): [Room, Opening[]] => [room, []]));
    for (const { opening, near, far } of this.joints) {
      opening.theme = this.theme;
      openings.get(near)?.push(opening);
      openings.get(far)?.push(opening);
    }
    const random = Random.from(seed, 'decor');
    for (const [room, own] of openings) {
      room.dress(this.#styleOf(room), this.theme, random);
      furnish(room, own, content, random);
    }
  }

  override build(builder: WadBuilder): void {
    super.build(builder);
    const { seed = 0, monsters = 1, floor = 1 } = this.#plan;
    populate(this, builder, { monsters, floor, random: Random.from(seed, 'things') });
  }

  #styleOf({ name, purpose }: Room): HostelThemeDocument['rooms'][string] {
    const { id, rooms } = this.theme;
    if (Object.hasOwn(rooms, purpose)) return rooms[purpose];
    const known = Object.keys(rooms).join(', ');
    throw new Refusal(`${name} has the purpose "${purpose}", which ${id} lacks. Use one of ${known}.`);
  }
}

export interface Joint {
  readonly opening: Opening;
  readonly near: Room;
  readonly far: Room;
}

function findJoints(rooms: readonly Room[], openings: readonly Opening[]): Joint[] {
  const floors = rooms.flatMap((room) => room.floors.map((floor) => ({ room, floor })));
  let last = 0;
  /** Openings come in much the same order as their rooms, so each search starts where the last one ended. */
  function roomBeside(opening: Opening, y: number): Room {
    const threshold = opening.frame.rectangle(0, y, opening.width, 1);
    for (let i = 0; i < floors.length; i++) {
      const index = (last + i) % floors.length;
      if (!floors[index].floor.encloses(threshold)) continue;
      last = index;
      return floors[index].room;
    }
    const { name, frame } = opening;
    const fault = opening instanceof Window ? 'looks onto nothing' : 'leads nowhere';
    throw new Refusal(
      `${name} at (${frame.x}, ${frame.y}) ${fault}. Put a room or a lawn on both sides of it.`,
    );
  }
  return openings.map((opening) => ({
    opening,
    near: roomBeside(opening, -1),
    far: roomBeside(opening, opening.depth),
  }));
}
