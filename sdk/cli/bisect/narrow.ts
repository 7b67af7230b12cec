/**
 * Narrows `suspects`, which show a fault, to a set that still does and from which none can be dropped. It finds
 * one culprit at a time by halving, so k culprits among n cost about k log n trials.
 */
export async function narrow<T>(
  suspects: readonly T[],
  shows: (subset: readonly T[]) => Promise<boolean>,
): Promise<T[]> {
  let culprits: T[] = [];
  let rest = suspects;
  while (rest.length > 0 && !(await shows(culprits))) {
    let [tooFew, enough] = [0, rest.length];
    while (enough - tooFew > 1) {
      const count = Math.floor((tooFew + enough) / 2);
      if (await shows([...rest.slice(0, count), ...culprits])) enough = count;
      else tooFew = count;
    }
    culprits = [rest[enough - 1], ...culprits];
    rest = rest.slice(0, enough - 1);
  }
  // A mod can also hide a fault, so one that was needed beside others may not be needed now.
  for (let index = 0; index < culprits.length; index++) {
    const others = culprits.toSpliced(index, 1);
    if (await shows(others)) [culprits, index] = [others, -1];
  }
  return culprits;
}
