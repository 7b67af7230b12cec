import { deepFreeze } from '../../kernel/freeze.ts';
import { type Part, partOf } from '../../kernel/guard.ts';
import type { RunState } from './state.ts';
import type { World } from './world.ts';

const DEEPEST = 64;

/** A copy of plain data with its keys in order. Anything that JSON would lose or change is refused. */
function plainCopy(value: unknown, path: string, depth = 0): unknown {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
  if (Number.isFinite(value)) return value;
  if (depth < DEEPEST && Array.isArray(value)) {
    return Array.from(value, (item, index) => plainCopy(item, `${path}[${index}]`, depth + 1));
  }
  const prototype = typeof value === 'object' && Object.getPrototypeOf(value);
  if (depth < DEEPEST && (prototype === null || prototype === Object.prototype)) {
    const fields = Object.entries(value as object).filter(([, field]) => field !== undefined);
    fields.sort(([a], [b]) => (a < b ? -1 : 1));
    return Object.fromEntries(
      fields.map(([key, field]) => [key, plainCopy(field, `${path}.${key}`, depth + 1)]),
    );
  }
  throw new TypeError(
    `${path} cannot be saved. Keep only finite numbers, text, booleans, null, and arrays and plain objects of them, ${DEEPEST} deep at most; keep an actor's id, not the actor`,
  );
}

/** A copy of the state that shares nothing with the run. A plugin that holds more than plain data is named. */
export function snapshot({ state, runtime, hero, enemies }: World): RunState {
  const check = (part: Part, data: unknown, path: string): void =>
    void runtime.guard.call(part, plainCopy, data, path);
  try {
    return plainCopy(state, 'state', -4) as RunState;
  } catch (thrown) {
    for (const [plugin, slot] of Object.entries(state.slots)) check(partOf(plugin, 'slot', ''), slot, 'slot');
    for (const body of [hero, ...enemies]) check(body.part, body.state.memory, 'memory');
    throw thrown;
  }
}

/** A state for a run to own, made from a snapshot. What views hand out uncopied is frozen again. */
export function restore(saved: RunState): RunState {
  const state = structuredClone(saved);
  for (const shared of [...state.props, ...state.choices, state.banner]) deepFreeze(shared);
  for (const actor of [state.hero, ...state.enemies]) deepFreeze(actor.danger);
  return state;
}
