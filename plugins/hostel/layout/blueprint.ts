import type { Random } from 'cryptfall/sdk';
import { TILE } from '../elements/frame.ts';
import { type Berth, lengthOfRow } from '../elements/wing.ts';
import type { HostelOptions } from '../schemas.gen.ts';

/** One part of the building, and the parts that open from it. It has no place yet. */
export interface Sketch {
  /** A `bend` with two branches is a T-junction. */
  readonly kind: 'lobby' | 'hall' | 'main-hall' | 'wing' | 'passage' | 'bend';
  readonly branches: Sketch[];
  /** A wing's rooms, on its left and on its right. */
  readonly rows: Berth[][];
}

type Size = Pick<HostelOptions, 'wings' | 'roomsPerWing' | 'halls'>;

/** How many branches each kind can have. The main hall's far door is the way out. */
const OUTLETS: Readonly<Record<Sketch['kind'], number>> = {
  lobby: 3,
  hall: 3,
  'main-hall': 2,
  wing: 1,
  passage: 1,
  bend: 2,
};

/** How readily a wing, or a hall, opens from each kind. */
const DRAW: Readonly<Record<'wing' | 'hall', Partial<Record<Sketch['kind'], number>>>> = {
  wing: { lobby: 8, hall: 8, bend: 5, wing: 1 },
  hall: { lobby: 2, hall: 2, bend: 3, wing: 3 },
};

/**
 * Decides what connects to what: a tree that grows from the lobby. The main hall is locked, and its key is in
 * the dormitory of a wing that does not lie beyond it.
 */
export function drawBlueprint(size: Size, random: Random): Sketch {
  const { wings = random.int(2, 4), halls = random.int(1, 3) } = size;
  const sketches: Sketch[] = [];
  const sketch = (kind: Sketch['kind'], parent?: Sketch): Sketch => {
    const made = { kind, branches: [], rows: [] };
    parent?.branches.push(made);
    sketches.push(made);
    return made;
  };
  const attach = (kind: 'wing' | 'hall' | 'main-hall', to?: Sketch): Sketch => {
    const draw = DRAW[kind === 'wing' ? 'wing' : 'hall'];
    const open = sketches.filter((each) => draw[each.kind] && each.branches.length < OUTLETS[each.kind]);
    const parent = to ?? random.weighted(open, (each) => draw[each.kind] ?? 0);
    const link = linkBetween(parent.kind, kind, random);
    return sketch(kind, link ? sketch(link, parent) : parent);
  };

  const lobby = sketch('lobby');
  const wingsBeyond = wings >= 3 ? random.int(0, wings >= 6 ? 2 : 1) : 0;
  const others = [
    ...Array<'wing'>(wings - wingsBeyond - 1).fill('wing'),
    ...Array<'hall'>(halls - 1).fill('hall'),
  ];
  attach('wing');
  for (const kind of random.shuffled(others)) attach(kind);
  const keyWing = sketches.findLast(({ kind }) => kind === 'wing');
  const mainHall = attach('main-hall');
  for (let i = 0; i < wingsBeyond; i++) attach('wing', mainHall);

  const allWings = sketches.filter(({ kind }) => kind === 'wing');
  allWings.forEach((wing, index) => {
    const rooms = size.roomsPerWing ?? random.int(3, 7);
    const shop = index === 1 || (wings === 1 && rooms > 2);
    const berths = berthsFor(rooms, wing === keyWing, index % 2 === 0, shop, random);
    wing.rows.push(...rowsOf(berths, random));
  });
  return lobby;
}

/** Halls are joined by a corridor, and one wing meets another round a corner. */
function linkBetween(
  parent: Sketch['kind'],
  child: Sketch['kind'],
  random: Random,
): Sketch['kind'] | undefined {
  if (parent === 'bend') return undefined;
  if (parent === 'wing') return child === 'wing' ? 'bend' : undefined;
  if (child === 'wing') return random.chance(0.25) ? 'bend' : undefined;
  return random.chance(0.35) ? 'bend' : 'passage';
}

type Draft = { -readonly [K in keyof Berth]: Berth[K] };

function berthsFor(count: number, key: boolean, treasure: boolean, shop: boolean, random: Random): Draft[] {
  const berths: Draft[] = [];
  const add = (purpose: string, tiles: number, tags?: string[]): number =>
    berths.push({ purpose, width: tiles * TILE, tags, outlook: 'window' });
  add('dormitory', random.pick([14, 16]), key ? ['combat', 'blue-key'] : ['combat']);
  if (treasure) add('bedroom', 8, ['treasure']);
  if (shop) add('canteen', 14, ['shop']);
  if (count - berths.length >= 3) add('washroom', 6);
  while (berths.length < count) add('bedroom', random.chance(0.3) ? 10 : 8);
  return random.shuffled(berths);
}

/** Shares a wing's rooms between its sides. One room in each row has a door to the garden. */
function rowsOf(berths: readonly Draft[], random: Random): Berth[][] {
  const rows: Draft[][] = [[], []];
  const oneSided = berths.length <= 4 && random.chance(0.4);
  for (const berth of berths)
    rows[oneSided || lengthOfRow(rows[0]) <= lengthOfRow(rows[1]) ? 0 : 1].push(berth);
  for (const row of rows.filter(({ length }) => length > 0)) {
    const wide = row.find(({ purpose }) => purpose === 'dormitory' || purpose === 'canteen');
    const berth = wide ?? random.pick(row);
    berth.outlook = 'door';
    // Wide enough to keep a window beside the door.
    if (!wide) berth.width = 10 * TILE;
  }
  return random.shuffled(rows);
}
