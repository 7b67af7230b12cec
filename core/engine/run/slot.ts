/**
 * A plugin's slot, with the fields that it lacks. Two parts of a mod may each ask for fields of their own, and
 * a save may come from a version of the mod that had fewer.
 */
export function completed<T extends object>(kept: unknown, fresh: T): T {
  if (kept === undefined) return fresh;
  const slot = kept as T;
  if (Array.isArray(slot)) return slot;
  for (const field in fresh)
    if (slot[field] === undefined && fresh[field] !== undefined) slot[field] = fresh[field];
  return slot;
}
