// What every map has to pass, whichever plugin drew it.
import { flat, wallTexture } from 'cryptfall/plugins/doom';
import { expect } from 'vitest';
import { Demo } from './demo.ts';
import { finishes, framesOf, readWithOmgifol, startingAt, watchLimits, withZdbspNodes } from './engines.ts';
import { planDemo } from './planner.ts';
import { readMaps } from './read-wad.ts';
import { compareTreeWithLines } from './sectors.ts';

/** Returns the plan, whose `keys` and `doors` say what it met on the way. */
export function expectFinished(wad: Uint8Array, map = 1) {
  const plan = planDemo(wad, { map });
  expect(finishes(wad, plan.demo), 'the demo reaches the exit').toBe(true);
  return plan;
}

/** Takes the action off the first door on the way. The demo that finished the map must then fail. */
export function expectDeadDoorNoticed(wad: Uint8Array) {
  const { demo, firstDoor } = expectFinished(wad);
  const dead = Uint8Array.from(wad);
  const linedefs = readMaps(dead)[0].lump('LINEDEFS');
  expect(firstDoor.length).toBeGreaterThan(0);
  for (const line of firstDoor) linedefs.writeInt16LE(0, line * 14 + 6);
  expect(finishes(dead, demo), 'the demo reaches the exit past a dead door').toBe(false);
}

/** Spins all over the map in crispy-doom, and returns the spots. Reaching the exit proves that it got to them. */
export function expectWithinLimits(wad: Uint8Array) {
  const { demo, spots } = planDemo(wad, { tour: true });
  const { finished, limitsHit } = watchLimits(wad, demo);
  expect({ finished, limitsHit }).toEqual({ finished: true, limitsHit: [] });
  return spots;
}

/** The largest share of pixels that plainly differ in any frame, as the player turns round at a spot. */
export function frameDifference(wad: Uint8Array, other: Uint8Array, spot) {
  const demo = new Demo();
  for (let tic = 0; tic < 8; tic++) demo.add({ turn: 37 });
  const [ours, theirs] = [wad, other].map((each) => framesOf(startingAt(each, spot), demo.bytes));
  expect(ours.length).toBeGreaterThanOrEqual(7);
  const shares = ours.map((frame, tic) => {
    let differing = 0;
    for (let at = 0; at < frame.length; at++) if (Math.abs(frame[at] - theirs[tic][at]) > 24) differing++;
    return differing / frame.length;
  });
  return Math.max(...shares);
}

/** Segs that are split elsewhere shift a wall's texels a little, so a few pixels may differ. */
export const FRAME_TOLERANCE = 0.01;

/** At `count` of the spots, spread over the list. Each costs two runs of dsda-doom. */
export function expectFramesMatchZdbsp(wad: Uint8Array, spots, count: number) {
  const theirs = withZdbspNodes(wad);
  const stride = Math.ceil(spots.length / count);
  for (const spot of spots.filter((_, index) => index % stride === 0))
    expect(frameDifference(wad, theirs, spot), `at (${spot.x}, ${spot.y})`).toBeLessThan(FRAME_TOLERANCE);
}

/** Vanilla Doom reads the first word of a list as a line too, and a -1 there lets the player through walls. */
function expectBlockListsOpenWithZero(blockmap: Buffer) {
  const word = (index) => blockmap.readUInt16LE(index * 2);
  const openers = Array.from({ length: word(2) * word(3) }, (_, block) => word(word(4 + block)));
  expect(new Set(openers)).toEqual(new Set([0]));
}

/** Needs no outside program: sectors are closed, the tree agrees with the lines, and every face has a texture. */
export function expectSound(wad: Uint8Array, points = 500) {
  for (const map of readMaps(wad)) {
    const { inside, unclosed, wrong } = compareTreeWithLines(map, points);
    expect({ unclosed, wrong }).toEqual({ unclosed: 0, wrong: [] });
    expect(inside).toBeGreaterThan(0);
    expectBlockListsOpenWithZero(map.lump('BLOCKMAP'));
    for (const { floor, ceiling } of map.sectors) for (const name of [floor, ceiling]) flat(name, map.name);
    for (const { front, back } of map.linedefs) {
      const sides = [front, back].flatMap((side) => map.sidedefs[side] ?? []);
      for (const [index, side] of sides.entries()) {
        const [near, far] = [side, sides[1 - index]].map((each) => map.sectors[each?.sector]);
        const bothSky = near.ceiling === 'F_SKY1' && far?.ceiling === 'F_SKY1';
        if (!far || side.middle !== '-') wallTexture(side.middle, map.name);
        if (far?.floorHeight > near.floorHeight) wallTexture(side.lower, map.name);
        if (far?.ceilingHeight < near.ceilingHeight && !bothSky) wallTexture(side.upper, map.name);
      }
    }
  }
}

/** omgifol finds the same maps in the two formats, with as much in them as our own reader finds. */
export function expectOmgifolAgrees(binary: Uint8Array, udmf: Uint8Array) {
  const [fromBinary, fromText] = [binary, udmf].map(readWithOmgifol);
  const maps = readMaps(binary);
  expect(Object.keys(fromText)).toEqual(maps.map(({ name }) => name));
  for (const map of maps) {
    const read = fromBinary[map.name];
    for (const list of ['things', 'vertexes', 'linedefs', 'sidedefs', 'sectors'])
      expect(read[list].length, list).toBe(map[list].length);
    // Only the binary format has the vertexes that the node builder adds.
    const vertexes = read.vertexes.slice(0, fromText[map.name].vertexes.length);
    expect(fromText[map.name]).toEqual({ ...read, vertexes });
  }
}
