import type { Content } from '../../kernel/content.ts';
import { Refusal } from '../../kernel/refusal.ts';
import { checkMarkers, checkRoomTypes } from './checks/contents.ts';
import { copyDraft } from './checks/copy.ts';
import { checkDoors } from './checks/doors.ts';
import { Flaw } from './checks/flaw.ts';
import { checkReach } from './checks/reach.ts';
import { Survey } from './checks/survey.ts';
import { traceJournal } from './checks/trace.ts';
import type { Level, LevelDraft } from './level.ts';

/** What a draft was made for. `tileset` is the floor's; the draft's own comes first. */
type LevelOrigin = Pick<Level, 'generator' | 'seed' | 'floor' | 'tileset'>;

/** A generator returned something that cannot be played. The message says how to make it again. */
export class InvalidLevel extends Refusal {}

/**
 * The checks that every generator's work goes through. It trusts nothing about the draft, and the level
 * that it returns shares nothing with it.
 */
export function finishLevel(returned: LevelDraft, { generator, seed, floor, tileset }: LevelOrigin): Level {
  try {
    const { draft, journal } = copyDraft(returned);
    checkRoomTypes(draft.rooms);
    const survey = (journal && traceJournal(draft, journal)) ?? new Survey(draft);
    const { links, crossings } = checkDoors(draft, survey);
    checkMarkers(draft, survey);
    checkReach(draft, crossings, draft.rooms.length + survey.corridors.length);
    const { width, height, tiles, rooms, markers, extensions = {} } = draft;
    const { areas } = survey;
    const look = draft.tileset ?? tileset;
    return {
      generator,
      seed,
      floor,
      tileset: look,
      width,
      height,
      tiles,
      areas,
      rooms,
      links,
      markers,
      extensions,
    };
  } catch (error) {
    if (!(error instanceof Flaw)) throw error;
    throw invalid({ generator, seed, floor }, error.message);
  }
}

/** The one check that needs the game's content: every tileset that the level names is a full id that exists. */
export function checkTilesets(level: Level, content: Content): void {
  const named = new Set([level.tileset]);
  for (const { tileset } of level.rooms) if (tileset) named.add(tileset);
  for (const id of named) {
    if (content.find('tileset', id)?.id === id) continue;
    const known = content.all('tileset').map((tileset) => tileset.id);
    throw invalid(level, `it names the tileset ${JSON.stringify(id)}; give one of ${known.join(', ')}`);
  }
}

function invalid({ generator, seed, floor }: Omit<LevelOrigin, 'tileset'>, flaw: string): InvalidLevel {
  const origin = `seed ${JSON.stringify(seed)}, floor ${floor}`;
  return new InvalidLevel(`${generator} made a level that cannot be played (${origin}): ${flaw}.`);
}
