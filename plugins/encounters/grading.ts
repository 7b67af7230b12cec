import {
  type Content,
  type LevelView,
  Random,
  type Room,
  type RoomType,
  type RunView,
  suitedTo,
} from 'cryptfall/sdk';
import type { EncounterDocument } from './schemas.gen.ts';

export type Grade = NonNullable<EncounterDocument['grade']>;

/** What a fight needs of an encounter. */
export type Encounter = Pick<EncounterDocument, 'grade' | 'waves'>;

/** All that decides which fights a floor has. */
export interface Setting extends Pick<RunView, 'seed' | 'floor'> {
  readonly level: Pick<LevelView, 'rooms' | 'links'>;
}

const LADDER: readonly Grade[] = ['easy', 'medium', 'hard', 'deadly'];

/** The combat rooms in order of how many doors lie between them and the room of that type. */
function combatRoomsFrom({ rooms, links }: Setting['level'], type: RoomType): number[] {
  const neighbours = rooms.map((): number[] => []);
  for (const { from, to } of links) {
    neighbours[from].push(to);
    neighbours[to].push(from);
  }
  const reached = new Set(rooms.flatMap((room, index) => (room.type === type ? [index] : [])));
  for (const index of reached) for (const next of neighbours[index]) reached.add(next);
  return [...reached].filter((index) => rooms[index].type === 'combat');
}

/** The grade of a combat room, from where it lies between the start and the boss. */
export function gradeOf({ level, floor }: Omit<Setting, 'seed'>, room: number): Grade {
  const { first, last, others, harderFrom } = floor.document.encounters;
  const [nearestStart] = combatRoomsFrom(level, 'start');
  const nearestBoss = combatRoomsFrom(level, 'boss').find((index) => index !== nearestStart);
  const grade = room === nearestStart ? first : room === nearestBoss ? last : others;
  const steps = harderFrom.filter((from) => from <= floor.number).length;
  return LADDER[Math.min(LADDER.indexOf(grade) + steps, LADDER.length - 1)];
}

/** A grade with nothing in its pool borrows from the grade below. */
function poolOf(content: Content, run: Setting, grade: Grade): readonly EncounterDocument[] {
  const { number, document } = run.floor;
  const graded = content
    .all('encounter')
    .filter((each) => each.grade === grade && each.weight > 0)
    .filter(({ from, to }) => from <= number && number <= (to ?? number));
  const listed = graded.filter(({ id }) => document.encounters.only.includes(id));
  if (listed.length > 0) return listed;
  const pool = suitedTo(run.floor, graded);
  const below = LADDER[LADDER.indexOf(grade) - 1];
  return pool.length === 0 && below ? poolOf(content, run, below) : pool;
}

export const duelWith = (enemy: string): Encounter => ({
  grade: 'boss',
  waves: [{ trigger: 'at-once', enemies: [{ enemy, count: 1 }] }],
});

/** What a room holds. It is the same on each visit, whatever the player did on the way. */
export function encounterFor(
  content: Content,
  run: Setting,
  room: Room,
  index: number,
): Encounter | undefined {
  const { boss, encounters } = run.floor.document;
  const random = Random.from(run.seed, 'encounters', run.floor.number, index);
  const draw = (grade: Grade): Encounter | undefined => {
    const pool = poolOf(content, run, grade);
    return pool.length > 0 ? random.weighted(pool, ({ weight }) => weight) : undefined;
  };
  switch (room.type) {
    case 'combat':
      return draw(gradeOf(run, index));
    case 'boss':
      return boss ? duelWith(boss) : draw('boss');
    case 'corridor':
    case 'treasure':
      return random.chance(encounters.guards[room.type]) ? draw('guard') : undefined;
    default:
      return undefined;
  }
}
