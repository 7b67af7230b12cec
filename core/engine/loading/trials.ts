import type { Assembly } from '../../kernel/assembly.ts';
import { pluginOf } from '../../kernel/entries/names.ts';
import type { Resolved } from '../../kernel/entries/resolve.ts';
import { closest } from '../../kernel/entries/traced.ts';
import { Fault } from '../../kernel/guard.ts';
import { Refusal } from '../../kernel/refusal.ts';
import type { Game } from '../game.ts';
import type { FloorDocument, RoomDocument } from '../kinds/schemas.gen.ts';
import { planFloor } from '../level/floors.ts';
import { makeTemplates, type RoomTemplate } from '../level/template.ts';
import { parsedRoom } from './inspect.ts';

const SEEDS_A_FLOOR = 3;
const SEEDS_A_ROOM = 40;
const ROOMS_A_TYPE = 6;
/** A floor document with no last floor is also tried this far below its first. */
const DEPTH = 9;
/** Makes the room on trial all but certain to be drawn wherever it fits. */
const FAVOUR = 1e6;

const roomOf = ({ entry }: Resolved): RoomDocument => entry as RoomDocument;

/**
 * Has the bundled generators make floors with a mod's content: every floor must generate, and every new room
 * must turn up. Outcomes are remembered by all that they depend on, so a second check repeats few trials.
 */
export class Trials {
  #outcomes = new Map<string, string | undefined>();
  #earlier = new Map<string, string | undefined>();

  /** `start` is called only if a trial is needed. Faults go to the assembly's problems. */
  async run(assembly: Assembly, start: () => Promise<Game>): Promise<void> {
    [this.#earlier, this.#outcomes] = [this.#outcomes, new Map()];
    const { catalog, packs, problems } = assembly;
    const bundled = new Set(packs.filter((pack) => pack.bundled).map(({ manifest }) => manifest.id));
    const isModded = ({ authors }: Resolved): boolean => authors.some((author) => !bundled.has(author));
    const floors = catalog.resolved('floor');
    const rooms = [...catalog.resolved('room').values()];
    let game: Game | undefined;
    const outcomeOf = async (
      key: string,
      trial: (game: Game) => string | undefined,
    ): Promise<string | undefined> => {
      const known = [this.#outcomes, this.#earlier].find((outcomes) => outcomes.has(key));
      if (!known) game ??= await start();
      this.#outcomes.set(key, known ? known.get(key) : trial(game as Game));
      return this.#outcomes.get(key);
    };

    const usable = rooms
      .filter((room) => roomOf(room).weight > 0)
      .sort((a, b) => Number(isModded(a)) - Number(isModded(b)));
    const sample = fewOfEachType(usable.map(roomOf));
    const setting = JSON.stringify([[...floors.values()].map(({ entry }) => entry), sample]);
    if (!this.#earlier.has(setting)) this.#earlier.clear();
    this.#outcomes.set(setting, undefined);
    // A mod's code may add rooms, and it is not run here.
    if (packs.some(({ bundled: isOurs, manifest }) => !isOurs && manifest.provides.roomTemplates)) return;

    const working: number[] = [];
    for (const number of floorNumbers([...floors.values()].map(({ entry }) => entry as FloorDocument))) {
      const document = attempt(() => planFloor(catalog.contentFor(''), number).document);
      if (typeof document !== 'string' && !bundled.has(pluginOf(document.generator))) continue;
      const failure = await outcomeOf(
        `floor ${number}`,
        (game) => tryFloor(game, number, makeTemplates(sample)) && tryFloor(game, number, game.templates),
      );
      if (!failure) working.push(number);
      if (!failure) continue;
      const ruling = typeof document === 'string' ? undefined : floors.get(document.id);
      const suspect = [ruling, ...floors.values(), ...rooms].find((one) => one && isModded(one)) ?? ruling;
      const site = suspect?.lastSite ?? {
        origin: { ...packs[packs.length - 1].manifestFile, plugin: '', index: 0 },
        path: [],
      };
      problems.add({
        severity: 'error',
        code: 'floor-fails',
        site,
        message: `floor ${number} cannot be generated: ${failure}`,
        once: `floor-fails ${suspect?.entry.id}`,
      });
    }
    if (working.length === 0 || problems.errorCount > 0) return;

    let stock: readonly RoomTemplate[] | undefined;
    for (const room of usable.filter(isModded)) {
      const failure = await outcomeOf(fitOf(roomOf(room)), (game) => {
        stock ??= makeTemplates(sample);
        return tryRoom(game, working, roomOf(room), stock);
      });
      if (failure)
        problems.add({
          severity: failure === UNUSED ? 'warning' : 'error',
          code: 'unplaceable-room',
          site: closest(room.tree, ['tiles']).site,
          message: failure,
        });
    }
  }
}

const UNUSED = `this room was in none of ${SEEDS_A_ROOM} floors made with it favoured. Give it doors on more sides, allow "rotate", or use a generator that places rooms of its type.`;

function floorNumbers(documents: readonly FloorDocument[]): number[] {
  const numbers = documents.flatMap(({ from, to }) =>
    to === undefined ? [from, from + DEPTH] : [from, to, to + 1],
  );
  return [...new Set([1, ...numbers])].sort((a, b) => a - b);
}

function fewOfEachType(rooms: readonly RoomDocument[]): RoomDocument[] {
  const counts = new Map<string, number>();
  return rooms.filter(
    ({ type }) => (counts.set(type, (counts.get(type) ?? 0) + 1).get(type) ?? 0) <= ROOMS_A_TYPE,
  );
}

/** All that decides whether a room can be placed: rooms that differ only inside share one trial. */
function fitOf(room: RoomDocument): string {
  const { width, height, doors } = parsedRoom(room).shape ?? {};
  return JSON.stringify([room.type, room.rotate, room.floors, width, height, doors]);
}

/** A result, or the message of the generator's refusal or fault. */
function attempt<T>(work: () => T): T | string {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof Refusal || thrown instanceof Fault) return thrown.message;
    throw thrown;
  }
}

function tryFloor(game: Game, floor: number, templates: readonly RoomTemplate[]): string | undefined {
  for (let seed = 1; seed <= SEEDS_A_FLOOR; seed++) {
    const level = attempt(() => game.generate({ seed, floor, templates }));
    if (typeof level === 'string') return level;
  }
}

function tryRoom(
  game: Game,
  floors: readonly number[],
  room: RoomDocument,
  stock: readonly RoomTemplate[],
): string | undefined {
  const templates = [
    ...stock.filter(({ id }) => id !== room.id),
    ...makeTemplates([{ ...room, weight: FAVOUR }]),
  ];
  let failure = UNUSED;
  for (let seed = 1; seed <= SEEDS_A_ROOM; seed++) {
    const level = attempt(() =>
      game.generate({ seed, floor: floors[(seed - 1) % floors.length], templates }),
    );
    if (typeof level === 'string') failure = `this room cannot be placed: ${level}`;
    else if (level.rooms.some(({ template }) => template === room.id)) return undefined;
  }
  return failure;
}
