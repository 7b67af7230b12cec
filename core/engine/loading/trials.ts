import type { Assembly } from '../../kernel/assembly.ts';
import { pluginOf } from '../../kernel/entries/names.ts';
import type { Resolved } from '../../kernel/entries/resolve.ts';
import { closest } from '../../kernel/entries/traced.ts';
import { manifestSite } from '../../kernel/packs/pack.ts';
import type { Game } from '../game.ts';
import type { FloorDocument, RoomDocument } from '../kinds/schemas.gen.ts';
import { planFloor } from '../level/floors.ts';
import { parsedRoom, remembering } from './inspect.ts';
import { attempt, ProvingGround, SEEDS_A_ROOM } from './proving-ground.ts';

const ROOMS_A_TYPE = 6;
/** A floor document with no last floor is also tried this far below its first. */
const DEPTH = 9;
const UNUSED = `this room was in none of ${SEEDS_A_ROOM} floors made with it favoured. Give it doors on more sides, allow "rotate", or use a generator that places rooms of its type.`;

const roomOf = ({ entry }: Resolved): RoomDocument => entry as RoomDocument;

/**
 * Has the bundled generators make floors with a mod's content: every floor must generate, and every new room
 * must turn up. What has passed is remembered with all that it depends on, so a second check repeats few trials.
 */
export class Trials {
  #setting = '';
  /** The numbers of floors, and the fits of rooms. */
  #passed = new Set<number | string>();

  /** `start` is called only if a trial is needed. Faults go to the assembly's problems. */
  async run(assembly: Assembly, start: () => Promise<Game>): Promise<void> {
    const { catalog, packs, problems } = assembly;
    // A mod's code may add rooms, and it is not run here.
    if (packs.some(({ bundled, manifest }) => !bundled && manifest.provides.roomTemplates)) return;
    const rooms = [...catalog.resolved('room').values()].filter((room) => roomOf(room).weight > 0);
    const modded = rooms.filter((room) => isModded(assembly, room));
    const stock = fewOfEachType(
      [...rooms.filter((room) => !isModded(assembly, room)), ...modded].map(roomOf),
    );
    const setting = JSON.stringify([catalog.entries('floor').all, stock]);
    if (setting !== this.#setting) [this.#setting, this.#passed] = [setting, new Set()];

    const floors = floorsToTry(assembly);
    const untried = floors.filter((floor) => !this.#passed.has(floor));
    const newRooms = modded.filter((room) => !this.#passed.has(fitOf(roomOf(room))));
    if (floors.length === 0 || untried.length + newRooms.length === 0) return;
    const ground = new ProvingGround(await start(), stock);
    for (const floor of untried) {
      const failure = ground.tryFloor(floor);
      if (failure) blameFloor(assembly, floor, failure);
      else this.#passed.add(floor);
    }
    if (problems.errorCount === 0) this.#tryRooms(assembly, ground, floors, newRooms);
  }

  #tryRooms({ problems }: Assembly, ground: ProvingGround, floors: number[], rooms: Resolved[]): void {
    const byFit = new Map(rooms.map(roomOf).map((room) => [fitOf(room), room]));
    const unplaced = ground.tryRooms([...byFit.values()], floors);
    const refusals = new Map([...unplaced].map(([room, refusal]) => [fitOf(room), refusal]));
    for (const room of rooms) {
      const fit = fitOf(roomOf(room));
      const refusal = refusals.get(fit);
      const { site } = closest(room.tree, ['tiles']);
      if (!refusals.has(fit)) this.#passed.add(fit);
      else if (refusal) problems.error('unplaceable-room', site, `this room cannot be placed: ${refusal}`);
      else problems.warn('unplaceable-room', site, UNUSED);
    }
  }
}

/** The plugins whose code a trial needs: those of the floors' generators, those that add rooms, and all that they require. */
export function levelMakers({ catalog, packs }: Assembly): Set<string> {
  const needed = new Set(
    catalog
      .contentFor('')
      .all('floor')
      .map(({ generator }) => pluginOf(generator)),
  );
  for (const { manifest } of packs.toReversed()) {
    if (manifest.provides.roomTemplates) needed.add(manifest.id);
    if (needed.has(manifest.id)) for (const id of Object.keys(manifest.requires)) needed.add(id);
  }
  return needed;
}

const isBundled = ({ packs }: Assembly, plugin: string): boolean =>
  packs.some(({ bundled, manifest }) => bundled && manifest.id === plugin);

const isModded = (assembly: Assembly, { authors }: Resolved): boolean =>
  authors.some((author) => !isBundled(assembly, author));

/** The document that rules a floor, if one does. */
function rulerOf({ catalog }: Assembly, floor: number): FloorDocument | undefined {
  const plan = attempt(() => planFloor(catalog.contentFor(''), floor));
  return typeof plan === 'string' ? undefined : plan.document;
}

/** Where each floor document begins and ends, but for floors that a mod's generator makes. */
function floorsToTry(assembly: Assembly): number[] {
  const documents = assembly.catalog.contentFor('').all('floor');
  const numbers = documents.flatMap(({ from, to }) =>
    to === undefined ? [from, from + DEPTH] : [from, to, to + 1],
  );
  return [...new Set([1, ...numbers])]
    .sort((a, b) => a - b)
    .filter((floor) => {
      const ruler = rulerOf(assembly, floor);
      return !ruler || isBundled(assembly, pluginOf(ruler.generator));
    });
}

/** At the last change that a mod made to the floor's document, or else to any floor or room. */
function blameFloor(assembly: Assembly, floor: number, failure: string): void {
  const { catalog, packs, problems } = assembly;
  const floors = catalog.resolved('floor');
  const ruler = floors.get(rulerOf(assembly, floor)?.id ?? '');
  const suspects = [ruler, ...floors.values(), ...catalog.resolved('room').values()];
  const suspect = suspects.find((one) => one && isModded(assembly, one)) ?? ruler;
  problems.add({
    severity: 'error',
    code: 'floor-fails',
    site: suspect?.steps.at(-1)?.site ?? manifestSite(packs[packs.length - 1]),
    message: `floor ${floor} cannot be generated: ${failure}`,
    once: `floor-fails ${suspect?.entry.id}`,
  });
}

function fewOfEachType(rooms: readonly RoomDocument[]): RoomDocument[] {
  const counts = new Map<string, number>();
  return rooms.filter(({ type, floors }) => {
    const group = `${type} ${floors}`;
    const before = counts.get(group) ?? 0;
    counts.set(group, before + 1);
    return before < ROOMS_A_TYPE;
  });
}

/** All that decides whether a room can be placed: rooms that differ only inside share one trial. */
const fitOf = remembering((room: RoomDocument): string => {
  const { width, height, doors } = parsedRoom(room).shape ?? {};
  return JSON.stringify([room.type, room.rotate, room.floors, width, height, doors]);
});
