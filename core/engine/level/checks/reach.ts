import type { LevelDraft } from '../level.ts';
import type { Crossing } from './doors.ts';
import { Flaw, nameOf } from './flaw.ts';

/**
 * Walks the level from the start as a player would, gathering keys. The boss and the exit must be reached
 * before any secret door is tried; after that, every room and every lock's key.
 */
export function checkReach(
  { rooms, markers }: LevelDraft,
  crossings: readonly Crossing[],
  areas: number,
): void {
  // Each area's crossings as a linked list. Entry 2i leaves crossing i's `a`, and entry 2i + 1 its `b`.
  const firstExit = new Int32Array(areas + 1).fill(-1);
  const nextExit = new Int32Array(crossings.length * 2);
  for (let exit = 0; exit < nextExit.length; exit++) {
    const area = exit & 1 ? crossings[exit >> 1].b : crossings[exit >> 1].a;
    nextExit[exit] = firstExit[area];
    firstExit[area] = exit;
  }
  const keysIn = new Map<number, string[]>();
  for (const { type, room, key } of markers) if (type === 'key' && key) file(keysIn, room + 1, key);

  const reached = new Uint8Array(areas + 1);
  // What lets the player through: the keys held, and at last SECRETS.
  const SECRETS = '';
  const held = new Set<string>();
  const waiting = new Map<string, number[]>();
  const toTry: number[] = [];

  function gain(key: string): void {
    if (held.has(key)) return;
    held.add(key);
    for (const exit of waiting.get(key) ?? []) toTry.push(exit);
  }

  function enter(area: number): void {
    if (reached[area]) return;
    reached[area] = 1;
    keysIn.get(area)?.forEach(gain);
    for (let exit = firstExit[area]; exit >= 0; exit = nextExit[exit]) toTry.push(exit);
  }

  function explore(): void {
    for (let exit = toTry.pop(); exit !== undefined; exit = toTry.pop()) {
      const { a, b, doors } = crossings[exit >> 1];
      let lacking: string | undefined;
      for (const { style, key } of doors) {
        const need = style === 'secret' ? SECRETS : key;
        if (need !== undefined && !held.has(need)) lacking = need;
      }
      if (lacking === undefined) enter(exit & 1 ? a : b);
      else file(waiting, lacking, exit);
    }
  }

  enter(rooms.findIndex(({ type }) => type === 'start') + 1);
  explore();
  const hidden = rooms.findIndex(
    ({ type }, room) => (type === 'boss' || type === 'exit') && !reached[room + 1],
  );
  gain(SECRETS);
  explore();

  for (const key of waiting.keys()) {
    if (held.has(key)) continue;
    const exists = markers.some((marker) => marker.type === 'key' && marker.key === key);
    throw new Flaw(
      `the ${JSON.stringify(key)} key ${exists ? 'cannot be reached before its lock' : 'is on no marker'}`,
    );
  }
  const lost = rooms.findIndex((_, room) => !reached[room + 1]);
  if (lost >= 0) throw new Flaw(`${nameOf(rooms, lost)} cannot be reached from the start; link it`);
  if (hidden >= 0) throw new Flaw(`${nameOf(rooms, hidden)} can be reached only by finding a secret door`);
}

function file<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
