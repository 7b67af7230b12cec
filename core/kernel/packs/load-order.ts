import satisfies from 'semver/functions/satisfies.js';
import { byText } from '../diagnostics/diagnostic.ts';
import { keyOf, type Problems } from '../diagnostics/problems.ts';
import { nearest } from '../diagnostics/wording.ts';
import { dependenciesOf, manifestSite, type Pack, type PackSet } from './pack.ts';

type Packs = Map<string, Pack>;

const byRank = (a: Pack, b: Pack): number =>
  Number(b.base) - Number(a.base) || byText(a.manifest.id, b.manifest.id) || byText(a.root, b.root);

const fits = (pack: Pack, range: string): boolean =>
  satisfies(pack.manifest.version, range, { includePrerelease: true });

/**
 * The packs that can load, each after those that it builds on; otherwise the base game first, then by id.
 * Nothing depends on the order in which they were given.
 */
export function loadOrder({ packs: given, without = [] }: PackSet, problems: Problems): Pack[] {
  const packs: Packs = new Map();
  for (const pack of given.toSorted(byRank)) {
    const { id } = pack.manifest;
    const first = packs.get(id);
    if (!first) packs.set(id, pack);
    else {
      const message = `"${id}" is installed twice, at ${first.root} and at ${pack.root}. Remove one.`;
      problems.error('duplicate-plugin', manifestSite(pack, 'id'), message);
    }
  }
  dropUnmet(packs, without, problems);
  for (const pack of packs.values()) checkVersions(pack, packs, problems);
  return sorted(packs, problems);
}

/** A mod that is an option of others is left out with a warning, and they load without it. */
function dropUnmet(packs: Packs, without: readonly string[], problems: Problems): void {
  const all = [...packs.values()];
  const ids = [...packs.keys()];
  const optional = new Set(all.flatMap(({ manifest }) => Object.keys(manifest.optional)));
  const lacks = (pack: Pack): string[] => Object.keys(pack.manifest.requires).filter((id) => !packs.has(id));
  const causeOf = (needed: string, id: string): string => {
    const drop = `go without ${id} (--without ${id}).`;
    if (ids.includes(needed)) return `which cannot load. Mend that, or ${drop}`;
    if (without.includes(needed)) return `which has been left out. Keep ${needed}, or also ${drop}`;
    const near = nearest(needed, ids);
    return `which is not loaded. ${near ? `Did you mean "${near}"? If not, add` : 'Add'} it (--mod), or ${drop}`;
  };
  for (let unmet = all; unmet.length > 0; ) {
    unmet = [...packs.values()].filter((pack) => lacks(pack).length > 0);
    for (const pack of unmet) {
      const { id, requires } = pack.manifest;
      const isOption = optional.has(id) && !pack.base;
      for (const needed of lacks(pack)) {
        problems.add({
          severity: isOption ? 'warning' : 'error',
          code: 'missing-requirement',
          site: keyOf(manifestSite(pack, 'requires', needed)),
          message: `${id}${isOption ? ' is left out: it' : ''} needs ${needed} ${requires[needed]}, ${causeOf(needed, id)}`,
        });
      }
    }
    for (const { manifest } of unmet) packs.delete(manifest.id);
  }
}

function checkVersions(pack: Pack, packs: Packs, problems: Problems): void {
  const { id } = pack.manifest;
  for (const relation of ['requires', 'optional', 'conflicts'] as const) {
    for (const [otherId, range] of Object.entries(pack.manifest[relation])) {
      const other = packs.get(otherId);
      if (!other || fits(other, range) !== (relation === 'conflicts')) continue;
      const site = manifestSite(pack, relation, otherId);
      const found = `${other.root} is ${other.manifest.version}`;
      if (relation === 'conflicts') {
        const message = `${id} cannot run with ${otherId} ${range}, and ${found}. Remove one of them (--without).`;
        problems.error('conflict', site, message);
      } else {
        const message = `${id} works with ${otherId} ${range}, but ${found}. Install a version in that range, or remove ${id}.`;
        problems.error('version-mismatch', site, message);
      }
    }
  }
}

/** An optional dependency sets the order only where that closes no circle. */
function sorted(packs: Packs, problems: Problems): Pack[] {
  const after = new Map([...packs].map(([id, { manifest }]) => [id, Object.keys(manifest.requires)]));
  for (const [id, pack] of packs) {
    for (const other of dependenciesOf(pack)) {
      const isOption = packs.has(other) && !Object.hasOwn(pack.manifest.requires, other);
      if (isOption && !reachable(other, (from) => after.get(from) ?? []).has(id)) after.get(id)?.push(other);
    }
  }
  const order = new Set<Pack>();
  const chain: Pack[] = [];
  const place = (pack: Pack): void => {
    if (order.has(pack)) return;
    if (chain.includes(pack)) {
      const ids = [...chain.slice(chain.indexOf(pack)), pack].map(({ manifest }) => manifest.id);
      const message = `these plugins require each other: ${ids.join(' -> ')}. Move one of the links to "optional".`;
      problems.error('requirement-cycle', keyOf(manifestSite(pack, 'requires', ids[1])), message);
      return;
    }
    chain.push(pack);
    const earlier = (after.get(pack.manifest.id) ?? []).flatMap((id) => packs.get(id) ?? []);
    earlier.sort(byRank).forEach(place);
    order.add(pack);
    chain.pop();
  };
  packs.forEach(place);
  return [...order];
}

/** An id, and all that can be reached from it. */
export function reachable(start: string, next: (id: string) => readonly string[]): Set<string> {
  const found = new Set([start]);
  for (const id of found) for (const other of next(id)) found.add(other);
  return found;
}
